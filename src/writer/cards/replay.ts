/** Puts a card's deed to the rules again: to check that a card is honest, or to redo it after a GM's correction. */
import { rollLog } from "../../dice/rollers.ts";
import { CheckRoll } from "../../dice/rolls.ts";
import type { CardMessage } from "../../documents/chat-message.ts";
import { beingAt } from "../../platform/actors.ts";
import { situationOf } from "../../platform/gather.ts";
import { readyFor } from "../../platform/readiness.ts";
import { type Ask, type Card, USED_UP } from "../../rules/cards/card.ts";
import { deedById } from "../../rules/catalogue/deeds.ts";
import { type Change, isGrant } from "../../rules/changes/changes.ts";
import { isSame } from "../../rules/changes/patch.ts";
import type { Deed, Situation } from "../../rules/deeds/deed.ts";
import { prepare, type Prepared } from "../../rules/deeds/prepare.ts";
import type { ItemState } from "../../rules/items.ts";
import { Refusal, refuse } from "../../rules/label.ts";
import { patternWith } from "../../rules/recipes.ts";
import type { ActorState, Subject } from "../../rules/state.ts";
import { quoted } from "../../rules/typed-input.ts";
import { cardDataOf } from "./post.ts";

interface Standpoint {
  byGm?: boolean;
  /** Actors as they were, in place of how they are. */
  states?: readonly Subject[];
  /** The item as it was, which may since have been edited or lost. */
  item?: ItemState | undefined;
  /** In place of where the tokens stand now. */
  distances?: Situation["distances"];
}

export function prepareAgain(
  card: Card,
  { byGm = true, states = [], item, distances }: Standpoint = {},
): Prepared & { deed: Deed } {
  const deed = deedById(card.deed) ?? refuse("UMBRAL.Refusal.Unknown", { value: quoted(card.deed) });
  const actor = beingAt(card.actor) ?? refuse("UMBRAL.Refusal.ActorGone");
  if (card.item && !item && !actor.items.has(card.item)) refuse("UMBRAL.Refusal.ItemGone");
  const targets = card.targets.map(({ uuid, name }) => beingAt(uuid) ?? refuse("UMBRAL.Refusal.Gone", { name }));
  const today = situationOf(actor, targets, card.item);
  const asItWas = (state: ActorState): ActorState =>
    states.find((one): one is ActorState => one.uuid === state.uuid && one.type !== "tribe") ?? state;
  const situation = {
    ...today,
    actor: asItWas(today.actor),
    targets: today.targets.map(asItWas),
    item: item ?? asItWas(today.actor).items.find(({ id }) => id === card.item),
    distances: distances ?? today.distances,
  };
  return { deed, ...prepare(deed, { ...situation, now: card.time, byGm }, card.params) };
}

export function checkOf({ rolls: [first] }: { rolls: readonly Roll[] }): CheckRoll | undefined {
  return first instanceof CheckRoll && !first.check.answerBy ? first : undefined;
}

/** An actor's answer to a contest or a request, or with `resists`, their roll to be spared that entry. */
export function answerOf(
  { rolls }: { rolls: readonly Roll[] },
  actor: string,
  resists?: string,
): CheckRoll | undefined {
  return rolls.find(
    (roll): roll is CheckRoll =>
      roll instanceof CheckRoll && roll.check.answerBy === actor && roll.check.resists === resists,
  );
}

export function answerTo(message: { rolls: readonly Roll[] }, { actor, spec }: Ask): CheckRoll | undefined {
  return answerOf(message, actor, spec.resists);
}

/** Somebody else's roll decides the deed itself, so its target and its UD cannot be corrected. */
export function isContested({ asks }: Pick<Card, "asks">): boolean {
  return asks.some(({ spec }) => !spec.resists);
}

export function copyRolls({ rolls }: { rolls: readonly Roll[] }): Roll[] {
  return rolls.map((roll) => Roll.fromJSON(JSON.stringify(roll)) as Roll);
}

/** Refuses unless the rules, given the card's own dice, arrive at the card's changes. `states` stand in for actors. */
export async function verifyCard(message: CardMessage, states: readonly Subject[]): Promise<void> {
  await readyFor(message.system.deed);
  const { deed, situation, errors, objection, check: needed } = prepareAgain(message.system, { byGm: false, states });
  const check = checkOf(message);
  if (deed.gmOnly || (needed && !(check?.isHonest && check.outcome))) refuse("UMBRAL.Refusal.Altered");
  const obstacle = Object.values(errors)[0] ?? objection;
  if (obstacle) throw new Refusal(obstacle);
  const { roll } = rollLog(message.rolls, { replay: true });
  const consequences = (await deed.resolve?.(situation, { outcome: check?.outcome, roll })) ?? {};
  // Each client names an item in its own language.
  const unnamed = (change: Change): object => ({
    ...change,
    name: "",
    ...(change.kind === "receive" && { source: patternWith(change.source)?.id ?? change.source }),
  });
  const changesIn = ({ entries }: Pick<Card, "entries">): unknown =>
    entries
      .filter(({ id, changes }) => id !== USED_UP || changes.some(isGrant))
      .map(({ id, actor, changes }) => [id, actor, changes.map(unnamed)]);
  if (!isSame(changesIn(cardDataOf(situation, consequences)), changesIn(message.system)))
    refuse("UMBRAL.Refusal.Altered");
}

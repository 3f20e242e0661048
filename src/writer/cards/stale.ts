/** Apply asks again for what the deed needed when it was rolled. This knows no deed by name, so a module's is covered too. */
import { captionOf, CheckRoll, thrownOf } from "../../dice/rolls.ts";
import type { CardMessage } from "../../documents/chat-message.ts";
import { beingAt, beingsAmong, isBeing } from "../../platform/actors.ts";
import { stateOf, subjectStateOf } from "../../platform/gather.ts";
import { present } from "../../platform/present.ts";
import { readyFor } from "../../platform/readiness.ts";
import { type Card, USED_UP } from "../../rules/cards/card.ts";
import { deedById } from "../../rules/catalogue/deeds.ts";
import { wearOf } from "../../rules/changes/patch.ts";
import type { Deed } from "../../rules/deeds/deed.ts";
import type { Prepared } from "../../rules/deeds/prepare.ts";
import { changesNothing, dieAt, throwWith } from "../../rules/deeds/rehearse.ts";
import { gistOf, isForTheLiving, misfits, repeatOf } from "../../rules/deeds/stale.ts";
import type { Roller } from "../../rules/dice.ts";
import { formulaText } from "../../rules/formula.ts";
import { label, type Label, Refusal, refuse } from "../../rules/label.ts";
import { isResistible } from "../../rules/results/resisting.ts";
import { isLifeless } from "../../rules/statuses/active.ts";
import { datedFor, STALE } from "./enter.ts";
import { type EntryState, entryStates, isPending, withoutOwnParts } from "./entries.ts";
import { staleMoves } from "./moves.ts";
import { checkOf, prepareAgain } from "./replay.ts";

export { STALE };

/** The card's deed as it would be begun today, by those of its people who are left. */
function prepareToday(message: CardMessage, deed: Deed): Prepared {
  const card = message.system;
  const targets = card.targets.filter(({ uuid }) => beingAt(uuid));
  const [named] = card.targets;
  if (named && !targets.length) refuse("UMBRAL.Refusal.Gone", { name: named.name });
  // Nobody does a hazard: its actor is only the first of its victims.
  const onlyAmongThem = deed.anonymous || (deed.targets?.many && !deed.needs);
  const actor = onlyAmongThem && !beingAt(card.actor) ? (targets[0]?.uuid ?? "") : card.actor;
  const states = withoutOwnParts(message);
  const owner = beingAt(actor);
  const { items = [] } = states.find(({ uuid }) => uuid === actor) ?? (owner ? stateOf(owner) : {});
  const held = items.find(({ id }) => id === card.item);
  // An edit to the item since the roll changes nothing on the card, but its breaking or running out does.
  const item = held && { ...held, ...(card.used?.type === held.type && card.used), ...wearOf(held) };
  const time = Math.min(card.time, game.time.worldTime);
  return prepareAgain(
    { ...card, actor, targets, time },
    { byGm: message.author?.isGM ?? true, states, item, distances: {} },
  );
}

/** A UD that is somebody's Defence may move freely: the blow fell when it was rolled. */
function changedCheck(message: CardMessage, { check }: Prepared): Label | undefined {
  const rolled = checkOf(message)?.check;
  if (!rolled) return check && label("UMBRAL.Stale.NeedsCheck");
  if (!check) return label("UMBRAL.Stale.OtherDice");
  const moved = !rolled.opposed && !rolled.udOf && !check.udOf && rolled.baseUd !== check.baseUd;
  return moved ? label("UMBRAL.Stale.OtherUd", { rolled: rolled.baseUd, due: check.baseUd }) : undefined;
}

/** Resolves the deed again with the card's dice. One that it no longer calls for was rolled for something that has changed. */
async function changedDice(message: CardMessage, deed: Deed, { situation }: Prepared): Promise<Label | undefined> {
  const unused = message.rolls.filter((one) => !(one instanceof CheckRoll) && !captionOf(one).leads);
  // With a victim gone, there is no telling whose dice are whose.
  if (!unused.length || deed.asks || situation.targets.length < message.system.targets.length) return undefined;
  const roll: Roller = ({ formula }) => {
    const index = unused.findIndex((one) => captionOf(one).text === formulaText(formula));
    const [thrown] = index < 0 ? [] : unused.splice(index, 1);
    return Promise.resolve(thrown ? thrownOf(thrown) : throwWith(dieAt(0), formula));
  };
  await deed.resolve?.(situation, { outcome: checkOf(message)?.outcome, roll });
  return unused.length ? label("UMBRAL.Stale.OtherDice") : undefined;
}

function entryCauses(message: CardMessage, { actor, entry }: EntryState): Label[] {
  if (!actor) return [];
  const [state, now] = [subjectStateOf(actor), present()];
  const died = message.system.living.includes(entry.actor) && isLifeless(state) && isForTheLiving(entry.changes);
  return [
    ...(died ? [label("UMBRAL.Refusal.Dead", { name: state.name })] : []),
    ...misfits(datedFor(message, entry.changes, now), state, now),
  ];
}

async function causeOf(message: CardMessage, applying: readonly EntryState[]): Promise<Label | undefined> {
  const { deed: id, waived } = message.system;
  const stands = (cause: Label): boolean => !waived.includes(gistOf(cause));
  const pending = entryStates(message).filter(isPending);
  // The rest of the deed has landed: venom works on, whatever has become of the adder.
  const isAftermath = pending.every(({ entry }) => isResistible(entry));
  const causes = (isAftermath ? applying : pending).flatMap((state) => entryCauses(message, state));
  const misfit = [...staleMoves(entryStates(message)), ...causes].find(stands);
  // With its module switched off, a card's changes are all that there is to go by.
  const deed = deedById(id);
  if (misfit || !deed || isAftermath) return misfit;
  try {
    await readyFor(id);
    const today = prepareToday(message, deed);
    const gone = today.fields.find((field) => "gone" in field && today.errors[field.name]);
    const cause = today.errors[gone?.name ?? "deed"] ?? today.objections.find(stands) ?? changedCheck(message, today);
    return cause ?? (await changedDice(message, deed, today));
  } catch (error) {
    if (error instanceof Refusal) return error.reason;
    throw error;
  }
}

export async function requireFresh(message: CardMessage, applying: readonly EntryState[]): Promise<void> {
  const cause = applying.some(({ entry }) => entry.id !== USED_UP) && (await causeOf(message, applying));
  if (cause) refuse(STALE, { cause });
}

/** What not even a GM can go past: the deed is done only once, or has a limit that time or an edit has since broken. */
export async function requireLawful(message: CardMessage, applying: readonly EntryState[]): Promise<void> {
  requireFirst(applying);
  const deed = deedById(message.system.deed);
  if (!deed?.absolute || !applying.length) return;
  await readyFor(message.system.deed);
  const problem = prepareToday(message, deed).errors.deed;
  if (problem) throw new Refusal(problem);
}

function requireFirst(applying: readonly EntryState[]): void {
  for (const { actor, entry } of applying) {
    const repeat = actor && repeatOf(entry.changes, subjectStateOf(actor));
    if (repeat) throw new Refusal(repeat);
  }
}

/** Each card takes a place in a ledger, so help that does nothing could push someone else's Undo out of it. */
export function requireEffect(states: readonly EntryState[]): void {
  const moment = { now: present(), die: dieAt(0) };
  const isIdle = ({ actor, entry }: EntryState): boolean =>
    isBeing(actor) && changesNothing(stateOf(actor), entry.changes, moment);
  if (states[0] && states.every(isIdle)) refuse("UMBRAL.Refusal.NoChange", { name: states[0].entry.name });
}

/** A night's sleep or an hour's work is not spent for people who have all died or been deleted since they asked. */
export function requireSomeoneLeft({ span, spent, actor, targets }: Card): void {
  const people = span.actors?.length ? span.actors : [actor, ...targets.map(({ uuid }) => uuid)];
  const left = beingsAmong(people.map(beingAt)).some((one) => !isLifeless(stateOf(one)));
  if (span.seconds && !spent && !left) refuse("UMBRAL.Refusal.NobodyLeft");
}

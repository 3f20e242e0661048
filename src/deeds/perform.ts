/** The flow of every deed: gather state, ask, roll, let the rules decide, post a card, and apply it if it is automatic. */
import { rollCheck, rollLog } from "../dice/rollers.ts";
import type { Being } from "../documents/actor.ts";
import type { CardMessage } from "../documents/chat-message.ts";
import { namedChoices } from "../platform/actors.ts";
import { diceHaveLanded } from "../platform/dice-so-nice.ts";
import { fellowFighters } from "../platform/fights.ts";
import { stateOf } from "../platform/gather.ts";
import { announce, isAllowed } from "../platform/hooks.ts";
import { explaining, translate } from "../platform/i18n.ts";
import { readyFor } from "../platform/readiness.ts";
import { iconPath } from "../platform/system.ts";
import { USED_UP, usedUpEntries } from "../rules/cards/card.ts";
import { futilityOf } from "../rules/deeds/rehearse.ts";
import { gistOf } from "../rules/deeds/stale.ts";
import { readFormula } from "../rules/formula.ts";
import { label, Refusal } from "../rules/label.ts";
import { strikesAtRandom } from "../rules/statuses/active.ts";
import { requestUseUp } from "../writer/later-jobs.ts";
import { entryStates, isPending } from "../writer/cards/entries.ts";
import { cardDataOf, postCard, type Posting, resistingAsks } from "../writer/cards/post.ts";
import { isAutomatic } from "../writer/cards/rights.ts";
import { agreeOnDate } from "../writer/time/dates.ts";
import { followUpOf, takeOnce } from "./follow-up.ts";
import {
  approve,
  type Confirm,
  type DeedOptions,
  hasQuestions,
  type Intent,
  intentOf,
  visibilityOf,
} from "./intent.ts";
import { requirePresent } from "./missing.ts";
import { likelyFoe } from "./usual-targets.ts";

/** Someone who is confused attacks whomever a die picks. Returns that die. */
async function stray(intent: Intent): Promise<Roll[]> {
  const fighters = intent.deed.strikes && strikesAtRandom(stateOf(intent.actor)) ? fellowFighters(intent.actor) : [];
  if (!fighters.length) return [];
  const { roll, rolls } = rollLog();
  const choices = namedChoices(fighters);
  const names = fighters.map(
    ({ uuid }, index) => `${index + 1}: ${translate(choices.find(({ value }) => value === uuid)?.label)}`,
  );
  const purpose = label("UMBRAL.Attack.Picks", { names: names.join("; ") });
  const { total } = await roll({ kind: "plain", formula: readFormula(`1d${fighters.length}`), purpose, leads: true });
  Object.assign(intent, { targets: fighters.slice(total - 1, total), force: "stray" });
  return rolls;
}

async function carryOut(intent: Intent, posting: Partial<Posting> = {}, follows = ""): Promise<CardMessage | null> {
  const { id, deed, actor } = intent;
  const visibility = visibilityOf(intent);
  const asked = approve(intent);
  const picking = await stray(intent);
  const { situation, check, opposition, objections } = picking.length ? approve(intent) : asked;

  const checkRoll = check && (await rollCheck(check, situation.options.catastrophe));
  const { roll, rolls } = rollLog();
  const consequences = opposition ? {} : await deed.resolve?.(situation, { outcome: checkRoll?.outcome, roll });
  const spec = opposition ? { ...opposition, answers: true } : deed.asks?.(situation);
  const card = {
    deed: id,
    heading: { text: deed.title(situation) },
    img: situation.item?.img ?? iconPath(typeof deed.icon === "string" ? deed.icon : deed.icon(situation)),
    asks: [
      ...(spec ? situation.targets.map(({ uuid, name }) => ({ actor: uuid, name, spec })) : []),
      ...resistingAsks(consequences ?? {}),
    ],
    span: deed.span?.(situation) ?? {},
    waived: objections.map(gistOf),
    follows,
    ...cardDataOf(
      situation,
      consequences ?? {},
      usedUpEntries(situation.actor, check?.modifiers ?? [], deed.spends?.(situation)),
    ),
  };
  return postCard(card, {
    speaker: actor,
    rolls: [...(checkRoll ? [checkRoll] : []), ...rolls, ...picking],
    visibility,
    anonymous: !!deed.anonymous,
    ...posting,
  });
}

/** Posts a deed's card with no dialog, and applies nothing. */
export function postDeed(
  id: string,
  actor: Being,
  options: DeedOptions,
  posting: Partial<Posting>,
): Promise<CardMessage | null> {
  return carryOut(intentOf(id, actor, options), posting);
}

/** A tick or a way out needs no click. It lands where this user has the right, and the rest waits for a GM. */
export async function applyIfAutomatic(message: CardMessage): Promise<void> {
  if (entryStates(message).some((state) => state.entry.id === USED_UP && isPending(state)))
    await requestUseUp({ card: message.id ?? "" });
  if (!isAutomatic(message) || !entryStates(message).some(isPending)) return;
  await diceHaveLanded(message);
  await message.applyChanges({ quietly: true });
}

/**
 * A GM who has gone past an objection, or says `force`, has been heard. A GM's macro that heals or adds a condition
 * costs nothing and counts on getting a card, so it is refused only if it asks to be, with `strict`.
 */
async function requireUseful(intent: Intent): Promise<void> {
  const { deed, input } = intent;
  const prepared = approve(intent);
  const fromMacro = deed.applies === "now" && input.dialog === false && !input.strict;
  if (prepared.objection || (game.user.isGM && (input.force || fromMacro))) return;
  const futility = await futilityOf(deed, prepared);
  if (futility) throw new Refusal(futility);
}

/** Resolves to the card, or to null when the deed is cancelled or refused. */
export function perform(id: string, actor: Being, options: DeedOptions, confirm: Confirm): Promise<CardMessage | null> {
  return explaining(async () => {
    await agreeOnDate();
    await readyFor(id);
    const intent = intentOf(id, actor, options);
    requirePresent(intent);
    const followUp = followUpOf(intent);
    const asks = options.dialog !== false && hasQuestions(intent);
    const isUnaimed = !intent.targets.length && options.target === undefined && !options.targets;
    if (asks && isUnaimed && intent.deed.strikes) intent.targets = likelyFoe(actor);
    if (asks && !(await confirm(intent))) return null;
    // What was chosen may have been edited or deleted while the dialog was open.
    if (asks) await readyFor(id);
    if (!isAllowed("preRoll", actor, id, intent.input, intent.targets)) return null;
    requirePresent(intent);
    await requireUseful(intent);
    const message = await (followUp
      ? takeOnce(followUp, (card) => carryOut(intent, { id: card }, followUp.source.id ?? ""))
      : carryOut(intent));
    if (!message) return null;
    announce("roll", actor, id, message);
    await applyIfAutomatic(message);
    return message;
  });
}

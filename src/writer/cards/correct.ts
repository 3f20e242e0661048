/** A GM's corrections to a card. One that was applied changes in its own place in each ledger, so later cards stand. */
import { rollLog } from "../../dice/rollers.ts";
import type { CardMessage } from "../../documents/chat-message.ts";
import { beingAt, nameOf } from "../../platform/actors.ts";
import { announce } from "../../platform/hooks.ts";
import { readyFor } from "../../platform/readiness.ts";
import { type Holder, holderAt } from "../../platform/tribes.ts";
import { type Card, type Scaling, USED_UP } from "../../rules/cards/card.ts";
import { MAX_AMOUNT } from "../../rules/changes/changes.ts";
import { AMOUNT_FIELD } from "../../rules/deeds/harm.ts";
import { UD_FIELD } from "../../rules/deeds/prepare.ts";
import { readField } from "../../rules/fields.ts";
import { Refusal, refuse } from "../../rules/label.ts";
import type { OldReceipt } from "../../rules/ledger/format-1.ts";
import { InTheWay } from "../../rules/ledger/replay.ts";
import type { Receipt } from "../../rules/ledger/steps.ts";
import { copyOf, type Subject } from "../../rules/state.ts";
import type { Packet } from "../channel.ts";
import { deliverFrom, takeBackChildren } from "../children.ts";
import { Desk } from "../desk.ts";
import { inTheWay } from "../in-the-way.ts";
import { replay, withoutReceipts } from "../rewrite.ts";
import { allowedChanges, announceApplied, enterEntry, requireProof } from "./enter.ts";
import { entriesInForce, entryStates } from "./entries.ts";
import { cardFor } from "./jobs.ts";
import { cardDataOf, resistingAsks } from "./post.ts";
import { answerTo, checkOf, copyRolls, isContested, prepareAgain } from "./replay.ts";
import { undoableEntries } from "./undo.ts";

export type Correction = {
  /** The UUID of another target. */
  target?: string;
  /** The UD before modifiers, or null for the one that the rules give. */
  ud?: number | null;
  /** "half", "double", an amount, or "" for what was rolled. */
  amount?: Scaling | number;
};

/** Half of a typed amount is half of that amount, and not of the roll. */
function scalingOf(amount: unknown, current: Scaling): Scaling {
  if (amount === undefined || amount === "") return amount ?? current;
  if (amount !== "half" && amount !== "double") return `${Number(readField(AMOUNT_FIELD, amount))}`;
  if (!/^\d/.test(current)) return amount;
  return `${Math.min(MAX_AMOUNT, amount === "half" ? Math.ceil(Number(current) / 2) : Number(current) * 2)}`;
}

/** The card's deed, with the correction made. `states` are actors as they were before the card was applied. */
export function corrected(
  message: CardMessage,
  { target, ud }: Correction,
  states: readonly Subject[] = [],
): ReturnType<typeof prepareAgain> {
  const card = { ...message.system, params: { ...message.system.params } };
  if (ud !== undefined) card.params.ud = ud === null ? undefined : readField(UD_FIELD, ud);
  if (target !== undefined) {
    const other = beingAt(target) ?? refuse("UMBRAL.Refusal.NotTarget");
    card.targets = [{ uuid: other.uuid, name: nameOf(other) }];
  }
  const prepared = prepareAgain(card, { states, item: card.used ?? undefined });
  const [error] = Object.values(prepared.errors);
  if (error) throw new Refusal(error);
  return prepared;
}

interface Redone {
  system: Partial<Card>;
  rolls?: Roll[];
}

/** Every die stands. Those that the new result has no use for are kept, in case it is corrected back. */
async function redo(message: CardMessage, correction: Correction, states: readonly Subject[]): Promise<Redone> {
  const { deed, situation, check } = corrected(message, correction, states);
  const earlier = [...copyRolls(message), ...spareRollsOf(message)];
  const checkRoll = checkOf({ rolls: earlier });
  // A UD that players could not see stays hidden when the GM types another.
  const udOf = check?.udOf ?? (checkRoll?.check.udOf && (deed.check?.(situation)?.udOf ?? checkRoll.check.udOf));
  if (checkRoll && check) Object.assign(checkRoll.check, { baseUd: check.baseUd, udOf: udOf ?? "" });
  const { roll, rolls } = rollLog(earlier);
  const consequences = (await deed.resolve?.(situation, { outcome: checkRoll?.outcome, roll })) ?? {};
  const asks = resistingAsks(consequences);
  const answers = asks.flatMap((ask) => answerTo({ rolls: earlier }, ask) ?? []);
  const shown = [...(checkRoll ? [checkRoll] : []), ...rolls, ...answers];
  const spareRolls = earlier.filter((one) => !shown.includes(one)).map((one) => JSON.stringify(one));
  const data = cardDataOf(situation, consequences, message.system.entries);
  // An update merges objects, so a UD that is taken away has to be blanked by name.
  const params = { ...data.params, ...(correction.ud === null && { ud: "" }) };
  return { system: { ...data, params, asks, spareRolls }, rolls: shown };
}

function spareRollsOf({ system }: CardMessage): Roll[] {
  return system.spareRolls.map((json) => Roll.fromJSON(json) as Roll);
}

async function correct(message: CardMessage, correction: Correction, user: User.Implementation): Promise<void> {
  const card = message.id ?? "";
  const scaling = scalingOf(correction.amount, message.system.scaling);
  const needsRedo = correction.target !== undefined || correction.ud !== undefined;
  if (needsRedo && isContested(message.system)) refuse("UMBRAL.Refusal.Contested");
  const states = entryStates(message).filter(({ entry }) => entry.id !== USED_UP);
  const applied = undoableEntries(message, user).filter(({ entry }) => entry.id !== USED_UP);

  if (!needsRedo && applied.length) await requireProof(message, states, user);
  await readyFor(message.system.deed);
  const desk = new Desk();
  const isResult = (one: Receipt | OldReceipt): boolean => one.card === card && "entry" in one && one.entry !== USED_UP;
  const pasts = new Map(
    applied.flatMap(({ actor }) => (actor ? [[actor, withoutReceipts(desk, actor, isResult)] as const] : [])),
  );
  const redone: Redone = needsRedo
    ? await redo(
        message,
        correction,
        [...pasts.values()].map(({ book }) => book.draft),
      )
    : { system: {} };
  const system = { ...redone.system, scaling };

  const reapplied: [Holder, string][] = [];
  for (const entry of applied.length
    ? entriesInForce({ ...message.system, ...system }, redone.rolls ?? message.rolls)
    : []) {
    const holder = holderAt(entry.actor);
    const earlier = states.find((state) => state.actor === holder && state.entry.id === entry.id);
    // What was left for somebody to apply still is.
    if (!holder || entry.id === USED_UP || (earlier && !earlier.receipt)) continue;
    const changes = allowedChanges(message, holder, entry.changes);
    if (!changes) continue;
    const [past, receipt] = [pasts.get(holder), earlier?.receipt];
    if (past && receipt && "changes" in receipt) {
      past.later.unshift({ ...receipt, changes });
      if (needsRedo) deliverFrom(desk, changes);
    } else {
      if (past) replay(desk, { ...past, later: past.later.splice(0) });
      enterEntry(desk, message, holder, { id: entry.id, changes }, user);
    }
    reapplied.push([holder, entry.id]);
  }
  for (const past of pasts.values()) replay(desk, past);
  takeBackChildren(desk, user, false);
  const rolls = redone.rolls?.map((one) => JSON.stringify(one));
  desk.closing.push({ kind: "amend", id: card, update: { system, ...(rolls && { rolls }) } });
  await desk.commit();
  for (const { actor, receipt } of applied) announce("undo", actor, copyOf(receipt?.patch), message);
  announceApplied(message, reapplied);
}

export async function correctionJob({ card, ...correction }: Packet, user: User.Implementation): Promise<void> {
  if (!user.isGM) refuse("UMBRAL.Refusal.GmOnly");
  try {
    await correct(cardFor(card, user), correction, user);
  } catch (error) {
    throw error instanceof InTheWay ? inTheWay(error.cards, false) : error;
  }
}

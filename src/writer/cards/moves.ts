/** A card that moves people between tribes takes from one what it gives to the other, so it needs both as it left them. */
import { isTribe } from "../../platform/tribes.ts";
import { type Change, moversIn } from "../../rules/changes/changes.ts";
import { label, type Label, refuse } from "../../rules/label.ts";
import { InTheWay } from "../../rules/ledger/replay.ts";
import { isReceipt, type Receipt } from "../../rules/ledger/steps.ts";
import type { Desk } from "../desk.ts";
import { type EntryState, isPending } from "./entries.ts";

function isMove(states: readonly EntryState[]): boolean {
  const ends = states.filter(({ actor, entry }) => isTribe(actor) || moversIn(entry.changes).length);
  return ends.length > 1;
}

function staleEnd(state: EntryState): Label | undefined {
  const { actor, entry } = state;
  const { name, changes } = entry;
  if (!isTribe(actor)) return label("UMBRAL.Refusal.Gone", { name });
  if (!isPending(state)) return undefined;
  const { members, stores } = actor.system;
  const hasMoved = (change: Change): boolean =>
    change.kind === "leave"
      ? change.members.some((uuid) => !members.includes(uuid))
      : change.kind === "encamp" && members.length > 0;
  if (changes.some(hasMoved)) return label("UMBRAL.Party.Moved", { name });
  const isSpent = changes.some((change) => change.kind === "draw" && (stores[change.store] ?? 0) < change.amount);
  return isSpent ? label("UMBRAL.Party.Spent", { name }) : undefined;
}

/** Why such a card cannot be applied again as it was written. */
export function staleMoves(states: readonly EntryState[]): Label[] {
  return isMove(states) ? states.flatMap((state) => staleEnd(state) ?? []) : [];
}

/** Whatever a party has done since it left rests on its leaving, and a later move on either tribe's members. */
export function requireNoLaterMoves(desk: Desk, card: string, states: readonly EntryState[]): void {
  if (!isMove(states)) return;
  const later = states.flatMap(({ actor }) => {
    if (!isTribe(actor)) return [];
    const receipts = desk.open(actor).steps.filter(isReceipt);
    const restsOnIt = (step: Receipt): boolean =>
      !!actor.system.partyOf || step.kind === "time" || moversIn(step.changes).length > 0;
    return receipts.slice(receipts.findLastIndex((step) => step.card === card) + 1).filter(restsOnIt);
  });
  const cards = [...new Set(later.map((step) => step.card))];
  if (cards.length) throw new InTheWay(cards.reverse());
}

/** Undo would put its people back in a tribe that is no longer there. */
export function requireOrigin(states: readonly EntryState[]): void {
  const origin = states.find(({ entry }) => entry.changes.some(({ kind }) => kind === "leave"));
  if (origin && !origin.actor) refuse("UMBRAL.Refusal.Gone", { name: origin.entry.name });
}

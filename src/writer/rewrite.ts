/** Changing an actor's past: its book goes back to a step, and everything since is done again. */
import { occasionOf } from "../platform/gather.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { allHolders, type Holder, holderAt } from "../platform/tribes.ts";
import { addToRow } from "../rules/changes/belongings.ts";
import { setItemValue, wearOf } from "../rules/changes/patch.ts";
import { settle } from "../rules/changes/settle.ts";
import { isBeingBook, type Ripple } from "../rules/ledger/book.ts";
import { type OldReceipt, requireUntouched, revert } from "../rules/ledger/format-1.ts";
import { replayAlone, rewound, type Rewound } from "../rules/ledger/replay.ts";
import { isReceipt, type LedgerStep, type Receipt } from "../rules/ledger/steps.ts";
import type { Desk } from "./desk.ts";

/** Somebody whose ledger does not go back so far has passed a row on. It kept its id, which tells where it is now. */
function onward(desk: Desk, item: string, short: number): Ripple[] {
  const holder = allHolders().find(({ items }) => items.get(item)?.flags[SYSTEM_ID]?.handover);
  if (!holder) return [];
  const state = desk.open(holder).draft.items.find(({ id }) => id === item);
  const id = holder.items.get(item)?.flags[SYSTEM_ID]?.handover ?? "";
  return [{ id, actor: holder.uuid, item, broken: !!state && !!wearOf(state).broken, short }];
}

/** A weapon that was handed over broken, by a card that is now undone, arrived whole. One that it made never arrived. */
export function followRipples(desk: Desk, ripples: readonly Ripple[]): void {
  for (const { id, actor, item, broken, short = 0 } of ripples) {
    const holder = holderAt(actor);
    if (!holder) continue;
    const book = desk.open(holder);
    const index = book.steps.findIndex((step) => step.kind === "handover" && step.id === id && !step.to);
    const isSameRow = holder.items.get(item)?.flags[SYSTEM_ID]?.handover === id;
    if (index < 0 && short && !holder.items.has(item)) followRipples(desk, onward(desk, item, short));
    if (index < 0 && !isSameRow && !(short && holder.items.has(item))) continue;
    // With no step for its arrival, the whole ledger is later than that.
    const past = rewound(book, Math.max(0, index));
    const [arrival] = past.later;
    if (index < 0 && isSameRow) setItemValue(book.draft, item, "broken", broken);
    if (index < 0 && short) {
      addToRow(book.draft, item, -short);
      desk.keep(holder);
    }
    if (index >= 0 && arrival?.kind === "handover")
      past.later[0] = { ...arrival, broken, count: arrival.count - short };
    replay(desk, past);
  }
}

export function replay(desk: Desk, past: Rewound): void {
  followRipples(desk, replayAlone(past, desk.world));
}

/** As if these steps had never been. */
export function dropSteps(desk: Desk, holder: Holder, which: (step: LedgerStep) => boolean): void {
  const book = desk.open(holder);
  const index = book.steps.findIndex(which);
  if (index < 0) return;
  const past = rewound(book, index);
  replay(desk, { ...past, later: past.later.filter((step) => !which(step)) });
}

/**
 * Takes an actor back to just before a card, and leaves out of what is to be done again each receipt that `which` picks.
 * A receipt of format 1 is older than every step.
 */
export function withoutReceipts(
  desk: Desk,
  holder: Holder,
  which: (receipt: Receipt | OldReceipt) => boolean,
): Rewound {
  const book = desk.open(holder);
  const old = desk.oldReceiptsOf(holder).filter(which);
  const picked = (step: LedgerStep): boolean => isReceipt(step) && which(step);
  const index = book.steps.findIndex(picked);
  const past = rewound(book, old.length ? 0 : index < 0 ? book.steps.length : index);
  for (const receipt of old.toReversed()) {
    requireUntouched(desk.oldReceiptsOf(holder), receipt);
    revert(book.draft, receipt.patch);
    if (isBeingBook(book)) settle(book.draft, occasionOf(`${receipt.card}-undo`));
    desk.dropOldReceipt(holder, receipt);
  }
  return { ...past, later: past.later.filter((step) => !picked(step)) };
}

/** What came of an entry, as its actor's ledger has it, or what Apply would do now. */
import { sexOf } from "../platform/actors.ts";
import { worldOf } from "../platform/calendar.ts";
import { subjectStateOf } from "../platform/gather.ts";
import { present } from "../platform/present.ts";
import type { Holder } from "../platform/tribes.ts";
import { isPlayable } from "../rules/changes/changes.ts";
import { type Patch, unpatch } from "../rules/changes/patch.ts";
import { repeatOf } from "../rules/deeds/stale.ts";
import { bookOf, enterChanges } from "../rules/ledger/book.ts";
import type { OldReceipt } from "../rules/ledger/format-1.ts";
import type { Receipt, Turnover } from "../rules/ledger/steps.ts";
import { type ActorState, draftOf, type Subject } from "../rules/state.ts";
import { activeStatuses, hasStatus } from "../rules/statuses/active.ts";
import { isStatus, type StatusId } from "../rules/statuses/table.ts";
import type { Result } from "../views/describe.ts";
import type { EntryState } from "../writer/cards/entries.ts";

/** A receipt of format 1 knows only the causes that it changed. */
function turnoverIn({ causes }: Patch): Turnover {
  const statusesOn = (side: "from" | "to"): StatusId[] => {
    const bearer: Pick<ActorState, "causes"> = { causes: {} };
    for (const { status, [side]: cause } of causes) if (cause && isStatus(status)) bearer.causes[status] = [cause];
    return [...activeStatuses(bearer).keys()];
  };
  const [old, fresh] = [statusesOn("from"), statusesOn("to")];
  return { began: fresh.filter((id) => !old.includes(id)), ended: old.filter((id) => !fresh.includes(id)) };
}

/** The actor as a receipt left them. */
export function stateAfter(holder: Holder, receipt: Receipt | OldReceipt): Subject {
  const { steps, oldReceipts } = holder.system.storedLedger;
  const history = [...oldReceipts, ...steps];
  const draft = draftOf(subjectStateOf(holder));
  for (const { patch } of history.slice(history.indexOf(receipt) + 1).reverse()) unpatch(draft, patch);
  return draft;
}

export function recordedResult({ actor, entry, receipt }: EntryState): Result | undefined {
  if (!actor || !receipt) return undefined;
  const { began, ended } = "began" in receipt ? receipt : turnoverIn(receipt.patch);
  return {
    // A module's hook may have altered what the card asked for.
    changes: "changes" in receipt ? receipt.changes.filter(isPlayable) : entry.changes,
    patch: receipt.patch,
    sex: sexOf(actor),
    began,
    ended,
    kept: (status) => hasStatus(stateAfter(actor, receipt), status),
  };
}

/** It asks for what is done only once, and another card has done it. */
export function isRepeat({ actor, entry, standing }: EntryState): boolean {
  return !!actor && standing === "open" && !!repeatOf(entry.changes, subjectStateOf(actor));
}

export function previewedResult({ actor, entry, standing }: EntryState): Result | undefined {
  if (!actor || standing !== "open") return undefined;
  const book = bookOf(subjectStateOf(actor));
  const stamp = { card: "preview", entry: entry.id, posted: 0, by: "", at: present(), turn: "" };
  // The preview shows no rolled duration, so it must not use up dice.
  const world = worldOf(() => 1);
  const step = enterChanges(book, { kind: "changes", ...stamp, changes: entry.changes }, world);
  return { ...step, sex: sexOf(actor), kept: (status) => hasStatus(book.draft, status) };
}

/** What a ledger's steps add to a tribe's chronicle. A step that is undone takes its milestones with it. */
import type { Change } from "../changes/changes.ts";
import { type Milestone, birthOf } from "../chronicle.ts";
import { fingerprint } from "../fingerprint.ts";
import type { Subject } from "../state.ts";
import type { Book } from "./book.ts";
import type { ChangesStep, LedgerStep } from "./steps.ts";

function milestoneIn(change: Change, { card, at }: ChangesStep, { uuid, name }: Subject): Milestone | undefined {
  if (change.kind === "bear") return birthOf(change.child, at);
  if (change.kind === "wed")
    return {
      id: `marriage ${fingerprint([card, uuid, change.spouse.uuid].sort().join())}`,
      kind: "marriage",
      at,
      people: [{ uuid, name }, change.spouse],
    };
  if (change.kind !== "store" || !change.kill) return undefined;
  return { id: `kill ${card}`, kind: "kill", at, count: change.amount, text: change.kill };
}

export function milestonesOf(step: LedgerStep, subject: Subject): Milestone[] {
  if (step.kind === "time") return step.milestones ?? [];
  return step.kind === "changes" ? step.changes.flatMap((change) => milestoneIn(change, step, subject) ?? []) : [];
}

/** What a book has gained and lost, against the steps that it was opened with. */
export function milestonesSince(
  stored: readonly LedgerStep[],
  { steps, draft }: Book,
): Record<"gained" | "lost", Milestone[]> {
  let shared = 0;
  while (shared < stored.length && stored[shared] === steps[shared]) shared++;
  const after = (all: readonly LedgerStep[]): Milestone[] =>
    all.slice(shared).flatMap((step) => milestonesOf(step, draft));
  const without = (all: Milestone[], others: Milestone[]): Milestone[] =>
    all.filter(({ id }) => !others.some((other) => other.id === id));
  const [had, has] = [after(stored), after(steps)];
  return { gained: without(has, had), lost: without(had, has) };
}

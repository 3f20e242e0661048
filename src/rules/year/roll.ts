/** A member's checks and their consequences, out of sight. Each goes into that member's log. */
import { applyChanges, type Change } from "../changes/changes.ts";
import { type CheckPlan, type CheckSpec, modifiersFor, planCheck } from "../checks/check.ts";
import { label, term } from "../label.ts";
import { grade, type Outcome, succeeded, UD } from "../outcome.ts";
import type { ActorState } from "../state.ts";
import { activeStatuses, statusesWith } from "../statuses/active.ts";
import { endCauses, isByRules } from "../statuses/causes.ts";
import { isStatus, STATUSES, type StatusId } from "../statuses/table.ts";
import type { Day, Member } from "../time/day.ts";
import { sum } from "../vocabulary.ts";

export function planFor(state: ActorState, spec: CheckSpec): CheckPlan {
  return planCheck(modifiersFor(state, spec));
}

/** As on a card, a roll uses up a ceremony's die, and a success ends what it cures. */
function useUp(draft: ActorState, { skill }: CheckSpec, { modifiers }: CheckPlan, outcome: Outcome): void {
  for (const { spends } of modifiers)
    if (spends && isStatus(spends.status)) endCauses(draft, spends.status, ({ id }) => id === spends.causeId);
  if (!succeeded(outcome)) return;
  for (const status of statusesWith(draft, "endsOnSuccess"))
    if (STATUSES[status].endsOnSuccess === skill) endCauses(draft, status, isByRules);
}

export function rollCheck(
  { draft, arrival }: Member,
  { catastrophe }: Pick<Day, "catastrophe">,
  spec: CheckSpec,
  plan = planFor(draft, spec),
): Outcome {
  const faces: number[] = [];
  while (faces.length < plan.dice) faces.push(arrival.die(6));
  const total = sum(faces) + plan.bonus;
  const ud = (spec.ud ?? UD.usual) + plan.udShift;
  const outcome = grade({ faces, total }, ud, catastrophe);
  const what = spec.skill ? term("Skill", spec.skill) : label("UMBRAL.Deed.check");
  const text = label("UMBRAL.Year.Check", { what, total, ud, outcome: term("Outcome", outcome) });
  arrival.log.push({ at: arrival.now, text });
  useUp(draft, spec, plan, outcome);
  return outcome;
}

/** Applies the changes, and tells what was lost and which statuses came and went. */
export function undergo({ draft, arrival }: Member, changes: readonly Change[]): void {
  if (!changes.length) return;
  const { now: at, log } = arrival;
  const tell = (key: string, id: StatusId): number =>
    log.push({ at, text: label(key, { status: term("Status", id) }) });
  const before = activeStatuses(draft);
  for (const change of changes) {
    if (change.kind === "damage") log.push({ at, text: label("UMBRAL.Change.Damage", { amount: change.amount }) });
    if (change.kind === "lose")
      log.push({ at, text: label("UMBRAL.Change.Lose", { amount: change.amount, pool: term("Pool", change.pool) }) });
  }
  applyChanges(draft, changes, arrival);
  const after = activeStatuses(draft);
  for (const id of before.keys()) if (!after.has(id)) tell("UMBRAL.Change.End", id);
  for (const id of after.keys()) if (!before.has(id)) tell("UMBRAL.Change.Gain", id);
}

/** A card can wait a long time for Apply. These tell whether its changes still fit the actor that they were rolled for. */
import { type Change, isPlayable } from "../changes/changes.ts";
import { wearOf } from "../changes/patch.ts";
import { label, type Label, term } from "../label.ts";
import type { Subject } from "../state.ts";
import { causesOf } from "../statuses/active.ts";
import { STATUSES } from "../statuses/table.ts";

/** Names an objection without its names and numbers, which may change while it stays the same objection. */
export function gistOf(objection: Label): string {
  if (typeof objection === "string") return objection;
  const terms = Object.values(objection.args ?? {}).flatMap((arg) => (typeof arg === "object" ? [gistOf(arg)] : []));
  return [objection.key, ...terms].join(" ");
}

type CauseChange = Extract<Change, { kind: "gain" | "amend" }>;

function setsCause(change: Change): change is CauseChange {
  return (change.kind === "gain" || change.kind === "amend") && isPlayable(change);
}

/** Which round of a hazard that goes on this change counts, or 0. */
function roundCounted({ status, cause }: CauseChange): number {
  return (STATUSES[status].ongoing && cause?.count) || 0;
}

function isOver({ cause }: CauseChange, now: number): boolean {
  return cause?.until !== undefined && cause.until <= now;
}

function misfit(change: Change, state: Subject, now: number): Label | undefined {
  if (change.kind === "use" || change.kind === "break") {
    const item = state.items.find(({ id }) => id === change.item);
    const left = item && (change.kind === "break" || wearOf(item).quantity !== 0);
    return left ? undefined : label("UMBRAL.Refusal.NoneLeft", { name: change.name });
  }
  if (change.kind === "release") {
    const item = state.items.find(({ id }) => id === change.item);
    const isThere = !!item && (wearOf(item).quantity ?? 0) >= change.count;
    return isThere ? undefined : label("UMBRAL.Refusal.NoneLeft", { name: change.name });
  }
  if (!setsCause(change)) return undefined;
  const { name } = state;
  const [status, causes] = [
    term("Status", change.status, "sex" in state.stats ? state.stats.sex : undefined),
    causesOf(state, change.status),
  ];
  if (isOver(change, now)) return label("UMBRAL.Stale.Over", { status });
  if (change.kind === "amend" && !causes.some(({ id }) => id === change.causeId))
    return label("UMBRAL.Stale.Ended", { name, status });
  const [rolled, due] = [roundCounted(change), (causes[0]?.count ?? 0) + 1];
  return rolled && rolled !== due ? label("UMBRAL.Stale.Round", { name, rolled, due }) : undefined;
}

/** Why these changes cannot land as they were rolled. */
export function misfits(changes: readonly Change[], state: Subject, now: number): Label[] {
  return changes.flatMap((change) => misfit(change, state, now) ?? []);
}

/** Why these changes cannot land even if a GM insists. */
export function repeatOf(changes: readonly Change[], state: Subject): Label | undefined {
  const again =
    state.type !== "tribe" && state.stats.tallies.butchered && changes.some(({ kind }) => kind === "butcher");
  return again ? label("UMBRAL.Butcher.Done", { name: state.name }) : undefined;
}

/** A blow or a cost asks nothing of whoever takes it. Anything else was meant for the living. */
export function isForTheLiving(changes: readonly Change[]): boolean {
  const costs: readonly Change["kind"][] = ["lose", "use", "break", "butcher"];
  return !changes.some(({ kind }) => kind === "damage") && changes.some(({ kind }) => !costs.includes(kind));
}

/** What a GM's "Apply anyway" enters: nothing whose time is up, and a hazard's round as the one that is due. */
export function refitted(changes: readonly Change[], state: Subject, now: number): Change[] {
  return changes.flatMap((change): Change[] => {
    if (!setsCause(change)) return [change];
    if (change.kind === "gain" && isOver(change, now)) return [];
    const [present] = causesOf(state, change.status);
    if (!present || !roundCounted(change)) return [change];
    const cause = { ...change.cause, count: (present.count ?? 0) + 1 };
    // Each region's share keeps its own cause.
    const own = causesOf(state, change.status).find(({ origin }) => origin === cause.origin);
    return [own ? { kind: "amend", status: change.status, causeId: own.id, cause } : { ...change, cause }];
  });
}

/** Changes in words. */
import type { Change } from "../rules/changes.ts";
import { label, type Label, term } from "../rules/label.ts";
import type { Patch } from "../rules/patch.ts";
import { POOLS } from "../rules/vocabulary.ts";

/** `openly` is false for a viewer who may not know the actor's Protection, which the amount would give away. */
export function describeChange(change: Change, openly: boolean): Label {
  switch (change.kind) {
    case "damage":
      return openly ? label("UMBRAL.Change.Damage", { amount: change.amount }) : label("UMBRAL.Change.Hurt");
    case "heal":
      return label("UMBRAL.Change.Heal", { amount: change.amount });
    case "lose":
      return label("UMBRAL.Change.Lose", { amount: change.amount, pool: term("Pool", change.pool) });
    case "gain":
      return label("UMBRAL.Change.Gain", { status: term("Status", change.status) });
    case "end":
      return label("UMBRAL.Change.End", { status: term("Status", change.status) });
    case "break":
      return label(change.broken ? "UMBRAL.Change.Break" : "UMBRAL.Change.Repair", { name: change.name });
  }
}

/** What a patch does to the pools, and which statuses follow that the changes themselves did not name. */
export function describePatch(patch: Patch, named: readonly Change[]): Label[] {
  const pools = POOLS.flatMap((pool) =>
    patch.fields
      .filter(({ path }) => path === `${pool}.value`)
      .map(({ from, to }) =>
        label("UMBRAL.Change.Moves", { what: term("Pool", pool), from: Number(from), to: Number(to) }),
      ),
  );
  const followed = patch.causes
    .filter(
      ({ status, from, to }) =>
        !(from && to) && !named.some((change) => "status" in change && change.status === status),
    )
    .filter(({ status }, index, all) => all.findIndex((other) => other.status === status) === index)
    .map(({ status, to }) => describeChange({ kind: to ? "gain" : "end", status }, true));
  return [...pools, ...followed];
}

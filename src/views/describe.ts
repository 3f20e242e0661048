/** Changes in words. */
import { dateText, listOf, t, translate } from "../platform/i18n.ts";
import type { Change } from "../rules/changes/changes.ts";
import type { Patch } from "../rules/changes/patch.ts";
import { label, type Label, term } from "../rules/label.ts";
import type { CauseDetails } from "../rules/statuses/row.ts";
import { isStatus, STATUSES, type StatusId } from "../rules/statuses/table.ts";
import { CHARACTERISTICS, POOLS } from "../rules/vocabulary.ts";
import { leftOf } from "./status-view.ts";

function detailsOf({ status, cause = {} }: { status: StatusId; cause?: CauseDetails }): string {
  const { source, ...details } = cause;
  if (!Object.keys(details).length) return "";
  const whole = { id: "", source: "", since: 0, ...details };
  const detail = details.until === undefined || details.level ? translate(STATUSES[status].detail?.(whole)) : "";
  const until = details.until === undefined ? "" : t("UMBRAL.Detail.Until", { date: dateText(details.until) });
  return [details.text, details.words?.join(", "), detail, until || (detail ? "" : leftOf(whole))]
    .filter(Boolean)
    .join(", ");
}

/** `openly` is false for a viewer who may not know the actor's Protection, which the amount would give away. */
export function describeChange(change: Change, openly: boolean): Label {
  switch (change.kind) {
    case "damage":
      if (!openly) return label("UMBRAL.Change.Hurt");
      return label(change.locations?.length ? "UMBRAL.Change.Burn" : "UMBRAL.Change.Damage", {
        amount: change.amount,
        locations: listOf(change.locations?.map((location) => term("Location", location)) ?? []),
      });
    case "nourish":
      return term("Met", change.need);
    case "heal":
      return label("UMBRAL.Change.Heal", { amount: change.amount });
    case "lose":
      return label("UMBRAL.Change.Lose", { amount: change.amount, pool: term("Pool", change.pool) });
    case "gain": {
      const details = detailsOf(change);
      return label(details ? "UMBRAL.Change.GainWith" : "UMBRAL.Change.Gain", {
        status: term("Status", change.status),
        details,
      });
    }
    case "end":
      return label("UMBRAL.Change.End", { status: term("Status", change.status) });
    case "amend":
      return label("UMBRAL.Format.Pair", {
        name: term("Status", change.status),
        details: detailsOf(change) || label("UMBRAL.Change.Amend"),
      });
    case "countdown":
      return label("UMBRAL.Change.Countdown", { status: term("Status", change.status) });
    case "tally":
      if (change.tally === "nextCeremony")
        return label("UMBRAL.Tally.nextCeremony", { date: dateText(change.set ?? 0) });
      return term("Tally", change.set === 0 ? "cleared" : change.tally);
    case "use":
      return label("UMBRAL.Change.Use", { name: change.name });
    case "draw":
      return label("UMBRAL.Change.Lose", { amount: change.amount, pool: term("Field", change.store) });
    case "recover":
      return term("Deed", "recover");
    case "break":
      return label(change.broken ? "UMBRAL.Change.Break" : "UMBRAL.Change.Repair", { name: change.name });
  }
}

const SHOWN: (readonly [string, Label])[] = [
  ...POOLS.map((id) => [`${id}.value`, term("Pool", id)] as const),
  ["sleep.debt", term("Field", "debt")],
  ["age", term("Field", "age")],
  ...CHARACTERISTICS.map((id) => [`characteristics.${id}.value`, term("Characteristic", id)] as const),
];

/** What a patch does to the numbers, and which statuses follow that the changes themselves did not name. */
export function describePatch(patch: Patch, named: readonly Change[]): Label[] {
  const pools = SHOWN.flatMap(([shown, what]) =>
    patch.fields
      .filter(({ path }) => path === shown)
      .map(({ from, to }) => label("UMBRAL.Change.Moves", { what, from: Number(from), to: Number(to) })),
  );
  const followed = patch.causes
    .filter(({ status }) => isStatus(status))
    .filter(
      ({ status, from, to }) =>
        !(from && to) && !named.some((change) => change.kind === (to ? "gain" : "end") && change.status === status),
    )
    .filter(({ status }, index, all) => all.findIndex((other) => other.status === status) === index)
    .map(({ status, to }) => {
      // The status may be a module's, and that module switched off since.
      const included =
        to && isStatus(status) ? listOf(STATUSES[status].includes?.map((id) => term("Status", id)) ?? []) : "";
      return included
        ? label("UMBRAL.Change.GainWith", { status: term("Status", status), details: included })
        : describeChange({ kind: to ? "gain" : "end", status }, true);
    });
  return [...pools, ...followed];
}

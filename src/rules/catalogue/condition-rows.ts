/** A GM's own condition as the rows that a module would have written for it, and what can be wrong with one. */
import type { Way } from "../deeds/ways.ts";
import { readFormula } from "../formula.ts";
import { label, type Label, Refusal, refuse, term } from "../label.ts";
import { causesOf } from "../statuses/active.ts";
import { type Condition, LASTING, type NamedCondition } from "../statuses/homemade.ts";
import { highestLevel, type StatusRow } from "../statuses/row.ts";
import { isStatus, type StatusId } from "../statuses/table.ts";
import { quoted } from "../typed-input.ts";
import { DAY } from "../vocabulary.ts";
import { DEEDS } from "./deeds.ts";
import { ADD_ROW } from "./module-rows.ts";

/** The deeds that a condition can bring: its way out for the bearer and for a helper, and a GM's "next phase". */
export const CONDITION_DEEDS = ["exit", "aid", "advance"] as const;
type ConditionDeed = (typeof CONDITION_DEEDS)[number];

/** No module's id has an underscore, so these are never taken. */
export function deedIdOf(slug: string, deed: ConditionDeed): string {
  return `${slug}_${deed}`;
}

function durationOf({ formula, unit }: Condition["duration"]): NonNullable<StatusRow["duration"]> {
  return {
    formula,
    gives(rolled, _state, now) {
      const total = Math.max(1, rolled);
      return unit === "turns" ? { turns: total } : { until: now + total * LASTING[unit] };
    },
  };
}

/** A cause's `level` is its phase, and its `count` how often time has moved it on. */
function phasing({ count: last, days }: Condition["phases"]): Partial<StatusRow> {
  return {
    phases: last,
    initial: { level: 1 },
    detail: ({ level = 1 }) => label("UMBRAL.Detail.Phase", { level: Math.min(level, last) }),
    due: ({ since, level = 1, count = 0 }) => (days && level < last ? since + (count + 1) * days * DAY : undefined),
    onDue: ({ level = 1, count = 0 }) => ({ level: level + 1, count: count + 1 }),
  };
}

function statusRow({
  slug,
  boon,
  tick,
  duration,
  phases,
  modifiers,
  forbids,
  includes,
}: Condition): Partial<StatusRow> {
  const rows = modifiers.map((row, index) => ({ ...row, id: `status.${slug}.${index}`, fits: [row.fits] }));
  return {
    boon,
    includes,
    ...(forbids.length && { forbids }),
    ...(tick && { tick: () => tick }),
    ...(duration.formula && { duration: durationOf(duration) }),
    ...(phases.count > 1 && phasing(phases)),
    ...(rows.length && {
      modifiers: (causes) => rows.filter(({ phase }) => Math.min(phase, phases.count) <= highestLevel(causes)),
    }),
  };
}

function waysOf(status: StatusId, { exit, phases }: Condition): Record<ConditionDeed, Way | false> {
  const { by, skill, characteristic, ud } = exit;
  const check = { ud, ...(skill && { skill }), ...(characteristic && { characteristics: [characteristic] }) };
  const way = { from: [status], ...((skill || characteristic) && { check }) };
  return {
    exit: (by === "bearer" || by === "anyone") && way,
    aid: (by === "helper" || by === "anyone") && { ...way, aid: true },
    advance: phases.count > 1 && {
      from: [status],
      needs: [],
      gmOnly: true,
      objection: ({ actor }) =>
        highestLevel(causesOf(actor, status)) < phases.count ? undefined : label("UMBRAL.Condition.LastPhase"),
      result: ({ actor }) =>
        causesOf(actor, status).map(({ id, level = 1 }) => ({
          kind: "amend",
          status,
          causeId: id,
          cause: { level: Math.min(phases.count, level + 1) },
        })),
    },
  };
}

/** Without its `condition`, a status stays in the table and does nothing, so that it can still be shown, ended and undone. */
export function setCondition(slug: string, icon: string, condition?: Condition): void {
  ADD_ROW.statuses(slug, { icon, homemade: true, ...(condition ? statusRow(condition) : { offHud: true }) });
  const ways = condition && isStatus(slug) && waysOf(slug, condition);
  for (const deed of CONDITION_DEEDS) {
    const way = ways && ways[deed];
    if (way) ADD_ROW.deeds(deedIdOf(slug, deed), way);
    else Reflect.deleteProperty(DEEDS, deedIdOf(slug, deed));
  }
}

export const CONDITION_ID = /^[a-z][a-zA-Z\d-]{0,39}$/;

/** The names along a path of inclusions that leads from a condition back to it. */
function circleFrom(start: NamedCondition, others: readonly NamedCondition[]): string[] | undefined {
  const paths = new Map([[start, [start.name]]]);
  for (const [{ includes }, path] of paths) {
    if (includes.includes(start.slug)) return [...path, start.name];
    for (const next of others)
      if (includes.includes(next.slug) && !paths.has(next)) paths.set(next, [...path, next.name]);
  }
  return undefined;
}

/** Why a condition cannot stand beside `others`. `reserved` are the ids of the system's statuses and of modules'. */
export function faultOf(
  condition: NamedCondition,
  others: readonly NamedCondition[],
  reserved: readonly string[],
): Label | undefined {
  const { slug, tick, duration } = condition;
  const id = quoted(slug);
  // Links ignore case, so two ids may not differ by that alone.
  const isSame = (other: string): boolean => other.toLowerCase() === slug.toLowerCase();
  try {
    // Foundry 14 keeps statuses by id on an array, where "find" or "push" would be taken for the method.
    if (!CONDITION_ID.test(slug) || slug in Array.prototype) refuse("UMBRAL.Condition.BadId", { id });
    const [status, item] = [reserved.find(isSame), others.find((other) => isSame(other.slug))];
    if (status) refuse("UMBRAL.Condition.Reserved", { id, name: term("Status", status) });
    if (item) refuse("UMBRAL.Condition.Taken", { id, name: item.name });
    const circle = circleFrom(condition, others);
    if (circle) refuse("UMBRAL.Condition.Circle", { path: circle.join(" → ") });
    if (tick) readFormula(tick, label("UMBRAL.Model.condition.FIELDS.tick.label"));
    if (duration.formula) readFormula(duration.formula, label("UMBRAL.Model.condition.FIELDS.duration.formula.label"));
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.reason;
    throw error;
  }
}

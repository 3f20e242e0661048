/** From an item's results to changes. Each row is rolled once, however many people it reaches. */
import { type Change, MAX_AMOUNT } from "../changes/changes.ts";
import type { Roller } from "../dice.ts";
import { readFormula, totalOf } from "../formula.ts";
import { agreeing, label, type Label, term } from "../label.ts";
import { resistingCheck } from "../results/resisting.ts";
import { happensOn, isResisted, type Result } from "../results/result.ts";
import { levelOf, problemOf } from "../results/shape.ts";
import type { ActorState } from "../state.ts";
import { forbiddenBy, isLifeless } from "../statuses/active.ts";
import type { CauseDetails } from "../statuses/row.ts";
import { STATUSES, type StatusId } from "../statuses/table.ts";
import { DAY, HOUR, MINUTE } from "../vocabulary.ts";
import { onTargets, type Reach, resultsOf } from "./acting.ts";
import { needsToAnswer, subjectOf } from "./check.ts";
import { type Consequences, impact, type Situation, type Throw } from "./deed.ts";
import { gain } from "./ways.ts";

export const SUNSET_HOUR = 18;
const SECONDS = { minutes: MINUTE, hours: HOUR, days: DAY };

function nextSunset(now: number): number {
  const sunset = SUNSET_HOUR * HOUR;
  return (Math.floor((now - sunset) / DAY) + 1) * DAY + sunset;
}

/** A plain number puts no roll on the card. */
async function amountOf(text: string, purpose: Label, roll: Roller): Promise<number> {
  const formula = readFormula(text);
  const total = totalOf(formula, []) ?? (await roll({ kind: "plain", formula, purpose })).total;
  return Math.min(MAX_AMOUNT, Math.max(0, total));
}

async function lasting(
  status: StatusId,
  { formula, unit }: Result["duration"],
  now: number,
  roll: Roller,
): Promise<(bearer: ActorState) => CauseDetails> {
  if (unit === "sunset") return () => ({ until: nextSunset(now) });
  const purpose = label("UMBRAL.Way.Duration", { status: term("Status", status) });
  if (formula) {
    const count = Math.max(1, await amountOf(formula, purpose, roll));
    return () => (unit === "turns" ? { turns: count } : { until: now + count * SECONDS[unit] });
  }
  const usual = STATUSES[status].duration;
  const total = usual ? await amountOf(usual.formula, purpose, roll) : 0;
  return (bearer) => usual?.gives(total, bearer, now) ?? {};
}

function detailsOf(result: Result): CauseDetails {
  const scale = levelOf(result);
  const level = scale && (result.level || scale.usual);
  return level ? (scale.details?.(level) ?? { level }) : {};
}

function nameOf({ what, status, pool }: Result): Label {
  if (what === "gain" || what === "end") return term("Status", status);
  return what === "damage" || what === "heal" ? term("Deed", what) : term("Pool", pool);
}

/** What a roll to resist is for, in words that hold however it comes out. */
function stakeOf(result: Result): Label {
  return label(`UMBRAL.Result.Stake.${result.what}`, { name: nameOf(result) });
}

async function changeOf(result: Result, situation: Situation, roll: Roller): Promise<(on: ActorState) => Change> {
  const { item, now, targets } = situation;
  const { what, status, pool } = result;
  if (status && what === "end") return () => ({ kind: "end", status, leaving: true });
  if (status && what === "gain") {
    const end = await lasting(status, result.duration, now, roll);
    return (bearer) => gain(status, item?.type ?? "", { ...detailsOf(result), ...end(bearer) });
  }
  const amount = await amountOf(result.formula, nameOf(result), roll);
  if (what === "lose") return () => ({ kind: "lose", pool, amount });
  // A GM who corrects the amount means the target's, unless the item is for its user alone.
  const aside = result.on === "self" && targets.length + onTargets(item).length > 0 && { exact: true };
  if (what === "damage") return () => ({ kind: "damage", amount, ...aside });
  return () => ({ kind: "heal", amount, ...aside, ...(what === "restore" && pool !== "stamina" && { pool }) });
}

/** Whoever cannot make the check suffers the result, except that the dead feel nothing and the senseless no fear. */
function fateOf(result: Result, one: ActorState): "suffers" | "rolls" | "spared" {
  if (!isResisted(result)) return "suffers";
  if (isLifeless(one)) return "spared";
  if (!needsToAnswer(resistingCheck(result.resist)).some((act) => forbiddenBy(one, act))) return "rolls";
  return result.resist.skill === "courage" ? "spared" : "suffers";
}

export async function resolveResults(
  situation: Situation,
  { outcome, roll }: Throw,
  { targets, spares }: Reach,
): Promise<Required<Omit<Consequences, "offers">>> {
  const all: Required<Omit<Consequences, "offers">> = { impacts: [], notes: [], resistible: [] };
  for (const [index, result] of resultsOf(situation.item).entries()) {
    if (!happensOn(result, outcome)) continue;
    const problem = problemOf(result)?.text;
    if (problem || result.what === "tell") {
      const text = problem
        ? label("UMBRAL.Result.Skipped", { row: index + 1, problem })
        : label("UMBRAL.Result.GmTells");
      all.notes.push({ text });
      continue;
    }
    const reached = result.on === "self" ? [situation.actor] : spares?.(result) ? [] : targets;
    if (!reached.length) continue;
    const sex = reached.every(({ stats }) => stats.sex === "female") ? "female" : undefined;
    const change = await changeOf(result, situation, (ask) => roll({ ...ask, purpose: agreeing(ask.purpose, sex) }));
    const withFate = (fate: string): ActorState[] => reached.filter((one) => fateOf(result, one) === fate);
    all.impacts.push(...withFate("suffers").map((one) => impact(one, change(one))));
    const rolling = withFate("rolls");
    if (!rolling.length) continue;
    const spec = resistingCheck(result.resist);
    for (const one of rolling) {
      const shared = all.resistible.find((other) => other.actor === one.uuid && other.spec.resists === spec.resists);
      if (shared) shared.changes.push(change(one));
      else all.resistible.push({ ...impact(one, change(one)), name: one.name, spec });
    }
    const words = { what: agreeing(stakeOf(result), sex), check: subjectOf(result.resist), ud: spec.ud ?? 0 };
    all.notes.push({ text: label("UMBRAL.Result.ResistedWith", words) });
  }
  return all;
}

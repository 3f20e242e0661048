/** Changes in words: what was asked for, and what really came of it. */
import { beingAt, shownNameOf, currentNameOf } from "../platform/actors.ts";
import { dateText, listOf, t, translate } from "../platform/i18n.ts";
import { shownNameOnCard } from "../platform/pack-words.ts";
import type { Change } from "../rules/changes/changes.ts";
import { isBlank, type Patch } from "../rules/changes/patch.ts";
import { goodsList, goodsOf } from "../rules/goods.ts";
import { agreeing, label, type Label, term, signed } from "../rules/label.ts";
import type { Turnover } from "../rules/ledger/steps.ts";
import type { CauseDetails } from "../rules/statuses/row.ts";
import { NOURISHMENT } from "../rules/statuses/states.ts";
import { isStatus, STATUSES, type StatusId } from "../rules/statuses/table.ts";
import { CHARACTERISTICS, isOneOf, MATERIALS, type Pool, POOLS, STORES, sum, SKILLS } from "../rules/vocabulary.ts";
import { leftOf } from "./status-view.ts";

/** What an entry did, or would do now. */
export interface Result extends Turnover {
  changes: readonly Change[];
  patch: Patch;
  sex: string | undefined;
  /** Whether they had this status afterwards. */
  kept: (status: StatusId) => boolean;
}

/** What this viewer may know. An amount healed would give away the pools, and that of a blow the Protection. */
export interface Sight {
  pools: boolean;
  damage: boolean;
}

function detailsOf({ status, cause = {} }: { status: StatusId; cause?: CauseDetails }): string {
  const { source, ...details } = cause;
  if (!Object.keys(details).length) return "";
  const whole = { id: "", source: "", since: 0, ...details };
  const detail = details.until === undefined || details.level ? translate(STATUSES[status].detail?.(whole)) : "";
  const until = details.until === undefined ? "" : t("UMBRAL.Detail.Until", { date: dateText(details.until, "When") });
  return [details.text, details.words?.join(", "), detail, until || (detail ? "" : leftOf(whole))]
    .filter(Boolean)
    .join(", ");
}

function itemOf({ name }: { name: string }): { name: string } {
  return { name: shownNameOnCard(name, () => []) };
}

function recovery(pool: Pool, amount: number, openly: boolean): Label {
  if (pool === "stamina") return label(openly ? "UMBRAL.Change.Heal" : "UMBRAL.Change.Healed", { amount });
  return label(openly ? "UMBRAL.Change.Restore" : "UMBRAL.Change.Restored", { amount, pool: term("Pool", pool) });
}

/** Goods are given to people who leave. Otherwise materials are used up, and food and water are lost. */
function drawKey({ store }: { store: string }, among: readonly Change[]): string {
  if (among.some(({ kind }) => kind === "leave")) return "UMBRAL.Change.Draw";
  return isOneOf(MATERIALS, store) ? "UMBRAL.Change.UseUp" : "UMBRAL.Change.LoseGoods";
}

/** A change as it was asked for. `openly` is false for a viewer who may not know the amount of damage. */
export function describeChange(change: Change, openly: boolean, among: readonly Change[] = []): Label {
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
      return recovery(change.pool ?? "stamina", change.amount, true);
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
        return label("UMBRAL.Tally.nextCeremony", { date: dateText(change.set ?? 0, "When") });
      return term("Tally", change.set === 0 ? "cleared" : change.tally);
    case "use":
      return label("UMBRAL.Change.Use", itemOf(change));
    case "throw":
      return label("UMBRAL.Change.Throw", itemOf(change));
    case "pickUp":
      return label("UMBRAL.Change.PickUp", itemOf(change));
    case "draw":
      if (change.amount === 1 && isOneOf(STORES, change.store)) return term("Ration", change.store);
      return label(drawKey(change, among), { goods: goodsOf(change) });
    case "store":
      return label("UMBRAL.Change.Store", { goods: goodsOf(change) });
    case "join":
    case "leave": {
      const names = change.members.flatMap((uuid) => beingAt(uuid) ?? []).map(shownNameOf);
      const leave = names.length > 1 ? "UMBRAL.Change.LeaveSeveral" : "UMBRAL.Change.Leave";
      return label(change.kind === "join" ? "UMBRAL.Change.Join" : leave, { names: listOf(names) });
    }
    case "receive":
    case "release": {
      const name = itemOf(change).name + (change.count === 1 ? "" : ` ×${change.count}`);
      return label(change.kind === "receive" ? "UMBRAL.Change.Receive" : "UMBRAL.Change.Release", { name });
    }
    case "butcher":
      return label("UMBRAL.Change.Butcher");
    case "encamp":
      return label("UMBRAL.Party.Camps", { land: change.land ? term("Land", change.land) : "—" });
    case "cold":
      return label(change.resisted ? "UMBRAL.Change.Warmer" : "UMBRAL.Change.Colder");
    case "recover":
      return term("Deed", "recover");
    case "break":
      return label(change.broken ? "UMBRAL.Change.Break" : "UMBRAL.Change.Repair", itemOf(change));
    case "prestige":
      return label("UMBRAL.Change.Prestige", { amount: signed(change.amount) });
    case "improve":
      return label("UMBRAL.Change.Improve", { skill: term("Skill", change.skill) });
    case "wed":
      return label("UMBRAL.Change.Wed", { name: currentNameOf(change.spouse) });
    case "bear":
      return label(`UMBRAL.Change.Born.${change.child.sex}`, { name: currentNameOf(change.child) });
  }
}

/** Blows that would read alike are told as one total. Only a burn's place sets one apart, for a viewer who is told it. */
export function withBlowsAdded(changes: readonly Change[], sight: Sight): Change[] {
  const blows = changes.filter((change) => change.kind === "damage");
  const placeOf = ({ locations = [] }: (typeof blows)[number]): string => (sight.damage ? locations.join() : "");
  return changes.flatMap((change): Change[] => {
    if (change.kind !== "damage") return [change];
    const alike = blows.filter((blow) => placeOf(blow) === placeOf(change));
    return change === alike[0] ? [{ ...change, amount: sum(alike.map(({ amount }) => amount)) }] : [];
  });
}

function movementOf({ fields }: Patch, path: string): number {
  return sum(fields.filter((field) => field.path === path).map(({ from, to }) => Number(to) - Number(from)));
}

/** Stamina stops at its maximum, hunger doubles a loss of Effort, and Magic that is lacking comes off Effort. */
function poolLines({ changes, patch }: Result, sight: Sight): Label[] {
  const blows = withBlowsAdded(changes, sight).filter((change) => change.kind === "damage");
  const refilled = new Set(changes.flatMap((change) => (change.kind === "heal" ? (change.pool ?? "stamina") : [])));
  const heals = refilled.has("stamina");
  const losses = changes.filter((change) => change.kind === "lose");
  const [asked, moved] = [sum(blows.map(({ amount }) => amount)), movementOf(patch, "stamina.value")];
  const taken = heals ? asked : blows.length ? -moved : 0;
  const lines = (taken === asked ? blows : [{ kind: "damage", amount: taken } as const])
    .filter(({ amount }) => amount > 0)
    .map((blow) => describeChange(blow, sight.damage));
  const gainOf = (pool: Pool): number => (pool === "stamina" ? moved + taken : movementOf(patch, `${pool}.value`));
  for (const pool of refilled) if (gainOf(pool) > 0) lines.push(recovery(pool, gainOf(pool), sight.pools));
  // Where the pool's movement is shown, it says all that a plain loss would.
  if (!losses.length || (sight.pools && changes.length === 1)) return lines;
  const drained = new Set(losses.flatMap(({ pool }): Pool[] => (pool === "magic" ? [pool, "effort"] : [pool])));
  for (const pool of drained) {
    const lost = -gainOf(pool);
    const key = sight.pools ? "UMBRAL.Change.Lose" : "UMBRAL.Change.Spent";
    if (lost > 0) lines.push(label(key, { amount: lost, pool: term("Pool", pool) }));
  }
  return lines;
}

/** The change as far as it took effect, unless the lines about pools and statuses tell of it. */
function effectOf(change: Change, { patch, ended }: Result): Change | false {
  const wrote = (path: string): boolean => patch.fields.some((field) => field.path === path);
  switch (change.kind) {
    case "damage":
    case "heal":
    case "lose":
    case "gain":
    case "end":
      return false;
    case "amend":
    case "countdown":
      return patch.causes.some(({ status, to }) => status === change.status && to?.id === change.causeId) && change;
    case "tally":
      return wrote(`tallies.${change.tally}`) && change;
    case "use":
    case "throw":
    case "pickUp":
    case "break":
    case "receive":
    case "release":
      return patch.items.some(({ item }) => item === change.item) && change;
    case "nourish": {
      const { status, lacking, meal } = NOURISHMENT[change.need];
      return (ended.includes(status) || wrote(`timers.${lacking}`) || wrote(`timers.${meal}`)) && change;
    }
    case "draw":
    case "store": {
      const moved = movementOf(patch, `stores.${change.store}`);
      const amount = change.kind === "draw" ? -moved : moved;
      return amount > 0 && { ...change, amount };
    }
    case "join":
    case "leave":
      return wrote("members") && change;
    case "encamp":
      return !!change.land && change;
    case "bear":
      return change;
    // The numbers tell of these.
    case "prestige":
    case "improve":
      return false;
    default:
      return !isBlank(patch) && change;
  }
}

/** The statuses that came and went, and those that stay although a cause of theirs came or went. */
export function describeStatuses({ changes, patch, began, ended, kept }: Result): Label[] {
  const line = (key: string, status: StatusId): Label => {
    const details = changes.map((one) => (one.kind === "gain" && one.status === status ? detailsOf(one) : ""));
    const name = term("Status", status);
    const shown = details.find(Boolean);
    return label(key, { status: shown ? label("UMBRAL.Format.Aside", { name, details: shown }) : name });
  };
  // A status may be a module's, and that module switched off since.
  const [came, went] = [began.filter(isStatus), ended.filter(isStatus)];
  const deaths = came.filter((status) => STATUSES[status].lifeless);
  if (deaths.length) return deaths.map((status) => line("UMBRAL.Change.Gain", status));

  const aimedAt = changes.flatMap((change) => (change.kind === "gain" || change.kind === "end" ? change.status : []));
  const lostCause = patch.causes.filter(({ to }) => !to).map(({ status }) => status);
  const stayed = [...new Set([...aimedAt, ...(changes.length ? lostCause : [])])].filter(
    (status) => isStatus(status) && !came.includes(status) && !went.includes(status) && kept(status),
  );
  return [
    ...went.map((status) => label("UMBRAL.Change.End", { status: term("Status", status) })),
    ...came.map((status) => line("UMBRAL.Change.Gain", status)),
    ...stayed.map((status) => line("UMBRAL.Change.Still", status)),
  ];
}

/** Someone in two fires has the round counted on each, and the card tells of it once. */
function repeatsRound(change: Change, earlier: readonly Change[]): boolean {
  if (change.kind !== "amend" || !isStatus(change.status) || !STATUSES[change.status].ongoing) return false;
  return earlier.some((one) => (one.kind === "gain" || one.kind === "amend") && one.status === change.status);
}

/** Only the patch knows the level that a check against the cold left, and the Stamina that it took. */
function spelledOut(change: Change, patch: Patch): Change[] {
  if (change.kind !== "cold") return [change];
  const cause = patch.causes.find(({ status, to }) => status === "chilled" && to)?.to;
  const amount = -movementOf(patch, "stamina.value");
  const chill: Change = cause ? { kind: "gain", status: "chilled", cause } : { kind: "end", status: "chilled" };
  return amount > 0 ? [chill, { kind: "lose", pool: "stamina", amount }] : [chill];
}

export function describeResult(given: Result, sight: Sight): Label[] {
  const result = { ...given, changes: given.changes.flatMap((change) => spelledOut(change, given.patch)) };
  const effects = result.changes
    .filter((change, index, all) => !repeatsRound(change, all.slice(0, index)))
    .map((change) => effectOf(change, result))
    .filter((change) => change !== false);
  const others = effects.flatMap((change) => {
    if (change.kind !== "store" && change.kind !== "draw") return describeChange(change, true);
    // Several goods that come, or go, are told as one list.
    const goods = effects.filter((other): other is typeof change => other.kind === change.kind);
    if (goods.length === 1) return describeChange(change, true, result.changes);
    const key = change.kind === "store" ? "UMBRAL.Change.Store" : drawKey(change, result.changes);
    return change === goods[0] ? label(key, { goods: goodsList(goods) }) : [];
  });
  return [...poolLines(result, sight), ...others, ...describeStatuses(result)].map((line) =>
    agreeing(line, result.sex),
  );
}

const SHOWN: (readonly [string, Label])[] = [
  ...POOLS.map((id) => [`${id}.value`, term("Pool", id)] as const),
  ...STORES.map((id) => [`stores.${id}`, term("Field", id)] as const),
  ...MATERIALS.map((id) => [`stores.${id}`, term("Goods", id)] as const),
  ["sleep.debt", term("Field", "debt")],
  ["age", term("Field", "age")],
  ["prestige", term("Field", "prestige")],
  ...CHARACTERISTICS.map((id) => [`characteristics.${id}.value`, term("Characteristic", id)] as const),
];

/** What a patch does to the numbers on the sheet. */
export function describeNumbers({ fields }: Patch): Label[] {
  const skills = SKILLS.map((id) => [`skills.${id}.value`, term("Skill", id)] as const);
  return [...SHOWN, ...skills].flatMap(([shown, what]) =>
    fields
      .filter(({ path }) => path === shown)
      .map(({ from, to }) => label("UMBRAL.Change.Moves", { what, from: Number(from), to: Number(to) })),
  );
}

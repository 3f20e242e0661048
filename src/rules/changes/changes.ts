/** Rules return changes; they never write. The preview, the card and the writer all read the same list. */
import type { Child } from "../activities/child.ts";
import { healLocations } from "../body.ts";
import { inHand, type ItemState } from "../items.ts";
import type { Label } from "../label.ts";
import { poolMax, SKILL_MAX } from "../scores.ts";
import { type ActorState, draftOf, type Subject, type Tally, TIMERS, type TribeState } from "../state.ts";
import { causesOf, isLifeless, statusesWith } from "../statuses/active.ts";
import { addCause, amendCause, countDown, endCauses, type Occasion, runOut } from "../statuses/causes.ts";
import type { Cause, CauseDetails } from "../statuses/row.ts";
import type { NOURISHMENT } from "../statuses/states.ts";
import { isHarmful, isStatus, STATUSES, type StatusId } from "../statuses/table.ts";
import {
  type BodyLocation,
  keysOf,
  type Material,
  type Pool,
  POOLS,
  type Store,
  type Skill,
  SKILLS,
} from "../vocabulary.ts";
import { addToRow } from "./belongings.ts";
import { coldAsItLands } from "./chill.ts";
import { nourish } from "./nourish.ts";
import { reel } from "./reel.ts";
import { poolsBefore, react, settle } from "./settle.ts";

/** A GM's correction to a card's amount leaves `exact` damage and healing alone. */
export type Change =
  /** `stuns` and `confuses` count only if the amount, as it lands, reaches the victim's Constitution. */
  | { kind: "damage"; amount: number; locations?: BodyLocation[]; stuns?: boolean; confuses?: boolean; exact?: boolean }
  /** Stamina, unless it names another pool. */
  | { kind: "heal"; amount: number; pool?: Pool; exact?: boolean }
  /** An `exact` loss is never multiplied. */
  | { kind: "lose"; pool: Pool; amount: number; exact?: boolean }
  /** With `instead`, that other status turns into this one, and nothing happens to someone who lacks it. */
  | { kind: "gain"; status: StatusId; cause?: CauseDetails; instead?: StatusId }
  /** With `leaving`, the status leaves behind whatever its row says. */
  | { kind: "end"; status: StatusId; causeId?: string; leaving?: boolean }
  | { kind: "amend"; status: StatusId; causeId: string; cause: CauseDetails; helps?: boolean }
  | { kind: "countdown"; status: StatusId; causeId: string }
  | { kind: "tally"; tally: Tally; add?: number; set?: number; helps?: boolean }
  | { kind: "use"; item: string; name: string }
  /** One of a weapon's quantity leaves the hand. */
  | { kind: "throw"; item: string; name: string }
  /** All of them come back. */
  | { kind: "pickUp"; item: string; name: string }
  | { kind: "nourish"; need: keyof typeof NOURISHMENT }
  /** A check against the cold moves the chill a level from wherever it is. `faces` are the Stamina dice rolled for it. */
  | { kind: "cold"; resisted: boolean; faces: number[] }
  | { kind: "recover" }
  /** A carcass is used up. A creature that was only beaten dies of it. */
  | { kind: "butcher" }
  /** For a tribe: so many person-days, hides or bones come out of a store that is counted. */
  | { kind: "draw"; store: Store | Material; amount: number }
  /** For a tribe: so much goes into one. A store that nobody counts stays blank. `kill` names a great one. */
  | { kind: "store"; store: Store | Material; amount: number; kill?: string }
  /** For a tribe: these UUIDs become members, or cease to be. */
  | { kind: "join"; members: string[] }
  | { kind: "leave"; members: string[] }
  /** For a tribe: it is on this land, and has camped there for so many days. */
  | { kind: "encamp"; land: TribeState["stats"]["land"]; days: number }
  /** A thing comes into being from `source`, the JSON of an item's data. The ledger fills in `item`, the row that it went to. */
  | { kind: "receive"; name: string; source: string; count: number; item?: string }
  /** So many leave a row, which is deleted once it is empty. Undo makes it again from `source`. */
  | { kind: "release"; name: string; source: string; count: number; item: string }
  | { kind: "break"; item: string; name: string; broken: boolean }
  | { kind: "prestige"; amount: number; reason: Label }
  /** A skill rises by 1. */
  | { kind: "improve"; skill: Skill }
  /** The spouse's entry on the same card is its other end. */
  | { kind: "wed"; spouse: { uuid: string; name: string } }
  /** For the mother's tribe, which the child joins, or else for her. The writer makes the actor. */
  | { kind: "bear"; child: Child };

export const MAX_AMOUNT = 2_000_000;
export const MAX_PRESTIGE = 999;
/** How many awards a sheet remembers. */
export const HONOURS_KEPT = 5;

function lose(draft: ActorState, pool: Pool, amount: number, exact = false): void {
  const points = draft.stats[pool];
  if (pool !== "magic") {
    points.value -= pool === "effort" && !exact ? amount * 2 ** statusesWith(draft, "deprives").length : amount;
    return;
  }
  const paid = Math.min(amount, Math.max(0, points.value));
  points.value -= paid;
  lose(draft, "effort", amount - paid);
}

/** The Effort that spending so much Magic would really take. */
export function effortSpilled(state: ActorState, magic: number): number {
  const draft = draftOf(state);
  lose(draft, "magic", magic);
  return state.stats.effort.value - draft.stats.effort.value;
}

function editItem(draft: Subject, id: string, edit: (item: ItemState) => ItemState): void {
  draft.items = draft.items.map((item) => (item.id === id ? edit(item) : item));
}

function recover(draft: ActorState): void {
  const { stats } = draft;
  for (const status of keysOf(draft.causes)) if (isHarmful(status)) endCauses(draft, status);
  for (const pool of POOLS) stats[pool].value = poolMax(draft, pool);
  stats.sleep.debt = stats.tallies.drinks = stats.tallies.drugs = stats.tallies.butchered = 0;
  healLocations(draft, Infinity);
  for (const timer of TIMERS) stats.timers[timer] = 0;
}

function honour({ stats }: ActorState, { amount, reason }: Extract<Change, { kind: "prestige" }>): void {
  stats.prestige = Math.max(-MAX_PRESTIGE, Math.min(MAX_PRESTIGE, stats.prestige + amount));
  stats.honours = [...stats.honours, JSON.stringify({ amount, reason })].slice(-HONOURS_KEPT);
}

function improve({ stats }: ActorState, id: Skill): void {
  if (!SKILLS.includes(id)) return;
  stats.skills[id].value = Math.min(SKILL_MAX.practice, stats.skills[id].value + 1);
}

function moveThings(draft: Subject, change: Change): void {
  if (change.kind === "receive") addToRow(draft, change.item ?? "", change.count);
  if (change.kind === "release") addToRow(draft, change.item, -change.count);
}

function applyChange(draft: ActorState, change: Change, occasion: Occasion): void {
  switch (change.kind) {
    case "damage":
      for (const location of new Set(change.locations)) draft.stats.harm[location] += change.amount;
      reel(draft, change, occasion);
      return lose(draft, "stamina", change.amount);
    case "heal":
      // Effort does not come back to somebody who is going without.
      if (change.pool !== "effort" || !statusesWith(draft, "deprives").length)
        draft.stats[change.pool ?? "stamina"].value += change.amount;
      return;
    case "lose":
      return lose(draft, change.pool, change.amount, change.exact);
    case "gain":
      if (change.instead && !causesOf(draft, change.instead).length) return;
      if (change.instead) endCauses(draft, change.instead);
      return addCause(draft, change.status, change.cause ?? {}, occasion);
    case "end": {
      const which = ({ id }: Cause): boolean => id === (change.causeId ?? id);
      return change.leaving
        ? runOut(draft, change.status, which, occasion, true)
        : endCauses(draft, change.status, which);
    }
    case "amend":
      return amendCause(draft, change.status, change.causeId, change.cause);
    case "countdown":
      return countDown(draft, change.status, change.causeId, occasion);
    case "tally":
      draft.stats.tallies[change.tally] = (change.set ?? draft.stats.tallies[change.tally]) + (change.add ?? 0);
      return;
    case "use":
      return editItem(draft, change.item, (item) =>
        "quantity" in item ? { ...item, quantity: Math.max(0, item.quantity - 1) } : item,
      );
    case "break":
      return editItem(draft, change.item, (item) =>
        item.type === "weapon" ? { ...item, broken: change.broken } : item,
      );
    case "throw":
      return editItem(draft, change.item, (item) =>
        item.type === "weapon" && inHand(item) ? { ...item, thrown: item.thrown + 1 } : item,
      );
    case "pickUp":
      return editItem(draft, change.item, (item) => (item.type === "weapon" ? { ...item, thrown: 0 } : item));
    case "nourish":
      return nourish(draft, change.need);
    case "cold":
      return coldAsItLands(draft, change, occasion).forEach((part) => applyChange(draft, part, occasion));
    case "recover":
      return recover(draft);
    case "butcher":
      draft.stats.tallies.butchered = 1;
      return isLifeless(draft) ? undefined : addCause(draft, "dead", { source: "butchered" }, occasion);
    case "prestige":
      return honour(draft, change);
    case "improve":
      return improve(draft, change.skill);
    case "wed":
      draft.stats.family.spouse = change.spouse.uuid;
      return;
    default:
      return moveThings(draft, change);
  }
}

export function applyToTribe(draft: TribeState, changes: readonly Change[]): void {
  const { stats } = draft;
  for (const change of changes) {
    if (change.kind === "draw" || change.kind === "store") {
      const [stock, by] = [stats.stores[change.store], change.kind === "draw" ? -change.amount : change.amount];
      if (stock !== null) stats.stores[change.store] = Math.max(0, stock + by);
    } else if (change.kind === "join") stats.members = [...new Set([...stats.members, ...change.members])];
    else if (change.kind === "bear") stats.members = [...new Set([...stats.members, change.child.uuid])];
    else if (change.kind === "leave") stats.members = stats.members.filter((uuid) => !change.members.includes(uuid));
    else if (change.kind === "encamp") {
      stats.land = change.land;
      stats.camp = { ...stats.camp, days: change.days, moving: 0 };
    } else moveThings(draft, change);
  }
}

export function applyChanges(draft: ActorState, changes: readonly Change[], occasion: Occasion): void {
  for (const change of changes) {
    const before = poolsBefore(draft);
    applyChange(draft, change, occasion);
    react(draft, before, occasion);
  }
  settle(draft, occasion);
}

/** A change to a status does nothing while the module that added the status is switched off. */
export function isPlayable(change: Change): boolean {
  return !("status" in change) || isStatus(change.status);
}

/** Whoever joins or leaves a tribe by these changes. */
export function moversIn(changes: readonly Change[]): string[] {
  return changes.flatMap((change) => ("members" in change ? change.members : []));
}

/** It makes something out of nothing, or its Undo does, so a player's card must prove it whoever applies it. */
export function isGrant({ kind }: Change): boolean {
  return ["store", "receive", "release", "bear", "wed"].includes(kind);
}

/** What somebody's own work may do to their tribe's stores, or to a carcass, although their player owns neither. */
export function isLabour(change: Change): boolean {
  return isGrant(change) || change.kind === "draw" || change.kind === "butcher";
}

/** Help is all that a player may apply to somebody else's actor. */
export function isHelp(change: Change): boolean {
  if (change.kind === "gain") return !!STATUSES[change.status].boon;
  if (change.kind === "end") return isHarmful(change.status);
  return (
    change.kind === "heal" ||
    change.kind === "nourish" ||
    change.kind === "draw" ||
    (change.kind === "break" && !change.broken) ||
    ((change.kind === "amend" || change.kind === "tally") && !!change.helps)
  );
}

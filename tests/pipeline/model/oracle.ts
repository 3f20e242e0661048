// The world as it should be: plain states, and a list of events played on them by the rules alone. It has no ledger.
import { rowFrom } from "../../../src/rules/changes/belongings.ts";

import { applyChanges, applyToTribe } from "../../../src/rules/changes/changes.ts";
import { poolsBefore, react, settle } from "../../../src/rules/changes/settle.ts";
import { resultOf } from "../../../src/rules/ledger/living.ts";
import { draftOf } from "../../../src/rules/state.ts";
import { addCause, endCauses } from "../../../src/rules/statuses/causes.ts";
import { shiftChanges, shiftDates } from "../../../src/rules/time/dates.ts";
import { passage } from "../../../src/rules/time/passage.ts";
import { lardersOf } from "../../../src/rules/time/rations.ts";
import { DAY } from "../support/index.ts";

export class Oracle {
  now: number;
  states;
  /** By card, how much it asked of a store or a row that was not there. The rules stop at 0, which would hide it. */
  lacked = new Map<string, number>();

  /** `world` gives the calendar, a newborn's clothes, and the dice that are thrown out of sight. */
  constructor(
    start,
    readonly world,
  ) {
    this.now = start.now;
    this.states = new Map(start.states.map((state) => [state.uuid, draftOf(state)]));
  }

  occasion(id: string) {
    return { id, now: this.now, die: (faces) => this.world.die(faces) };
  }

  /** A card's entries as they were rolled, at whatever time it is now. */
  card({ card, entries, time, birthday }) {
    for (const { id, actor, changes } of entries) {
      const state = this.states.get(actor);
      // A child whose birth has been undone.
      if (!state) continue;
      for (const { kind, child } of changes)
        if (kind === "bear")
          this.states.set(child.uuid, {
            ...this.world.newborn(child, { now: this.now, birthday }),
            driven: state.type === "tribe",
          });
      for (const { kind, source, item } of changes)
        if (kind === "receive" && !state.items.some((row) => row.id === item)) state.items.push(rowFrom(source, item));
      for (const { kind, store, amount, item, count } of changes) {
        const held = () => state.items.find(({ id }) => id === item)?.quantity ?? 0;
        const lack =
          kind === "draw" ? amount - (state.stats.stores[store] ?? amount) : kind === "release" ? count - held() : 0;
        if (lack > 0) this.lacked.set(card, (this.lacked.get(card) ?? 0) + lack);
      }
      if (state.type === "tribe") applyToTribe(state, changes);
      else applyChanges(state, shiftChanges(changes, this.now - time), this.occasion(`${card}-${id}`));
    }
  }

  edit({ actor, id, change }) {
    const state = this.states.get(actor);
    if (state.type === "tribe") return change(state);
    const before = poolsBefore(state);
    change(state, this.occasion(id));
    react(state, before, this.occasion(id));
    settle(state, this.occasion(id));
  }

  handover({ from, to, name, count: asked }) {
    const [giver, receiver] = [from, to].map((uuid) => this.states.get(uuid));
    const item = giver.items.find(({ id }) => id === name.from);
    // What was never made cannot have been given.
    const count = Math.min(asked, item?.quantity ?? 0);
    if (!count) return;
    const moved = (state, id, by) =>
      state.items.map((one) => (one.id === id ? { ...one, quantity: one.quantity + by } : one));
    giver.items = moved(giver, name.from, -count);
    const stack = receiver.items.find(({ id }) => id === name.to);
    if (!stack) receiver.items.push({ ...item, id: name.to, quantity: 0 });
    receiver.items = moved(receiver, name.to, count).map((one) =>
      one.id === name.to ? { ...one, broken: item.broken } : one,
    );
  }

  /** A land's day needs a card. One that falls in a mere tick, which only an Undo brings about, waits for the next. */
  time({ span, card }) {
    const all = [...this.states.values()];
    const tribes = all.filter(({ type }) => type === "tribe");
    const larders = lardersOf(
      tribes.map(({ stats }) => stats),
      this.now,
    );
    const lives = all
      .filter(({ type }) => type !== "tribe")
      .map((draft) => ({ draft, world: this.world, log: [], stretches: [] }));
    const world = { ...this.world, almanac: card && this.world.almanac };
    const camps = larders.map((larder, index) => ({ draft: tribes[index], larder, world, log: [], days: [] }));
    const { now } = resultOf(passage(lives, larders, this.now, [span], camps));
    for (const { draft, larder } of camps.filter(({ larder }) => !larder.landed)) {
      Object.assign(draft.stats.stores, { food: larder.food, water: larder.water });
      draft.stats.livedUntil = larder.dayStart;
    }
    for (const { draft } of lives) this.states.set(draft.uuid, draft);
    if (span.doing === "sleep") for (const uuid of span.actors) endCauses(this.states.get(uuid), "asleep");
    this.now = now;
  }

  date({ seconds }) {
    for (const state of this.states.values()) shiftDates(state, seconds, true);
    this.now += seconds;
  }
}

/** What a click on the token HUD does. Its duration is rolled once, by the scores of that moment, and keeps its length. */
export function toggled(status, on, id) {
  let rolled;
  return (state, occasion) => {
    if (!on) return void Reflect.deleteProperty(state.causes, status);
    if (state.causes[status]) return;
    const until = rolled?.until && { until: occasion.now + rolled.until - rolled.since };
    addCause(state, status, { ...until, ...(rolled?.turns && { turns: rolled.turns }) }, { ...occasion, id });
    rolled ??= { ...state.causes[status][0] };
  };
}

/** The births and deaths that a chronicle must hold, by UUID. */
export function milestonesOf({ states }) {
  const members = [...states.values()].flatMap(({ stats }) => stats.members ?? []);
  return members
    .map((uuid) => states.get(uuid))
    .flatMap(({ uuid, stats, causes }) => [
      stats.growth.stamina && `birth ${uuid}`,
      (causes.dead ?? causes.dying) && `death ${uuid}`,
    ])
    .filter(Boolean)
    .sort();
}

/** A world without what means nothing: ids, the order of lists, and dates that no rule reads. */
export function essenceOf({ now, states }) {
  const sorted = (list) => list.map((one) => JSON.stringify(one, Object.keys(one).sort())).sort();
  const one = ({ type, driven, stats: { livedUntil, ...stats }, causes, items }) => ({
    stats,
    lag: type === "tribe" ? (((now - livedUntil) % DAY) + DAY) % DAY : driven ? now - livedUntil : 0,
    causes: sorted(
      Object.entries(causes).flatMap(([status, list]) =>
        list.map(({ id, since, ...cause }) => ({ status, ...cause, ...((cause.until ?? cause.turns) && { since }) })),
      ),
    ),
    items: sorted(
      items.filter(({ quantity }) => quantity).map(({ name, quantity, broken }) => ({ name, quantity, broken })),
    ),
  });
  return {
    now,
    states: Object.fromEntries(
      [...states.values()].map((state) => [state.stats.growth?.stamina ? state.uuid : state.name, one(state)]),
    ),
  };
}

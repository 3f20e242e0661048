/** A tribe that lives through the clock's own `passage`, with seeded dice and weather. Day 0 is the first of spring. */
import { BUTCHERING, SHARE } from "../../../src/rules/activities/butcher.ts";
import { applyToTribe } from "../../../src/rules/changes/changes.ts";
import { throwFormula } from "../../../src/rules/dice.ts";
import { grade } from "../../../src/rules/outcome.ts";
import { type ActorState, draftOf, type TribeState } from "../../../src/rules/state.ts";
import { isLifeless } from "../../../src/rules/statuses/active.ts";
import type { DayRecord } from "../../../src/rules/time/day.ts";
import type { World } from "../../../src/rules/time/live.ts";
import { passage } from "../../../src/rules/time/passage.ts";
import { lardersOf } from "../../../src/rules/time/rations.ts";
import { spanOf } from "../../../src/rules/time/span.ts";
import { DAY, type Season, SEASONS } from "../../../src/rules/vocabulary.ts";
import { reckonDay } from "../../../src/rules/year/day.ts";
import { planFor } from "../../../src/rules/year/roll.ts";
import { weatherOn } from "../../../src/rules/year/weather.ts";
import { Stage } from "../stage.ts";

export const YEAR_DAYS = 365;
const SEASON_DAYS = YEAR_DAYS / SEASONS.length;

/** The day on which a season begins, or by which this share of it has gone. */
export function dayIn(season: Season, share = 0): number {
  return Math.ceil((SEASONS.indexOf(season) + share) * SEASON_DAYS);
}

export const LATE_AUTUMN = dayIn("autumn", 5 / 6);
export const FIRST_STORES = { food: 30, water: 36 };

function worldOf(seed: string): World {
  const year = YEAR_DAYS * DAY;
  const seasonAt = (time: number): Season => SEASONS.findLast((id) => (time % year) / DAY >= dayIn(id)) ?? "spring";
  return {
    die: new Stage(seed).die,
    nextBirthday: (day, time) => (Math.floor((time - (day - 1) * DAY) / year) + 1) * year + (day - 1) * DAY,
    almanac: {
      seasonAt,
      weatherAt: (time, land) => weatherOn({ seed, day: Math.floor(time / DAY), season: seasonAt(time), land }),
      endDay: (day) => reckonDay({ ...day, birthday: (day.index % YEAR_DAYS) + 1 }),
    },
  };
}

export interface Start {
  people: readonly ActorState[];
  stores: Record<"food" | "water", number | null>;
  day?: number;
  movesWhenTired?: boolean;
}

export class Band {
  readonly people: ActorState[];
  readonly days: DayRecord[] = [];
  private readonly tribe: TribeState;
  private readonly world: World;
  private now: number;

  constructor(seed: string, { people, stores, day = 0, movesWhenTired = false }: Start) {
    this.now = day * DAY;
    this.world = worldOf(seed);
    this.people = people.map((one) => draftOf({ ...one, driven: true, stats: { ...one.stats, livedUntil: this.now } }));
    // They are as old as they would be had they lived from spring, since a child of 6 faces the cold alone.
    for (const { stats } of this.people) if (stats.birthday <= day) stats.age++;
    const stats: TribeState["stats"] = {
      stores: { hides: 0, bone: 0, ...stores },
      members: people.map(({ uuid }) => uuid),
      land: "valley",
      camp: { days: 0, moving: 0, movesWhenTired },
      history: [],
      partyOf: "",
      meetings: "",
      livedUntil: this.now,
    };
    this.tribe = { uuid: "tribe", name: "Tribe", type: "tribe", stats, causes: {}, items: [] };
  }

  get living(): ActorState[] {
    return this.people.filter((one) => !isLifeless(one));
  }

  get dead(): number {
    return this.people.length - this.living.length;
  }

  /** Those who are `wandering` have no camp, and so neither fire nor shelter. */
  liveUntil(day: number, { wandering = false } = {}): this {
    const { tribe, world, days, now } = this;
    const lives = this.people.map((draft) => ({ draft, world, log: [], stretches: [] }));
    const larders = lardersOf([tribe.stats], now);
    const camps = larders.map((larder) => ({ draft: tribe, larder, world, log: [], days }));
    const span = { ...spanOf(day * DAY - now), actors: wandering ? tribe.stats.members : [] };
    for (const reached of passage(lives, larders, now, [span], camps)) this.now = reached;
    this.people.push(...lives.slice(this.people.length).map(({ draft }) => draft));
    return this;
  }

  /** The best hand at it rolls, and only the meat is kept. */
  butcher(kill: ActorState): this {
    const plans = this.living.map((one) => planFor(one, { skill: "crafting" }));
    const bonus = Math.max(...plans.map((plan) => plan.bonus));
    const thrown = throwFormula(`2d6+${bonus}`, (faces) => this.world.die(faces, this.now));
    const amount = Math.round(kill.stats.yield.food * SHARE[grade(thrown, BUTCHERING.ud)]);
    applyToTribe(this.tribe, [{ kind: "store", store: "food", amount }]);
    return this;
  }
}

/** A day on the trail: the march, the evening's fire and shelters, and the watch. All of it is house ruling. */
import { FIRE, SHELTER, shelterBonus } from "../activities/camp.ts";
import { type CheckSpec, meanOf } from "../checks/check.ts";
import { gain } from "../deeds/ways.ts";
import { label, type Label } from "../label.ts";
import { odds } from "../odds.ts";
import { type CatastropheRule, type Outcome, succeeded, UD } from "../outcome.ts";
import type { ActorState } from "../state.ts";
import { forbiddenBy, isLifeless } from "../statuses/active.ts";
import type { Day, DayRecord, Member, Stop } from "../time/day.ts";
import { logNotable } from "../time/process.ts";
import { CHILD_AGE } from "../time/rations.ts";
import type { Journey, Span } from "../time/span.ts";
import { DAY, type Land, type Season } from "../vocabulary.ts";
import type { Cover, Covers } from "./night.ts";
import { planFor, rollCheck, undergo } from "./roll.ts";
import { FRESH_LAND_KM, LAND_TABLE, WEATHER_TABLE, WORKING_AGE } from "./tables.ts";
import { weatherOdds } from "./weather.ts";

export const MOST_KM = 2000;
/** One day in so many brings a meeting. */
export const MEETING_DIE = 6;

export const GUIDING: CheckSpec = { skill: "orientation" };
const WATCHING: CheckSpec = { skill: "notice" };
const LIGHTING: CheckSpec = { skill: "firemaking", tags: ["activity.fire"] };
const BUILDING: CheckSpec = { skill: "shelter", tags: ["activity.shelter"] };

/** The share of a day's way that the guide's roll makes. */
const PROGRESS: Record<Outcome, number> = { catastrophe: 0, failure: 0.5, success: 1, brilliant: 1, critical: 1 };

/** The surprise of a meeting is over long before the next day's march. */
function canAct(state: ActorState): boolean {
  const causes = { ...state.causes };
  delete causes.surprised;
  return !forbiddenBy({ ...state, causes }, "act");
}

/** Those who can guide, build and watch. Children do it only when no adult can. */
export function handsAmong(travellers: readonly ActorState[]): ActorState[] {
  const able = travellers.filter((one) => one.type === "character" && !isLifeless(one) && canAct(one));
  const from = (age: number): ActorState[] => able.filter(({ stats }) => stats.age >= age);
  return from(CHILD_AGE).length ? from(CHILD_AGE) : from(WORKING_AGE);
}

export function chancesOf(state: ActorState, spec: CheckSpec, rule: CatastropheRule): Record<Outcome, number> {
  const { dice, bonus, udShift } = planFor(state, spec);
  return odds({ dice, bonus, ud: UD.usual + udShift }, rule);
}

export function bestFirst(hands: readonly ActorState[], spec: CheckSpec): ActorState[] {
  const ranked = hands.map((state) => ({ state, mean: meanOf(planFor(state, spec)) }));
  return ranked.sort((a, b) => b.mean - a.mean).map(({ state }) => state);
}

export function fewestDays(km: number, land: Land): number {
  return Math.ceil(km / LAND_TABLE[land].km);
}

/** No run of bad rolls and blizzards makes a journey last so long. */
function mostDays(km: number, land: Land): number {
  return 10 * fewestDays(km, land) + 30;
}

/** The day by which three such journeys in four have arrived, in this season's weather. */
export function likelyDays(km: number, land: Land, season: Season, guiding: Record<Outcome, number>): number {
  const walks = 1 - weatherOdds(season, land).blizzard;
  const half = walks * guiding.failure;
  const whole = walks * (1 - guiding.failure - guiding.catastrophe);
  // The chance of being still on the way, with so many half days' marches behind.
  let behind = Array.from({ length: fewestDays(2 * km, land) }, (_, halves): number => (halves ? 0 : 1));
  let days = 0;
  for (; days < mostDays(km, land) && behind.reduce((a, b) => a + b, 0) > 1 / 4; days++)
    behind = behind.map(
      (stays, at, all) => stays * (1 - half - whole) + (all[at - 1] ?? 0) * half + (all[at - 2] ?? 0) * whole,
    );
  return days;
}

/** The rest of a journey, for those who are on it now. Someone who has nobody to share the watch does not sleep. */
export function spanOfJourney(journey: Journey, land: Land, travellers: readonly ActorState[]): Span {
  const hands = handsAmong(travellers);
  const lacking = (need: "food" | "water" | "sleep"): string[] =>
    travellers
      .filter((one) => one.stats.without[need] || (need === "sleep" && hands.length === 1 && hands[0] === one))
      .map(({ uuid }) => uuid);
  return {
    seconds: mostDays(journey.km - journey.done, land) * DAY,
    doing: "travel",
    actors: travellers.map(({ uuid }) => uuid),
    without: { food: lacking("food"), water: lacking("water"), sleep: lacking("sleep") },
    stopEarly: true,
    journey,
  };
}

function ranked(hands: readonly Member[], spec: CheckSpec): Member[] {
  const drafts = hands.map(({ draft }) => draft);
  return bestFirst(drafts, spec).flatMap((state) => hands.filter(({ draft }) => draft === state));
}

/** When the guide cannot go on, the best of the rest leads from then on. */
function guideAmong(hands: readonly Member[], journey: Journey): Member | undefined {
  const chosen = hands.find(({ draft }) => draft.uuid === journey.guide);
  const [guide] = chosen ? [chosen] : ranked(hands, GUIDING);
  if (guide && !chosen) {
    journey.guide = guide.draft.uuid;
    logNotable(guide.arrival, label("UMBRAL.Journey.TakesOver"));
  }
  return guide;
}

function march(day: Day, journey: Journey, hands: readonly Member[]): number {
  const guide = WEATHER_TABLE[day.weather].halts ? undefined : guideAmong(hands, journey);
  const way = guide ? LAND_TABLE[day.land].km * PROGRESS[rollCheck(guide, day, GUIDING)] : 0;
  const before = journey.done;
  journey.done = Math.min(journey.km, before + way);
  return journey.done - before;
}

/** One fire warms everybody. Each shelter has room for a few, and the best builders take one each. */
function makeCamp(day: Day, hands: readonly Member[]): Covers {
  const [lighter] = ranked(hands, LIGHTING);
  const fire = lighter && succeeded(rollCheck(lighter, day, LIGHTING)) ? FIRE.bonus : 0;
  const builders = ranked(hands, BUILDING);
  const covers = new Map<string, Cover>();
  for (let hut = 0; hut * SHELTER.roomFor < day.members.length; hut++) {
    const builder = builders[hut % builders.length];
    const shelter = builder ? shelterBonus(rollCheck(builder, day, BUILDING)) : 0;
    for (const { draft } of day.members.slice(hut * SHELTER.roomFor, (hut + 1) * SHELTER.roomFor))
      covers.set(draft.uuid, { fire, shelter });
  }
  return covers;
}

/** A die says whose watch it is. With nobody awake, the travellers are caught. */
function meet(day: Day, hands: readonly Member[]): Stop {
  const watcher = hands[hands.length > 1 ? day.arrival.die(hands.length) - 1 : 0];
  const outcome = watcher && rollCheck(watcher, day, WATCHING);
  const caught = !succeeded(outcome);
  if (caught) for (const member of day.members) undergo(member, [gain("surprised", "ambush")]);
  const surprised = caught ? "travellers" : outcome === "success" ? "nobody" : "others";
  const verdict = watcher
    ? label(`UMBRAL.Meeting.Surprised.${surprised}`, { name: watcher.draft.name })
    : label("UMBRAL.Meeting.NoWatch");
  return stopOf(day, "meeting", verdict);
}

function stopOf({ tribe }: Day, why: Stop["why"], ...details: Label[]): Stop {
  return { why, actor: tribe.uuid, name: tribe.name, details };
}

/** Takes the place of a day in camp. It moves the journey on, and gives the night's cover and any reasons to stop. */
export function journeyDay(day: Day, journey: Journey, record: DayRecord): { covers: Covers; stops: Stop[] } {
  const able = handsAmong(day.members.map(({ draft }) => draft));
  const hands = day.members.filter(({ draft }) => able.includes(draft));
  const { stats } = day.tribe;
  record.km = march(day, journey, hands);
  const covers = makeCamp(day, hands);
  const stops = day.arrival.die(MEETING_DIE) === 1 ? [meet(day, hands)] : [];

  const isFresh = journey.done >= FRESH_LAND_KM;
  if (isFresh) stats.camp.days = stats.camp.moving = 0;
  if (journey.done >= journey.km) {
    stats.land = journey.land || day.land;
    record.moved = isFresh;
    stops.push(stopOf(day, "arrival"));
  }
  return { covers, stops };
}

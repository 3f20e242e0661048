/** The end of a ration day. In a tribe with a land, that is when the whole day is reckoned. */
import type { TribeState } from "../state.ts";
import { isLifeless } from "../statuses/active.ts";
import { DAY, STORES } from "../vocabulary.ts";
import type { DayRecord, Member, DayEnd } from "./day.ts";
import type { World } from "./live.ts";
import type { Happening } from "./log.ts";
import type { Life } from "./passage.ts";
import type { Arrival, Plan } from "./process.ts";
import type { Larder, Serving } from "./rations.ts";
import type { Journey } from "./span.ts";

/** A tribe while time passes. */
export interface Camp {
  draft: TribeState;
  larder: Larder;
  world: World;
  log: Happening[];
  /** Each day that has been reckoned. */
  days: DayRecord[];
}

/** A life, and how it is spending the present step. */
export interface Living {
  life: Life;
  draft: Life["draft"];
  plan: Plan | undefined;
}

export function drawRations(larder: Larder, { taken }: Serving): void {
  for (const store of STORES) larder[store] &&= larder[store] - taken[store];
}

function arrivalOf({ world, log }: Pick<Life, "world" | "log">, now: number): Arrival {
  return { id: `d${now}`, now, die: (faces) => world.die(faces, now), log };
}

/** Reckons the day that began at the larder's `dayStart`. A camp where nobody lived through any of it has no day. */
export function reckon(
  camp: Camp,
  serving: Serving,
  everyone: ReadonlyMap<string, Living>,
  journey: Journey | undefined,
): Pick<DayEnd, "stops" | "born"> {
  const { draft: tribe, larder, world } = camp;
  const { stores, land } = tribe.stats;
  const [start, now] = [larder.dayStart, larder.dayStart + DAY];
  const people = larder.members.flatMap((uuid) => everyone.get(uuid) ?? []);
  const characters = people.filter(({ draft }) => draft.type === "character");
  const members = characters.flatMap(({ life, draft, plan }): Member[] =>
    plan && !isLifeless(draft) ? [{ draft, plan, arrival: arrivalOf(life, now) }] : [],
  );
  if (!land || !(members.length || serving.taken.food || serving.taken.water)) return {};
  tribe.stats.livedUntil = now;
  // Ticks that are lived again have no card to tell of a day, or to take it back.
  if (!world.almanac) {
    tribe.stats.daysOwed = (tribe.stats.daysOwed ?? 0) + 1;
    return {};
  }

  // The dead too, who would have worked had their death been undone.
  for (const { life } of characters) life.reckoned = true;
  drawRations(larder, serving);
  for (const store of STORES) stores[store] = larder[store];
  const season = world.almanac.seasonAt(start);
  const { record, ...news } = world.almanac.endDay({
    tribe,
    land,
    members,
    index: start / DAY,
    season,
    endsSeason: world.almanac.seasonAt(now) !== season,
    findRelative: (uuid) => everyone.get(uuid ?? "")?.draft,
    weather: world.almanac.weatherAt(start, land),
    arrival: arrivalOf(camp, now),
    eaten: serving.taken,
    short: serving.short,
    journey: journey?.tribe === tribe.uuid ? journey : undefined,
  });
  for (const store of STORES) larder[store] = tribe.stats.stores[store];
  camp.days.push(record);
  larder.members.push(...(news.born ?? []).map(({ uuid }) => uuid));
  return news;
}

/** A day in camp, or on the way to the next one. */
import { FIRE, SHELTER } from "../activities/camp.ts";
import type { TribeState } from "../state.ts";
import type { Day, DayRecord } from "../time/day.ts";
import type { Season } from "../vocabulary.ts";
import { labour } from "./labour.ts";
import type { Covers } from "./night.ts";
import { MOVING_DAYS, tiredness, WEATHER_TABLE } from "./tables.ts";
import { taskDone } from "./work.ts";

type Camp = TribeState["stats"]["camp"];

/** Whether a tribe that moves when its land tires would set out on a day of this season. */
export function isTimeToMove({ days, moving, movesWhenTired }: Camp, season: Season): boolean {
  return movesWhenTired && !moving && season !== "winter" && tiredness(days) > 0;
}

/** Returns whether they have arrived. */
function moveOn(camp: Camp): boolean {
  camp.moving = Math.max(0, camp.moving - 1);
  if (!camp.moving) camp.days = 0;
  return !camp.moving;
}

/** Returns the night's cover. Those who were told to travel are away: they do no work, and sleep in the open. */
export function dayInCamp(day: Day, record: DayRecord): Covers {
  const { camp } = day.tribe.stats;
  const present = day.members.filter(({ plan }) => !plan.journey);
  if (!present.length) return new Map();

  const { halts } = WEATHER_TABLE[day.weather];
  if (!halts && isTimeToMove(camp, day.season)) camp.moving = MOVING_DAYS;
  if (camp.moving) {
    record.moved = !halts && moveOn(camp);
  } else {
    if (!halts) labour(present, day, record);
    camp.days++;
  }

  // A fire is fed in any weather, and is carried from one camp to the next.
  const kept = present.some(({ draft }) => taskDone(draft, day.season) === "camp");
  const cover = { fire: kept ? FIRE.bonus : 0, shelter: camp.moving ? 0 : SHELTER.bonus };
  return new Map(present.map(({ draft }) => [draft.uuid, cover]));
}

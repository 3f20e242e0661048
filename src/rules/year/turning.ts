/** What a day leaves in the chronicle, and what a season's last day brings. */
import { type Milestone, HARD_WINTER } from "../chronicle.ts";
import { fingerprint } from "../fingerprint.ts";
import type { Day, DayRecord } from "../time/day.ts";
import { DAY } from "../vocabulary.ts";
import { WEATHER_TABLE } from "./tables.ts";

/** Returns the winter's count on its last day. */
function countHardDays({ tribe: { stats }, season, endsSeason, weather, short }: Day): number {
  const isHard = short.food.length > 0 || WEATHER_TABLE[weather].halts;
  const days = season === "winter" ? (stats.hardDays ?? 0) + Number(isHard) : 0;
  stats.hardDays = endsSeason ? 0 : days;
  return endsSeason ? days : 0;
}

export function markDay(day: Day, { moved, milestones }: DayRecord): void {
  const { tribe, members, index, journey } = day;
  if (day.endsSeason) for (const { draft } of members) if (draft.played) draft.stats.tallies.practices++;
  // A party's comings and goings are not the tribe's.
  if (tribe.stats.partyOf) return;
  const mark = (kind: Milestone["kind"], details: Pick<Milestone, "count" | "text">): unknown =>
    milestones.push({
      id: `${kind} ${fingerprint(`${tribe.uuid} ${index} ${tribe.stats.stores.food}`)}`,
      kind,
      at: index * DAY,
      ...details,
    });
  if (moved) mark("move", journey ? { count: journey.km, text: tribe.stats.land } : {});
  const count = countHardDays(day);
  if (count >= HARD_WINTER) mark("winter", { count });
}

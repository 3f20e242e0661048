/** A land's day, reckoned at midnight for a tribe and its members together. The clock has served the rations already. */
import type { Day, DayEnd, DayRecord } from "../time/day.ts";
import { dayInCamp } from "./camp.ts";
import { familyDay } from "./family.ts";
import { journeyDay } from "./journey.ts";
import { passNight } from "./night.ts";
import { noteWeek, stock } from "./stores.ts";
import { markDay } from "./turning.ts";

function blankRecord({ index, season, endsSeason, weather, eaten, short }: Day): DayRecord {
  const brought = { food: 0, water: 0, hides: 0, bone: 0 };
  return {
    index,
    season,
    endsSeason,
    weather,
    eaten,
    short,
    brought,
    spoiled: 0,
    chilled: [],
    hurt: [],
    made: [],
    moved: false,
    km: 0,
    milestones: [],
  };
}

export function reckonDay(day: Day): DayEnd {
  const record = blankRecord(day);
  const { covers, stops } = day.journey
    ? journeyDay(day, day.journey, record)
    : { covers: dayInCamp(day, record), stops: [] };
  stock(day, record);
  record.chilled = passNight(day, covers);
  noteWeek(day);
  const born = familyDay(day, record);
  markDay(day, record);
  return { record, stops, born };
}

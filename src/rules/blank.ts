/** A being of whom nothing has been said, as the schema makes one. */
import { USUAL_STAMINA, SCORE, USUAL_MOVEMENT, poolMax } from "./scores.ts";
import { type Stats, TALLIES, TIMERS, TIES } from "./state.ts";
import { recordOf, POOLS, CHARACTERISTICS, SKILLS, LOCATIONS, NEEDS } from "./vocabulary.ts";

export function blankStats(): Stats {
  const stats: Stats = {
    ...recordOf(POOLS, () => ({ value: 0, max: USUAL_STAMINA })),
    characteristics: recordOf(CHARACTERISTICS, () => ({ value: SCORE.usual })),
    skills: recordOf(SKILLS, () => ({ value: 0 })),
    people: "sapiens",
    sex: "",
    age: 20,
    birthday: 1,
    prestige: 0,
    honours: [],
    family: recordOf(TIES, () => null),
    absentKin: recordOf(TIES, () => ""),
    wantsChildren: false,
    growth: { strength: 0, size: 0, constitution: 0, stamina: 0, age: 0 },
    protection: 0,
    movement: { ...USUAL_MOVEMENT },
    sleep: { debt: 0 },
    privation: { starved: false, wasting: false },
    task: "rest",
    making: { item: "", days: 0 },
    yield: { food: 0, hides: 0, bone: 0 },
    tallies: recordOf(TALLIES, () => 0),
    harm: recordOf(LOCATIONS, () => 0),
    without: recordOf(NEEDS, () => false),
    timers: recordOf(TIMERS, () => 0),
    livedUntil: 0,
  };
  fillPools(stats);
  return stats;
}

export function fillPools(stats: Stats): void {
  for (const pool of POOLS) stats[pool].value = stats[pool].max = poolMax({ stats, shifts: {} }, pool);
}

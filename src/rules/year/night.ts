/** The night's cold. */
import { type CheckSpec, meanOf } from "../checks/check.ts";
import { nightChanges } from "../hazards/chill.ts";
import { succeeded } from "../outcome.ts";
import type { ActorState } from "../state.ts";
import { causesOf, isLifeless } from "../statuses/active.ts";
import type { Day, Member } from "../time/day.ts";
import { CHILD_AGE } from "../time/rations.ts";
import { planFor, rollCheck, undergo } from "./roll.ts";
import { WEATHER_TABLE, WORKING_AGE } from "./tables.ts";

/** The bonuses that the place where somebody sleeps gives against the cold. */
export interface Cover {
  fire: number;
  shelter: number;
}

/** By the sleeper's UUID. Whoever is left out sleeps in the open. */
export type Covers = ReadonlyMap<string, Cover>;

/** Cover counts as one more cause of `warmed` and of `sheltered`, so it never adds to a fire or a hut of their own. */
export function underCover(state: ActorState, cover: Cover | undefined): ActorState {
  const causes = { ...state.causes };
  const cause = { id: "camp", source: "camp", since: 0 };
  if (cover?.fire) causes.warmed = [...causesOf(state, "warmed"), { ...cause, level: cover.fire }];
  if (cover?.shelter) causes.sheltered = [...causesOf(state, "sheltered"), { ...cause, level: cover.shelter }];
  return { ...state, causes };
}

/** Those who fail. A small child shares the result of the adult with the best chance, and rolls only if there is none. */
function failuresAmong(sleepers: readonly Member[], spec: CheckSpec, day: Day, covers: Covers): Set<Member> {
  const failures = new Set<Member>();
  const roll = (member: Member): number => {
    const plan = planFor(underCover(member.draft, covers.get(member.draft.uuid)), spec);
    if (!succeeded(rollCheck(member, day, spec, plan))) failures.add(member);
    return meanOf(plan);
  };
  const isSmall = ({ draft }: Member): boolean => draft.stats.age < WORKING_AGE;
  let best: { adult: Member; warmth: number } | undefined;
  for (const member of sleepers.filter((sleeper) => !isSmall(sleeper))) {
    const warmth = roll(member);
    if (member.draft.stats.age >= CHILD_AGE && warmth > (best?.warmth ?? -Infinity)) best = { adult: member, warmth };
  }
  for (const child of sleepers.filter(isSmall)) {
    if (!best) roll(child);
    else if (failures.has(best.adult)) failures.add(child);
  }
  return failures;
}

/** Returns the UUIDs of those whom the cold got the better of. */
export function passNight(day: Day, covers: Covers): string[] {
  const { ud } = WEATHER_TABLE[day.weather];
  const sleepers = day.members.filter(({ draft }) => !isLifeless(draft));
  const failures = ud === null ? new Set<Member>() : failuresAmong(sleepers, { skill: "cold", ud }, day, covers);
  for (const member of sleepers) {
    const { draft, arrival } = member;
    undergo(member, nightChanges(draft, !failures.has(member), arrival.die, arrival.now));
  }
  return sleepers.filter((member) => failures.has(member)).map(({ draft }) => draft.uuid);
}

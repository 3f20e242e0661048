/** Builders for living through time. */
import { draftOf } from "../../../src/rules/state.ts";
import { passage } from "../../../src/rules/time/passage.ts";
import { spanOf } from "../../../src/rules/time/span.ts";
import { scriptedDice } from "../support.ts";

export const HOUR = 3600;
export const DAY = 24 * HOUR;
export const YEAR = 365 * DAY;

export const world = (die, year = YEAR) => ({
  die,
  nextBirthday: (day, time) => (Math.floor((time - (day - 1) * DAY) / year) + 1) * year + (day - 1) * DAY,
});

export function span(states, seconds, doing = "travel", lacking = []) {
  const actors = states.map(({ uuid }) => uuid);
  const { without } = spanOf(seconds);
  for (const need of lacking) without[need] = actors;
  return { seconds, doing, actors, without };
}

/** The actors after a span. The larders are drawn down in place. */
export function pass(states, start, asked, { larders = [], die = () => 1 } = {}) {
  const lives = states.map((state) => ({
    draft: { ...draftOf(state), driven: true },
    world: world(die),
    log: [],
    stretches: [],
  }));
  Array.from(passage(lives, larders, start, [asked]));
  return lives.map(({ draft }) => draft);
}

/** One actor after spending so long. `faces` are every die in order, and all must be used. */
export function spend(state, doing, seconds, { without = [], faces = [] } = {}) {
  const { die, left } = scriptedDice(faces);
  const [lived] = pass([state], state.stats.livedUntil, span([state], seconds, doing, without), { die });
  if (left.length) throw new Error(`These faces were never rolled: ${left.join(", ")}.`);
  return lived;
}

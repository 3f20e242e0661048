/** A year in the valley, a winter's nights, and a generation. */
import { creatures } from "../../../packs/creatures.ts";
import type { ActorState } from "../../../src/rules/state.ts";
import { sum } from "../../../src/rules/vocabulary.ts";
import { castOf } from "../cast.ts";
import type { Case, Finding } from "../table.ts";
import { Band, dayIn, YEAR_DAYS, FIRST_STORES, LATE_AUTUMN } from "./band.ts";
import { liveGenerations } from "./generations.ts";
import { AVERAGE_ADULTS, READY_TRIBE, THE_TWELVE, wearing } from "./people.ts";

const RUNS = 200;
/** When it must be quick. Each winter case needs enough people for one death to decide nothing. */
const FEW = { years: 3, winters: 10, fortnights: 30, generations: 1 };

const LATE_WINTER = dayIn("winter", 1 / 2);
const FORTNIGHT = 14;

/** The mean of each measure over many runs, each with its own dice and weather. */
type Sampler = <K extends string>(run: (seed: string) => Record<K, number>) => (measure: K) => number;

function survival(name: string, target: string, find: (sample: Sampler) => Finding, few = FEW.years): Case {
  return {
    name,
    target,
    play(options) {
      const runs = options?.quick ? few : RUNS;
      return Promise.resolve(
        find((run) => {
          const results = Array.from({ length: runs }, (_, index) => run(`year ${index}`));
          return (measure) => sum(results.map((result) => result[measure])) / runs;
        }),
      );
    },
  };
}

function percent(share: number, decimals = 0): string {
  return `${(100 * share).toFixed(decimals)}%`;
}

/** A day is short when anybody at all goes without. */
function hungerOf(band: Band): Record<"short" | "late" | "never" | "dead", number> {
  const lean = band.liveUntil(YEAR_DAYS).days.filter(({ short }) => short.food.length);
  const late = lean.filter(({ index }) => index >= LATE_WINTER);
  return { short: lean.length, late: late.length, never: Number(!lean.length), dead: band.dead };
}

function yearOf(people: readonly ActorState[], movesWhenTired: boolean): (seed: string) => Band {
  return (seed) => new Band(seed, { people, stores: FIRST_STORES, movesWhenTired });
}

function shortage(mean: (measure: "short" | "dead") => number): string {
  return `on ${mean("short").toFixed(0)} days, and ${mean("dead").toFixed(1)} die`;
}

const staying = survival("The twelve never move camp", "Short of food on more than 60 days of the year", (sample) => {
  const mean = sample((seed) => hungerOf(yearOf(THE_TWELVE, false)(seed)));
  return { result: `Short ${shortage(mean)}`, holds: mean("short") > 60 };
});

const moving = survival("They move when the land tires", "Short on 10 to 30 days, in late winter", (sample) => {
  const mean = sample((seed) => hungerOf(yearOf(THE_TWELVE, true)(seed)));
  const late = mean("late") / mean("short");
  return {
    result: `Short ${shortage(mean)}; ${percent(late)} of those days are in winter's second half`,
    holds: mean("short") >= 10 && mean("short") <= 30 && late >= 0.9,
  };
});

function mammoth(): ActorState {
  const found = castOf(creatures).find(({ uuid }) => uuid === "woolly-mammoth");
  if (!found) throw new Error("The packs have no mammoth.");
  return found;
}

const feasting = survival("They also butcher a mammoth in late autumn", "Never short, in 9 years of 10", (sample) => {
  const mean = sample((seed) => hungerOf(yearOf(THE_TWELVE, true)(seed).liveUntil(LATE_AUTUMN).butcher(mammoth())));
  return {
    result: `Never short in ${percent(mean("never"))} of years, and ${mean("dead").toFixed(2)} die`,
    holds: mean("never") >= 0.9,
  };
});

const ready = survival(
  "The ready tribe, with its far better hunter",
  "Short on more than 30 days if it stays; fed in 9 years of 10 if it moves",
  (sample) => {
    const stays = sample((seed) => hungerOf(yearOf(READY_TRIBE, false)(seed)));
    const moves = sample((seed) => hungerOf(yearOf(READY_TRIBE, true)(seed)));
    return {
      result: `Staying, short ${shortage(stays)}. Moving, never short in ${percent(moves("never"))} of years`,
      holds: stays("short") > 30 && moves("never") >= 0.9,
    };
  },
);

/** The share who are dead by a day of winter, with all the food and water that they want. */
function frozen(sample: Sampler, people: readonly ActorState[], until: number, wandering: boolean): number {
  const start = { people, stores: { food: null, water: null }, day: dayIn("winter") };
  return (
    sample((seed) => ({ dead: new Band(seed, start).liveUntil(until, { wandering }).dead }))("dead") / people.length
  );
}

const naked = survival(
  "A winter with no clothes, fire or shelter",
  "Dead within two weeks, more often than not",
  (sample) => {
    const dead = (people: ActorState[]): number =>
      frozen(sample, wearing(people, []), dayIn("winter") + FORTNIGHT, true);
    const [average, hardy] = [dead(AVERAGE_ADULTS), dead(READY_TRIBE)];
    return {
      result: `${percent(average)} of average adults die, and ${percent(hardy)} of the ready tribe`,
      holds: average > 0.5,
    };
  },
  FEW.fortnights,
);

const clothed = survival(
  "A winter with tunic, leggings, fire and shelter",
  "Fewer than 1 in 100 die",
  (sample) => {
    const dead = (people: ActorState[]): number =>
      frozen(sample, wearing(people, ["hide-tunic", "fur-leggings"]), YEAR_DAYS, false);
    const [average, hardy] = [dead(AVERAGE_ADULTS), dead(READY_TRIBE)];
    return {
      result: `${percent(average, 2)} of average adults die, and ${percent(hardy, 2)} of the ready tribe`,
      holds: average < 0.01,
    };
  },
  FEW.winters,
);

const generations = survival(
  "The twelve over 25 years, with a mammoth each autumn and couples who want children",
  "Between 8 and 30 alive, in 8 runs of 10",
  (sample) => {
    const mean = sample((seed) => {
      const { living, people } = liveGenerations(seed, mammoth());
      const [alive, born] = [living.length, people.length - THE_TWELVE.length];
      return { alive, born, within: Number(alive >= 8 && alive <= 30), gone: Number(!alive) };
    });
    const lives = `${mean("born").toFixed(0)} are born and ${mean("alive").toFixed(0)} are alive`;
    return {
      result: `In ${percent(mean("within"))} of runs. On average ${lives}; ${percent(mean("gone"))} die out`,
      holds: mean("within") >= 0.8,
    };
  },
  FEW.generations,
);

export const SURVIVAL_CASES = [staying, moving, feasting, ready, naked, clothed, generations];

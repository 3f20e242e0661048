import { type CatastropheRule, forcedOutcome, type Outcome, outcomeOfTotal, OUTCOMES } from "./outcome.ts";
import { recordOf } from "./vocabulary.ts";

export type Odds = Record<Outcome, number>;

/** Throws that no outcome can tell apart. */
interface ThrowClass {
  pips: number;
  sixes: number;
  ones: number;
  ways: number;
}

function addDie(classes: Iterable<ThrowClass>): Iterable<ThrowClass> {
  const merged = new Map<string, ThrowClass>();
  for (const from of classes) {
    for (let face = 1; face <= 6; face++) {
      const pips = from.pips + face;
      const sixes = Math.min(2, from.sixes + Number(face === 6));
      const ones = from.ones + Number(face === 1);
      const key = `${pips} ${sixes} ${ones}`;
      merged.set(key, { pips, sixes, ones, ways: from.ways + (merged.get(key)?.ways ?? 0) });
    }
  }
  return merged.values();
}

/** The exact probability of each outcome. */
export function odds(check: { dice: number; bonus: number; ud: number }, rule: CatastropheRule = "pair"): Odds {
  let classes: Iterable<ThrowClass> = [{ pips: 0, sixes: 0, ones: 0, ways: 1 }];
  for (let die = 0; die < check.dice; die++) classes = addDie(classes);

  const counts = recordOf(OUTCOMES, () => 0);
  for (const { pips, sixes, ones, ways } of classes) {
    counts[forcedOutcome(sixes, ones, check.dice, rule) ?? outcomeOfTotal(pips + check.bonus, check.ud)] += ways;
  }
  return recordOf(OUTCOMES, (outcome) => counts[outcome] / 6 ** check.dice);
}

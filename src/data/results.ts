/** The schema of an item's results. Its own editor draws them, so they belong to no section. */
import {
  DURATION_UNITS,
  type Result,
  RESULT_ONS,
  RESULT_WHATS,
  RESULT_WHENS,
  resultOf,
} from "../rules/results/result.ts";
import type { StatusId } from "../rules/statuses/table.ts";
import { CHARACTERISTICS, POOLS, type Skill } from "../rules/vocabulary.ts";
import { type Agree, choice, type DataOf, group, list, text, whole } from "./fields.ts";

function resultSchema() {
  const { when, on, what, formula, pool, level, duration, resist } = resultOf();
  return {
    when: choice(RESULT_WHENS, when),
    on: choice(RESULT_ONS, on),
    what: choice(RESULT_WHATS, what),
    formula: text(formula),
    pool: choice(POOLS, pool),
    status: text<StatusId | "">(),
    level: whole(level),
    duration: group({ formula: text(), unit: choice(DURATION_UNITS, duration.unit) }),
    resist: group({ skill: text<Skill | "">(), characteristic: choice(CHARACTERISTICS, ""), ud: whole(resist.ud) }),
  };
}

export type ResultAgrees = Agree<DataOf<ReturnType<typeof resultSchema>>, Result>;

export function results() {
  return list(group(resultSchema()));
}

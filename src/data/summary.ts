/** The schema of what a card of passing time tells, for `parse`. */
import type { StatusId } from "../rules/statuses/table.ts";
import { STOPS } from "../rules/time/day.ts";
import { MATERIALS, recordOf, STORES, WEATHERS, SEASONS } from "../rules/vocabulary.ts";
import { flag, list } from "./fields.ts";
import { labelSchema } from "./label.ts";
import { anyText, id, number, oneOf, record } from "./parse.ts";

const counts = <Key extends string>(keys: readonly Key[]) => record(recordOf(keys, () => number()));
const tally = () => list(record({ of: anyText(), count: number() }));

function storySchema() {
  const goods = [...STORES, ...MATERIALS];
  return record(
    {
      tribe: id(),
      name: anyText(),
      weather: counts(WEATHERS),
      brought: counts(goods),
      stores: list(record({ of: oneOf(goods), from: number(), to: number() })),
      short: counts(STORES),
      ...recordOf(["eaten", "spoiled", "moves", "km"] as const, () => number()),
      ...recordOf(["chilled", "hurt", "made"] as const, tally),
    },
    { born: tally(), seasonEnd: record({ season: oneOf(SEASONS), count: number(), aged: tally(), died: tally() }) },
  );
}

export function summarySchema() {
  const happening = record({ at: number(), text: labelSchema() }, { notable: flag() });
  const chronicle = record({ actor: id(), happenings: list(happening), unresolved: list(id<StatusId>()) });
  const stop = record({ why: oneOf(STOPS), actor: id(), name: anyText() }, { details: list(labelSchema()) });
  return record(
    { seconds: number(), askedBy: anyText(), chronicles: list(chronicle) },
    {
      joined: list(record({ card: id(), seconds: number() })),
      stories: list(storySchema()),
      stops: list(stop),
      undone: flag(),
    },
  );
}

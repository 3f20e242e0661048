/** The schemas of a chronicle's milestones and of a child, for `parse`. */
import { MILESTONES, type Milestone } from "../rules/chronicle.ts";
import { SCORE } from "../rules/scores.ts";
import { LATEST_TIME, SEXES, PEOPLES, recordOf, CHARACTERISTICS } from "../rules/vocabulary.ts";
import { list, type Agree } from "./fields.ts";
import { number, oneOf, record, id, anyText, type Spelled, type Parsed, either, nothing } from "./parse.ts";

export function personSchema() {
  return record({ uuid: id(), name: anyText() });
}

export function milestoneSchema() {
  return record(
    { id: id(), kind: oneOf(MILESTONES), at: number({ min: -LATEST_TIME, max: LATEST_TIME }) },
    { people: list(personSchema()), count: number(), text: anyText() },
  );
}

export type MilestoneAgrees = Agree<Spelled<Parsed<typeof milestoneSchema>>, Spelled<Milestone>>;

export function childSchema() {
  return record({
    uuid: id(),
    name: id(),
    sex: oneOf<string>(SEXES),
    people: oneOf<string>(PEOPLES),
    mother: personSchema(),
    father: either(id<string>, nothing),
    scores: record({
      ...recordOf(CHARACTERISTICS, () => number({ integer: true, min: 1, max: SCORE.max })),
      stamina: number({ integer: true, min: 1 }),
    }),
  });
}

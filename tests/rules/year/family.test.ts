// Conceptions that nobody plays, and what a season's last day brings.
import { expect, test } from "vitest";
import { actor, statuses } from "../support.ts";
import { reckon } from "./day-support.ts";

function couple(hers = {}, his = {}) {
  const person = (name, spouse, stats) =>
    actor({
      name,
      stats: { wantsChildren: true, family: { mother: null, father: null, spouse: `Actor.${spouse}` }, ...stats },
    });
  return [person("Aila", "Orok", { sex: "female", ...hers }), person("Orok", "Aila", { sex: "male", ...his })];
}

const lastDay = (people, setting = {}) => ({
  endsSeason: true,
  birthday: 1,
  findRelative: (uuid) => people.find((one) => one.uuid === uuid),
  ...setting,
});

test.each([
  [[3, 3], "Actor.Orok"],
  [[3, 4], undefined],
])("a couple who roll %j conceive by %s", (faces, father) => {
  const people = couple();
  reckon(people, faces, lastDay(people));
  expect([people[0].causes.pregnant?.[0].father, statuses(people[1])]).toEqual([father, []]);
});

const SAME_MOTHER = (spouse) => ({ family: { mother: "Actor.Yaga", father: null, spouse } });

test.each([
  ["in the middle of a season", couple(), { endsSeason: false }],
  ["with family switched off", couple(), { birthday: undefined }],
  ["when he does not want to", couple({}, { wantsChildren: false }), {}],
  ["when she is 17", couple({ age: 17 }), {}],
  ["when he is 17", couple({}, { age: 17 }), {}],
  ["when she is 45", couple({ age: 45 }), {}],
  ["for two women", couple({}, { sex: "female" }), {}],
  ["when he is away", couple().slice(0, 1), {}],
  ["for siblings", couple(SAME_MOTHER("Actor.Orok"), SAME_MOTHER("Actor.Aila")), {}],
])("no die is thrown %s", (_when, people, setting) => {
  reckon(people, [], lastDay(people, setting));
  expect(people.flatMap(statuses)).toEqual([]);
});

test("only a player's character is owed practice", () => {
  const people = [actor({ name: "Aila", played: true }), actor({ name: "Orok" })];
  reckon(people, [], lastDay(people));
  expect(people.map(({ stats }) => stats.tallies.practices)).toEqual([1, 0]);
});

/** Who lives through the survival cases. */
import { characters } from "../../../packs/characters.ts";
import { blankStats, fillPools } from "../../../src/rules/blank.ts";
import { itemsOf } from "../../../src/rules/items.ts";
import { SCORE, USUAL_STAMINA } from "../../../src/rules/scores.ts";
import { type ActorState, draftOf } from "../../../src/rules/state.ts";
import { CHARACTERISTICS, isOneOf, recordOf, SKILL_CHARACTERISTIC, SKILLS } from "../../../src/rules/vocabulary.ts";
import { FOOD_TASKS, type FoodTask, TASK_TABLE } from "../../../src/rules/year/tables.ts";
import { castOf } from "../cast.ts";

/** As they come in the pack, where the players' own hunter and fisher are far better than most. */
export const READY_TRIBE = castOf(characters);

/** What each of the workers of an ordinary tribe adds to their roll, all told. */
const ORDINARY: Record<FoodTask, number[]> = { hunt: [2, 2, 1], fish: [1], gather: [1, 0, 0] };

function levelled(worker: ActorState): ActorState {
  const { task } = worker.stats;
  if (!isOneOf(FOOD_TASKS, task)) return worker;
  const bonus = ORDINARY[task][READY_TRIBE.filter(({ stats }) => stats.task === task).indexOf(worker)];
  if (bonus === undefined) throw new Error(`The ready tribe has more who ${task} than the targets were set for.`);
  const { skill } = TASK_TABLE[task];
  const draft = draftOf(worker);
  draft.stats.characteristics[SKILL_CHARACTERISTIC[skill]].value = SCORE.usual;
  draft.stats.skills[skill].value = bonus;
  return { ...draft, items: itemsOf(draft, "clothing") };
}

/** The ready tribe with ordinary workers. The targets are set for these. */
export const THE_TWELVE = READY_TRIBE.map(levelled);

/** Twelve adults with every score at 10 and no skill, one of whom keeps the camp. */
export const AVERAGE_ADULTS = READY_TRIBE.map((person, place) => {
  const draft = draftOf({ ...person, items: [] });
  const { stats } = draft;
  stats.characteristics = recordOf(CHARACTERISTICS, () => ({ value: SCORE.usual }));
  stats.skills = recordOf(SKILLS, () => ({ value: 0 }));
  stats.stamina.max = USUAL_STAMINA;
  fillPools(stats);
  stats.age = 20;
  stats.growth = blankStats().growth;
  stats.task = place ? "rest" : "camp";
  return draft;
});

/** The same people, in these clothes and no others. */
export function wearing(people: readonly ActorState[], slugs: readonly string[]): ActorState[] {
  const wardrobe = READY_TRIBE.flatMap((person) => itemsOf(person, "clothing"));
  const clothes = slugs.map((slug) => {
    const piece = wardrobe.find(({ id }) => id === slug);
    if (!piece) throw new Error(`Nobody in the ready tribe wears "${slug}".`);
    return piece;
  });
  return people.map((one) => ({ ...one, items: [...one.items.filter(({ type }) => type !== "clothing"), ...clothes] }));
}

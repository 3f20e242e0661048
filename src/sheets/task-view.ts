/** A member's daily task, as the tribe's sheet and their own show it and change it. */
import type { Being, Tribe } from "../documents/actor.ts";
import { beingAt } from "../platform/actors.ts";
import { seasonAt } from "../platform/calendar.ts";
import { t, translate } from "../platform/i18n.ts";
import { loadRecipes } from "../platform/patterns.ts";
import { catastropheRule } from "../platform/settings.ts";
import { isHtmlElement } from "../platform/windows.ts";
import { goodsList } from "../rules/goods.ts";
import { lackingFor, type Pattern, recipeAt } from "../rules/recipes.ts";
import { term } from "../rules/label.ts";
import type { ActorState } from "../rules/state.ts";
import { isLifeless } from "../rules/statuses/active.ts";
import { isOneOf, type Material, type Task, TASKS } from "../rules/vocabulary.ts";
import { expectedYield, type Ground, type Haul, taskIn, tasksOpenTo, whyIdle } from "../rules/year/work.ts";
import { save } from "./sheet-editing.ts";

interface Option {
  value: string;
  text: string;
  chosen: boolean;
}

export interface TaskView {
  uuid: string;
  id: string;
  name: string;
  isOwner: boolean;
  /** Empty for those who can be given no work. */
  options: Option[];
  /** What they can expect to bring in, or why they bring nothing. */
  outlook: string;
  idle: boolean;
  /** For the craft task: the things that can be made, and how the chosen one is coming on. */
  making?: { options: Option[]; progress: string; stalled: boolean } | undefined;
}

export interface Workplace {
  ground: Ground;
  stores: Record<Material, number>;
  recipes: readonly Pattern[];
}

/** Where a tribe works today, if it has a land. The compendiums are read only when one of these people is crafting. */
export async function workplaceOf(tribe: Tribe | undefined, people: readonly Being[]): Promise<Workplace | undefined> {
  const recipes = tribe?.system.land && people.some(({ system }) => system.task === "craft") ? await loadRecipes() : [];
  if (!tribe?.system.land) return undefined;
  const { land, camp, stores } = tribe.system;
  return { ground: { land, season: seasonAt(game.time.worldTime), campDays: camp.days }, stores, recipes };
}

function makingView({ stats: { making } }: ActorState, { recipes, stores }: Workplace): TaskView["making"] {
  const pattern = recipeAt(making.item);
  // A GM may have set them to make something that this user cannot choose.
  const things = pattern && !recipes.includes(pattern) ? [pattern, ...recipes] : recipes;
  const options = things.map(({ id, name, recipe }) => {
    const cost = goodsList([{ store: "days", amount: recipe.days }, ...lackingFor(recipe)]);
    return { value: id, text: t("UMBRAL.Make.Choice", { name, cost }), chosen: id === making.item };
  });
  if (!pattern) return { options, progress: t("UMBRAL.Work.Unchosen"), stalled: true };
  const lacking = lackingFor(pattern.recipe, stores);
  const progress = lacking.length
    ? t("UMBRAL.Work.Lacks", { goods: goodsList(lacking) })
    : t("UMBRAL.Work.Progress", { done: making.days, days: pattern.recipe.days });
  return { options, progress, stalled: lacking.length > 0 };
}

export function haulText({ food, water }: Pick<Haul, "food" | "water">): string {
  if (water) return t("UMBRAL.Work.Water", { amount: water });
  return food ? t("UMBRAL.Work.Food", { amount: Math.round(food * 10) / 10 }) : "";
}

export function taskView(member: Being, state: ActorState, workplace: Workplace): TaskView | undefined {
  const { ground } = workplace;
  if (state.type !== "character" || isLifeless(state)) return undefined;
  const { task } = state.stats;
  const open = tasksOpenTo(state);
  const haulOf = (id: Task): string => haulText(expectedYield(state, id, ground, catastropheRule()));
  // The menu compares the other tasks. The chosen one's yield stands beside it.
  const options = TASKS.filter((id) => open.length > 1 && (id === task || open.includes(id))).map((id) => ({
    value: id,
    text: [translate(term("Task", id)), id !== task && haulOf(id)].filter(Boolean).join(" · "),
    chosen: id === task,
  }));
  const idle = task === "rest" && options.length ? undefined : whyIdle(state);
  const haul = haulOf(task);
  const outlook = translate(idle) || (taskIn(task, ground.season) === task ? haul : t("UMBRAL.Work.Fishing", { haul }));
  const making = task === "craft" && open.includes(task) ? makingView(state, workplace) : undefined;
  const said = making && !idle ? { outlook: making.progress, idle: making.stalled } : { outlook, idle: !!idle };
  const { uuid, name, isOwner } = member;
  return { uuid, id: member.id ?? "", name, isOwner, options, making, ...said };
}

/** Resolves to false when the control is not a task's. It asks only for the member's ownership, not the tribe's. */
export async function saveTask(control: EventTarget | null): Promise<boolean> {
  if (!isHtmlElement(control) || !("value" in control)) return false;
  const { value, dataset } = control;
  const member = beingAt(dataset.task ?? dataset.making);
  if (member?.isOwner && dataset.making) await save(member, "system.making", { item: String(value), days: 0 });
  else if (member?.isOwner && isOneOf(TASKS, value)) await save(member, "system.task", value);
  return !!member;
}

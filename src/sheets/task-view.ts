/** A member's daily task, as the tribe's sheet and their own show it and change it. */
import type { Being, Tribe } from "../documents/actor.ts";
import { beingAt } from "../platform/actors.ts";
import { seasonAt } from "../platform/calendar.ts";
import { t, translate } from "../platform/i18n.ts";
import { catastropheRule } from "../platform/settings.ts";
import { isHtmlElement } from "../platform/windows.ts";
import { term } from "../rules/label.ts";
import type { ActorState } from "../rules/state.ts";
import { isLifeless } from "../rules/statuses/active.ts";
import { isOneOf, type Task, TASKS } from "../rules/vocabulary.ts";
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
}

/** Where a tribe works today, if it has a land. */
export function groundOf(tribe: Tribe | undefined): Ground | undefined {
  if (!tribe?.system.land) return undefined;
  return { land: tribe.system.land, season: seasonAt(game.time.worldTime), campDays: tribe.system.camp.days };
}

export function haulText({ food, water }: Pick<Haul, "food" | "water">): string {
  if (water) return t("UMBRAL.Work.Water", { amount: water });
  return food ? t("UMBRAL.Work.Food", { amount: Math.round(food * 10) / 10 }) : "";
}

export function taskView(member: Being, state: ActorState, ground: Ground): TaskView | undefined {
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
  const { uuid, name, isOwner } = member;
  return { uuid, id: member.id ?? "", name, isOwner, options, outlook, idle: !!idle };
}

/** Resolves to false when the control is not a task's. It asks only for the member's ownership, not the tribe's. */
export async function saveTask(control: EventTarget | null): Promise<boolean> {
  if (!isHtmlElement(control) || !("value" in control)) return false;
  const { value, dataset } = control;
  const member = beingAt(dataset.task);
  if (member?.isOwner && isOneOf(TASKS, value)) await save(member, "system.task", value);
  return !!member;
}

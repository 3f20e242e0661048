/** One row for each member of a tribe. */
import type { Being } from "../documents/actor.ts";
import { seesSecretsOf } from "../platform/actors.ts";
import { stateOf } from "../platform/gather.ts";
import { t, translate } from "../platform/i18n.ts";
import { term } from "../rules/label.ts";
import { isLifeless } from "../rules/statuses/active.ts";
import type { Need, Pool } from "../rules/vocabulary.ts";
import { type StatusView, statusViews } from "../views/status-view.ts";
import { type PoolView, poolViews } from "./being-view.ts";
import { type NeedView, needViews } from "./life-view.ts";
import { taskView, type TaskView, type Workplace } from "./task-view.ts";

/** The pools that time wears down have a column. The others are mentioned when they are not full. */
const GAUGED: readonly Pool[] = ["stamina", "effort"];

const NEED_ICONS: Record<Need, { icon: string }> = {
  food: { icon: "meat" },
  water: { icon: "water-drop" },
  sleep: { icon: "night-sleep" },
};

/** Someone who may not observe the member gets only the name and portrait. */
export interface MemberView {
  uuid: string;
  id: string;
  name: string;
  img: string | null;
  isOwner?: boolean;
  lifeless?: boolean;
  age?: string;
  pools?: PoolView[];
  needs?: (NeedView & { icon: string })[];
  wants?: string[];
  spent?: string[];
  statuses?: StatusView[];
  task?: TaskView | undefined;
}

function wantOf({ need, without, met, text }: NeedView): string {
  return [without && translate(term("Without", need)), !met && text].filter(Boolean).join(" · ");
}

export function memberView(member: Being, workplace: Workplace | undefined): MemberView {
  const { uuid, name, img, isOwner } = member;
  const known = { uuid, id: member.id ?? "", name, img };
  if (!seesSecretsOf(uuid)) return known;
  const state = stateOf(member);
  const [pools, needs, lifeless] = [poolViews(state), needViews(member), isLifeless(state)];
  return {
    ...known,
    isOwner,
    lifeless,
    age: state.type === "character" ? String(state.stats.age) : "",
    pools: pools.filter(({ id }) => GAUGED.includes(id)),
    needs: needs.map((need) => ({ ...need, ...NEED_ICONS[need.need] })),
    wants: needs.map(wantOf).filter(Boolean),
    spent: pools
      .filter(({ id, value, max }) => !GAUGED.includes(id) && value < max)
      .map(({ id, value, max }) => `${t(`UMBRAL.Pool.${id}`)} ${value}/${max}`),
    statuses: statusViews(state, { offers: false }),
    task: workplace && taskView(member, state, workplace),
  };
}

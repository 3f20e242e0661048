/** What a character's sheet shows and does. */
import { award } from "../dialogs/award.ts";
import { makeCharacter } from "../dialogs/character-maker.ts";
import { editFamily } from "../dialogs/family-dialog.ts";
import { askToPassTime } from "../dialogs/pass-time.ts";
import { takeOffer } from "../dialogs/take-offer.ts";
import type { Being } from "../documents/actor.ts";
import { stateOf } from "../platform/gather.ts";
import { explaining } from "../platform/i18n.ts";
import { tribeOf } from "../platform/tribes.ts";
import { UNARMED } from "../rules/deeds/attack.ts";
import { term } from "../rules/label.ts";
import { isMove, readPoolEntry } from "../rules/typed-input.ts";
import { isOneOf, type Pool, POOLS, recordOf } from "../rules/vocabulary.ts";
import { isTextBox, readControl } from "../views/field-view.ts";
import { type StatusView, statusViews } from "../views/status-view.ts";
import { activitiesOf, type ActivityView } from "./activity-view.ts";
import { type AdvancementView, advancementView } from "./advancement-view.ts";
import type { BeingSheet } from "./being-sheet.ts";
import {
  fightView,
  type FightView,
  identityOf,
  personView,
  type PersonView,
  type PoolView,
  poolViews,
  type ScoreView,
  scoreViews,
} from "./being-view.ts";
import {
  COMMON_ACTIONS,
  type Contents,
  formGroups,
  proseView,
  type ProseView,
  saveChange,
  showing,
} from "./contents.ts";
import { deedMenus, type DeedMenus } from "./deed-menus.ts";
import { EFFECT_ACTIONS, type EffectRow, effectRows } from "./effect-list.ts";
import type { FormGroupView } from "./form-group.ts";
import { clickOptions, ITEM_ACTIONS, type ItemList, type ItemRow, itemRows } from "./item-list.ts";
import { type KinView, kinView, saveWish, openRelative } from "./kin-view.ts";
import { bodyView, type BodyView, type NeedView, needViews } from "./life-view.ts";
import type { TabViews } from "./sheet-base.ts";
import { showSaved } from "./sheet-editing.ts";
import { saveTask, taskView, type TaskView, workplaceOf } from "./task-view.ts";

const LISTED = ["weapon", "clothing", "gear", "trait", "power"] as const;

export interface BeingSheetView extends FightView, DeedMenus, PersonView {
  tabs: TabViews;
  editing: boolean;
  identity: string;
  pools: PoolView[];
  scores: ScoreView[];
  wielded: ItemRow[];
  usable: ItemRow[];
  statuses: StatusView[];
  activities: ActivityView[];
  task: TaskView | undefined;
  kin: KinView | undefined;
  advancement: AdvancementView | undefined;
  needs: NeedView[];
  body: BodyView;
  effects: EffectRow[];
  unarmed: string;
  lists: ItemList[];
  details: FormGroupView[];
  prose: ProseView;
}

export async function beingView(sheet: BeingSheet): Promise<BeingSheetView> {
  const { being } = sheet;
  const workplace = await workplaceOf(tribeOf(being), [being]);
  const state = stateOf(being);
  const kin = kinView(being, state);
  sheet.kinShown = kin?.rows.flatMap(({ people }) => people.map(({ uuid }) => uuid)) ?? [];
  const rows = recordOf(LISTED, (type) => itemRows(being, type));
  return {
    tabs: sheet.tabViews(),
    editing: sheet.editing && sheet.isEditable,
    identity: identityOf(state),
    pools: poolViews(state),
    ...fightView(state),
    scores: scoreViews(state),
    wielded: rows.weapon.filter((row) => "equipped" in row && row.equipped),
    usable: [...rows.power, ...rows.gear.filter((row) => row.action === "useItem")],
    statuses: statusViews(state),
    ...deedMenus(state),
    activities: activitiesOf(state),
    ...personView(state),
    task: workplace && taskView(being, state, workplace),
    kin,
    advancement: advancementView(state),
    needs: needViews(being),
    body: bodyView(state),
    effects: effectRows(being),
    unarmed: UNARMED.damage,
    lists: LISTED.map((type) => ({ type, items: rows[type] })),
    details: [...(being.type === "character" ? formGroups(sheet, "person") : []), ...formGroups(sheet, "body")],
    prose: await proseView(sheet, "system.biography"),
  };
}

async function saveEntry(sheet: BeingSheet, target: EventTarget | null): Promise<void> {
  if (isTextBox(target) && isOneOf(POOLS, target.dataset.pool))
    await savePool(sheet.being, target.dataset.pool, target);
  else if (readControl(target)?.name === "system.wantsChildren")
    await saveWish(sheet.being, !!readControl(target)?.value);
  else if (!(await saveTask(target))) await saveChange(sheet, target);
}

/** Typing "-3" takes 3 off a pool. The boxes have no `name`, or a form would send a stored −3 as that same order. */
async function savePool(being: Being, pool: Pool, input: HTMLInputElement): Promise<void> {
  const { value: current, max } = being.system[pool];
  const typed = await explaining(() => readPoolEntry(input.value, term("Pool", pool), current));
  const value = Math.min(max, typed ?? current);
  const by = typed !== null && isMove(input.value) ? typed - current : undefined;
  showSaved(input, value);
  if (value !== current) await being.updateNumber({ [`system.${pool}.value`]: value }, by);
}

export const BEING_CONTENTS: Contents<BeingSheet> = {
  view: beingView,
  actions: {
    ...COMMON_ACTIONS,
    ...ITEM_ACTIONS,
    ...EFFECT_ACTIONS,
    offer: (_sheet, button, event) => takeOffer(button, event),
    removeStatus: ({ being }, { dataset }) => being.perform("remove", { status: dataset.statusId, dialog: false }),
    rollCheck: ({ being }, { dataset: { skill, characteristic } }, event) =>
      being.rollCheck({ skill, characteristic, ...clickOptions(event) }),
    passTime: ({ being }) => askToPassTime(being, [being]),
    openRelative,
    editFamily: ({ being }) => editFamily(being),
    award: ({ being }) => award({ actors: [being] }),
    makeCharacter: ({ being }) => makeCharacter(being),
    rollUnarmed: ({ being }, _button, event) => being.rollUnarmed(clickOptions(event)),
    toggleEditing(sheet) {
      sheet.editing = !sheet.editing;
      return sheet.render();
    },
  },
  forAnyone: ["openItem", "openEffect", "openRelative", "offer"],
  save: saveEntry,
  foresee({ being }, { dataset: { pool }, value }) {
    if (!isOneOf(POOLS, pool)) return undefined;
    return Math.min(being.system[pool].max, readPoolEntry(value, term("Pool", pool), being.system[pool].value));
  },
};

export const showBeing = showing(BEING_CONTENTS);

/** What a tribe's sheet shows and does. */
import { ask } from "../dialogs/fields-dialog.ts";
import { callFor } from "../dialogs/call-for.ts";
import { askToPassTime } from "../dialogs/pass-time.ts";
import { takeOffer } from "../dialogs/take-offer.ts";
import type { Being, Tribe } from "../documents/actor.ts";
import { beingAt, isBeing, seesSecretsOf } from "../platform/actors.ts";
import { stateOf } from "../platform/gather.ts";
import { dateText, explaining, t } from "../platform/i18n.ts";
import { daysOf } from "../platform/tribes.ts";
import { openSheet } from "../platform/windows.ts";
import { label, refuse } from "../rules/label.ts";
import { DAY, HOUR, isOneOf, MINUTE, NEEDS } from "../rules/vocabulary.ts";
import { type StatusView, statusViews } from "../views/status-view.ts";
import { activitiesAmong, type ActivityView } from "./activity-view.ts";
import { type PoolView, poolViews } from "./being-view.ts";
import {
  COMMON_ACTIONS,
  type Contents,
  formGroups,
  proseView,
  type ProseView,
  saveChange,
  type SheetAction,
  showing,
} from "./contents.ts";
import type { FormGroupView } from "./form-group.ts";
import { ITEM_ACTIONS, itemList, type ItemList } from "./item-list.ts";
import { type NeedView, needViews } from "./life-view.ts";
import type { TabViews } from "./sheet-base.ts";
import { save } from "./sheet-editing.ts";
import type { TribeSheet } from "./tribe-sheet.ts";

const CLOCK_STEPS = { back: -HOUR, minutes: 10 * MINUTE, hour: HOUR, day: DAY };

function withMember(
  action: (member: Being, sheet: TribeSheet, button: HTMLElement) => unknown,
): SheetAction<TribeSheet> {
  return (sheet, button) => {
    const member = beingAt(button.closest<HTMLElement>("[data-member]")?.dataset.member);
    return member && action(member, sheet, button);
  };
}

async function dismiss(tribe: Tribe, { uuid, name }: Being): Promise<void> {
  const agreed = await ask({
    title: t("UMBRAL.Sheet.Dismiss", { name }),
    fields: [],
    preview: () => [{ text: label("UMBRAL.Sheet.DismissQuestion", { name, tribe: tribe.name }) }],
  });
  const others = tribe.system.members.filter((one) => one !== uuid);
  if (agreed) await save(tribe, "system.members", others);
}

/** Someone who may not observe the member gets only the name and portrait. */
interface MemberView {
  uuid: string;
  name: string;
  img: string | null;
  isOwner?: boolean;
  pools?: PoolView[];
  needs?: NeedView[];
  statuses?: StatusView[];
}

interface TribeSheetView {
  tabs: TabViews;
  date: string;
  steps: { id: string; seconds: number; text: string }[];
  stores: FormGroupView[];
  activities: ActivityView[];
  communal: boolean;
  members: MemberView[];
  lists: ItemList[];
  prose: ProseView;
}

/** Once a store is counted, its hint says how long it will last. */
function storeView(tribe: Tribe, group: FormGroupView): FormGroupView {
  const days = daysOf(tribe, group.name === "system.stores.food" ? "food" : "water");
  return days === undefined
    ? group
    : { ...group, hint: t(days ? "UMBRAL.Sheet.Lasts" : "UMBRAL.Sheet.Short", { days }) };
}

function memberView(member: Being): MemberView {
  const { uuid, name, img, isOwner } = member;
  if (!seesSecretsOf(uuid)) return { uuid, name, img };
  const state = stateOf(member);
  return {
    uuid,
    name,
    img,
    isOwner,
    pools: poolViews(state),
    needs: needViews(member),
    statuses: statusViews(state, { offers: false }),
  };
}

async function tribeView(sheet: TribeSheet): Promise<TribeSheetView> {
  const { tribe, members } = sheet;
  return {
    tabs: sheet.tabViews(),
    date: dateText(game.time.worldTime),
    steps: Object.entries(CLOCK_STEPS).map(([id, seconds]) => ({ id, seconds, text: t(`UMBRAL.Clock.${id}`) })),
    stores: formGroups(sheet, "stores").map((group) => storeView(tribe, group)),
    activities: activitiesAmong(members.filter(({ isOwner, type }) => isOwner && type === "character")),
    communal: true,
    members: members.map(memberView),
    lists: ["gear", "weapon", "clothing"].map((type) => itemList(tribe, type)),
    prose: await proseView(sheet, "system.biography"),
  };
}

export function takeIn(sheet: TribeSheet, actor: Actor.Implementation): Promise<unknown> {
  return explaining(async () => {
    if (!sheet.isEditable) refuse("UMBRAL.Refusal.NotOwner", { name: sheet.tribe.name });
    if (!isBeing(actor) || actor.isToken) refuse("UMBRAL.Refusal.NotTarget");
    if (actor.pack) refuse("UMBRAL.Refusal.InPack", { name: actor.name });
    if (!actor.isOwner) refuse("UMBRAL.Refusal.NotOwner", { name: actor.name });
    await save(sheet.tribe, "system.members", [...new Set([...sheet.tribe.system.members, actor.uuid])]);
    return actor;
  });
}

const TRIBE_CONTENTS: Contents<TribeSheet> = {
  view: tribeView,
  actions: {
    ...COMMON_ACTIONS,
    ...ITEM_ACTIONS,
    openMember: withMember((member) => member.testUserPermission(game.user, "LIMITED") && openSheet(member)),
    removeMember: withMember((member, { tribe }) => member.isOwner && dismiss(tribe, member)),
    toggleNeed: withMember(
      (member, _sheet, { dataset: { need } }) =>
        member.isOwner && isOneOf(NEEDS, need) && save(member, `system.without.${need}`, !member.system.without[need]),
    ),
    moveClock: (_sheet, { dataset }) => game.user.isGM && game.time.advance(Number(dataset.seconds)),
    passTime: ({ members }) =>
      explaining(() =>
        askToPassTime(members.find(({ isOwner }) => isOwner) ?? refuse("UMBRAL.Refusal.NoMember"), members),
      ),
    callFor: ({ members }, { dataset }) => game.user.isGM && callFor(dataset.deed ?? "", {}, members),
    offer: (_sheet, button, event) => takeOffer(button, event),
  },
  forAnyone: ["openItem", "openMember", "toggleNeed", "passTime", "offer"],
  save: saveChange,
};

export const showTribe = showing(TRIBE_CONTENTS);

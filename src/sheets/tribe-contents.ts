/** What a tribe's sheet shows and does. */
import { askForDate, askForWeather } from "../dialogs/almanac.ts";
import { callFor } from "../dialogs/call-for.ts";
import { addToChronicle, strikeOut } from "../dialogs/chronicle.ts";
import { editMeetings, formParty, journey, rejoin } from "../dialogs/doors.ts";
import { ask } from "../dialogs/fields-dialog.ts";
import { giveHeir } from "../dialogs/heir.ts";
import { askToPassTime } from "../dialogs/pass-time.ts";
import { takeOffer } from "../dialogs/take-offer.ts";
import type { Being, Tribe } from "../documents/actor.ts";
import { actorAt, beingAt, isBeing, isAncestor } from "../platform/actors.ts";
import { stateOf } from "../platform/gather.ts";
import { dateText, explaining, t } from "../platform/i18n.ts";
import { daysOf, homeOf, partiesOf, keeperOf } from "../platform/tribes.ts";
import { openSheet } from "../platform/windows.ts";
import { choicesOf } from "../rules/fields.ts";
import { label, refuse } from "../rules/label.ts";
import { DAY, HOUR, isOneOf, LANDS, MINUTE, NEEDS, STORES } from "../rules/vocabulary.ts";
import { MOVING_DAYS } from "../rules/year/tables.ts";
import { readControl } from "../views/field-view.ts";
import { activitiesAmong, type ActivityView } from "./activity-view.ts";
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
import { openRelative } from "./kin-view.ts";
import type { SheetField } from "./schema-fields.ts";
import type { TabViews } from "./sheet-base.ts";
import { save, saveControl } from "./sheet-editing.ts";
import { saveTask, workplaceOf } from "./task-view.ts";
import { type ChronicleView, chronicleView } from "./tribe-chronicle.ts";
import { type FamilyView, familyView } from "./tribe-family.ts";
import { memberView, type MemberView } from "./tribe-members.ts";
import type { TribeSheet } from "./tribe-sheet.ts";
import { yearView, type YearView } from "./tribe-year.ts";

const CAMP_FIELDS: SheetField[] = [
  { name: "system.land", type: "choice", choices: choicesOf("Land", LANDS), blank: "" },
  { name: "system.camp.movesWhenTired", type: "flag" },
];

const CLOCK_STEPS = { back: -HOUR, minutes: 10 * MINUTE, hour: HOUR, day: DAY };

function withMember(
  action: (member: Being, sheet: TribeSheet, button: HTMLElement) => unknown,
): SheetAction<TribeSheet> {
  return (sheet, button) => {
    const member = beingAt(button.closest<HTMLElement>("[data-member]")?.dataset.member);
    return member && action(member, sheet, button);
  };
}

async function dismiss(tribe: Tribe, member: Being): Promise<void> {
  const { uuid, name } = member;
  const question = isAncestor(member) ? "UMBRAL.Family.Forget" : "UMBRAL.Sheet.DismissQuestion";
  const agreed = await ask({
    title: t("UMBRAL.Sheet.Dismiss", { name }),
    fields: [],
    preview: () => [{ text: label(question, { name, tribe: tribe.name }) }],
  });
  const others = tribe.system.members.filter((one) => one !== uuid);
  if (agreed) await save(tribe, "system.members", others);
}

async function bringHome(party: Tribe): Promise<void> {
  const confirm = t("UMBRAL.Party.Rejoin");
  const agreed = await ask({
    title: t("UMBRAL.Format.Pair", { name: party.name, details: confirm }),
    fields: [],
    preview: () => [{ text: label("UMBRAL.Party.NoWayHome") }],
    confirm,
  });
  if (agreed && (await rejoin(party))) await party.sheet?.close();
}

interface TribeSheetView {
  tabs: TabViews;
  date: string;
  steps: { id: string; seconds: number; text: string }[];
  stores: FormGroupView[];
  lands: { value: string; text: string; chosen: boolean }[];
  year: YearView | undefined;
  /** Time is passed in the name of a member, so a player needs one of their own. */
  passesTime: boolean;
  trips: { action: string; icon: string; text: string }[];
  /** A party's tribe, or a tribe's parties. */
  parties: { text: string; tribes: { uuid: string; name: string }[] } | undefined;
  activities: ActivityView[];
  communal: boolean;
  members: MemberView[];
  family: FamilyView | undefined;
  chronicle: ChronicleView;
  lists: ItemList[];
  prose: ProseView;
}

/** Once a store is counted, its hint says how long it will last. Materials show when there is a land, or some of them. */
function storeViews(sheet: TribeSheet, year: YearView | undefined): FormGroupView[] {
  return formGroups(sheet, "stores").flatMap((group) => {
    const store = group.name.split(".").at(-1);
    if (!isOneOf(STORES, store)) return year || group.value ? [group] : [];
    const stock = sheet.tribe.system.stores[store];
    const days = year?.rations && stock !== null ? Math.floor(stock / year.rations) : daysOf(sheet.tribe, store);
    if (days === undefined) return [group];
    const lasts = year ? "UMBRAL.Sheet.InStore" : "UMBRAL.Sheet.Lasts";
    return [{ ...group, hint: t(days ? lasts : "UMBRAL.Sheet.Short", { days }) }];
  });
}

/** A GM's buttons. A party can always come home, even if it has lost its land. */
function tripsOf(tribe: Tribe): TribeSheetView["trips"] {
  const [{ land }, home] = [tribe.system, homeOf(tribe)];
  return [
    { action: "formParty", icon: "three-friends", key: "UMBRAL.Party.Form", shown: land && !home },
    { action: "rejoin", icon: "huts-village", key: "UMBRAL.Party.Rejoin", shown: home },
    { action: "journey", icon: "footprint", key: "UMBRAL.Journey.Title", shown: land },
    { action: "editMeetings", icon: "paw-print", key: "UMBRAL.Meeting.Edit", shown: land },
  ].flatMap(({ action, icon, key, shown }) => (shown ? [{ action, icon, text: t(key) }] : []));
}

function partiesView(tribe: Tribe): TribeSheetView["parties"] {
  const named = (tribes: Tribe[]): { uuid: string; name: string }[] => tribes.map(({ uuid, name }) => ({ uuid, name }));
  const [home, parties] = [homeOf(tribe), partiesOf(tribe)];
  if (home) return { text: t("UMBRAL.Roster.PartyOf"), tribes: named([home]) };
  if (parties.length) return { text: t("UMBRAL.Roster.Away"), tribes: named(parties) };
  return tribe.system.partyOf ? { text: t("UMBRAL.Party.HomeGone", { name: tribe.name }), tribes: [] } : undefined;
}

export async function tribeView(sheet: TribeSheet): Promise<TribeSheetView> {
  const { tribe, members } = sheet;
  const workplace = await workplaceOf(tribe, members);
  const year = workplace && yearView(tribe, workplace.ground);
  const family = familyView(tribe);
  const tabs = Object.entries(sheet.tabViews()).filter(([id, { active }]) => id !== "family" || family || active);
  return {
    tabs: Object.fromEntries(tabs),
    family,
    chronicle: chronicleView(tribe),
    date: dateText(game.time.worldTime),
    steps: Object.entries(CLOCK_STEPS).map(([id, seconds]) => ({ id, seconds, text: t(`UMBRAL.Clock.${id}`) })),
    stores: storeViews(sheet, year),
    lands: ["", ...LANDS].map((value) => ({
      value,
      text: t(value ? `UMBRAL.Land.${value}` : "UMBRAL.Camp.NoLand"),
      chosen: value === tribe.system.land,
    })),
    year,
    passesTime: game.user.isGM || members.some(({ isOwner }) => isOwner),
    trips: tripsOf(tribe),
    parties: partiesView(tribe),
    activities: activitiesAmong(members.filter(({ isOwner, type }) => isOwner && type === "character").map(stateOf)),
    communal: true,
    members: members.map((member) => memberView(member, workplace)),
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

async function saveEntry(sheet: TribeSheet, control: EventTarget | null): Promise<void> {
  if (await saveTask(control)) return;
  const isCamps = CAMP_FIELDS.some(({ name }) => name === readControl(control)?.name);
  if (!isCamps) await saveChange(sheet, control);
  else if (!(await saveControl(sheet.tribe, CAMP_FIELDS, control))) await sheet.render();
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
    setDate: () => game.user.isGM && explaining(askForDate),
    setWeather: ({ tribe }) => game.user.isGM && tribe.system.land && askForWeather(tribe.system.land),
    moveCamp: ({ tribe }) => save(tribe, "system.camp.moving", tribe.system.camp.moving ? 0 : MOVING_DAYS),
    formParty: ({ tribe }) => formParty(tribe),
    rejoin: ({ tribe }) => bringHome(tribe),
    journey: ({ tribe }) => journey(tribe),
    editMeetings: ({ tribe }) => editMeetings(tribe),
    openRelative,
    award: ({ members }) =>
      game.user.isGM &&
      callFor(
        "award",
        {},
        members.filter(({ hasPlayerOwner }) => hasPlayerOwner),
      ),
    giveHeir: ({ tribe }) => giveHeir(tribe),
    addToChronicle: ({ tribe }) => addToChronicle(tribe),
    strikeOut: ({ tribe }, { dataset: { ids = "", line = "" } }) => strikeOut(keeperOf(tribe), ids.split(","), line),
    openTribe(_sheet, { dataset }) {
      const tribe = actorAt(dataset.tribe);
      return tribe?.testUserPermission(game.user, "LIMITED") && openSheet(tribe);
    },
    passTime: ({ members }) =>
      explaining(() =>
        askToPassTime(members.find(({ isOwner }) => isOwner) ?? refuse("UMBRAL.Refusal.NoMember"), members),
      ),
    callFor: ({ members }, { dataset }) => game.user.isGM && callFor(dataset.deed ?? "", {}, members),
    offer: (_sheet, button, event) => takeOffer(button, event),
  },
  forAnyone: ["openItem", "openMember", "openRelative", "openTribe", "toggleNeed", "passTime", "offer"],
  save: saveEntry,
};

export const showTribe = showing(TRIBE_CONTENTS);

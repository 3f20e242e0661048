/** The tribe: everyone at a glance, the clock, and what they share. */
import { callFor } from "../dialogs/gm-tools.ts";
import { askToPassTime } from "../dialogs/pass-time.ts";
import { takeOffer } from "../dialogs/take-offer.ts";
import type { Being, Tribe } from "../documents/actor.ts";
import { beingAt, isBeing, seesSecretsOf } from "../platform/actors.ts";
import { stateOf } from "../platform/gather.ts";
import { dateText, explaining, t } from "../platform/i18n.ts";
import { isOn } from "../platform/settings.ts";
import { templatePath } from "../platform/system.ts";
import { membersOf } from "../platform/tribes.ts";
import { openSheet } from "../platform/windows.ts";
import { label, refuse } from "../rules/label.ts";
import { DAY, HOUR, isOneOf, MINUTE, NEEDS } from "../rules/vocabulary.ts";
import { statusViews } from "../views/status-view.ts";
import { daysOf } from "../writer/time/stores.ts";
import { activitiesAmong } from "./activity-view.ts";
import { UmbralActorSheet } from "./actor-sheet-base.ts";
import { poolViews } from "./being-view.ts";
import { ITEM_ACTIONS, itemList } from "./item-list.ts";
import { needViews } from "./life-view.ts";
import { type SheetAction, sheetActions } from "./sheet-base.ts";
import { NAME_FIELD, save, type SheetField } from "./sheet-editing.ts";

const STORE_FIELDS = (["food", "water"] as const).map((need): SheetField => ({
  name: `system.stores.${need}`,
  type: "number",
  min: 0,
  max: 999_999,
  decimals: true,
  blank: null,
}));
const CLOCK_STEPS = { back: -HOUR, minutes: 10 * MINUTE, hour: HOUR, day: DAY };

function withMember(
  action: (member: Being, sheet: TribeSheet, button: HTMLElement) => unknown,
): SheetAction<TribeSheet> {
  return (sheet, button) => {
    const member = beingAt(button.closest<HTMLElement>("[data-member]")?.dataset.member);
    return member && action(member, sheet, button);
  };
}

function memberView(member: Being): object {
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

export class TribeSheet extends UmbralActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["umbral-tribe"],
    position: { width: 760, height: 720 },
    actions: sheetActions<TribeSheet>(
      {
        ...ITEM_ACTIONS,
        openMember: withMember((member) => member.testUserPermission(game.user, "LIMITED") && openSheet(member)),
        removeMember: withMember(({ uuid }, { tribe }) =>
          save(
            tribe,
            "system.members",
            tribe.system.members.filter((one) => one !== uuid),
          ),
        ),
        toggleNeed: withMember(
          (member, _sheet, { dataset: { need } }) =>
            member.isOwner &&
            isOneOf(NEEDS, need) &&
            save(member, `system.without.${need}`, !member.system.without[need]),
        ),
        moveClock: (_sheet, { dataset }) => game.user.isGM && game.time.advance(Number(dataset.seconds)),
        passTime: ({ members }) =>
          explaining(() =>
            askToPassTime(members.find(({ isOwner }) => isOwner) ?? refuse("UMBRAL.Refusal.NoMember"), members),
          ),
        callFor: ({ members }, { dataset }) => game.user.isGM && callFor(dataset.deed ?? "", {}, members),
        offer: (_sheet, button, event) => takeOffer(button, event),
      },
      ["openItem", "openMember", "toggleNeed", "passTime", "offer"],
    ),
  };

  static override PARTS = {
    header: { template: templatePath("tribe/header") },
    tabs: { template: templatePath("partials/tabs") },
    members: { template: templatePath("tribe/members"), scrollable: [""] },
    belongings: { template: templatePath("being/belongings"), scrollable: [""] },
    story: { template: templatePath("being/story"), scrollable: [""] },
  };

  static override TABS = {
    main: {
      tabs: [{ id: "members" }, { id: "belongings" }, { id: "story" }],
      initial: "members",
      labelPrefix: "UMBRAL.Tab",
    },
  };

  get tribe(): Tribe {
    return this.document as Tribe;
  }

  get members(): Being[] {
    return membersOf(this.tribe);
  }

  override get surroundings(): string {
    return `${dateText(game.time.worldTime)} ${isOn("family")}`;
  }

  override isStale(changed: ReadonlySet<string>): boolean {
    return super.isStale(changed) || this.tribe.system.members.some((uuid) => changed.has(uuid));
  }

  override fields(): SheetField[] {
    return [NAME_FIELD, ...STORE_FIELDS];
  }

  override async view(): Promise<object> {
    const { tribe, members } = this;
    const hints = [daysOf(tribe, "food"), daysOf(tribe, "water")].map((days) =>
      days === undefined
        ? label("UMBRAL.Hint.stores")
        : label(days ? "UMBRAL.Sheet.Lasts" : "UMBRAL.Sheet.Short", { days }),
    );
    return {
      tabs: this._prepareTabs("main"),
      date: dateText(game.time.worldTime),
      steps: Object.entries(CLOCK_STEPS).map(([id, seconds]) => ({ id, seconds, text: t(`UMBRAL.Clock.${id}`) })),
      stores: this.fieldViews(STORE_FIELDS.map((field, index) => ({ ...field, hint: hints[index] ?? "" }))),
      activities: activitiesAmong(members.filter(({ isOwner, type }) => isOwner && type === "character")),
      communal: true,
      members: members.map(memberView),
      lists: ["gear", "weapon", "clothing"].map((type) => itemList(tribe, type)),
      prose: await this.prose("system.biography"),
    };
  }

  protected async _onDropActor(_event: DragEvent, actor: Actor.Implementation): Promise<unknown> {
    return explaining(async () => {
      if (!this.isEditable) refuse("UMBRAL.Refusal.NotOwner", { name: this.tribe.name });
      if (!isBeing(actor) || actor.isToken) refuse("UMBRAL.Refusal.NotTarget");
      if (actor.pack) refuse("UMBRAL.Refusal.InPack", { name: actor.name });
      if (!actor.isOwner) refuse("UMBRAL.Refusal.NotOwner", { name: actor.name });
      await save(this.tribe, "system.members", [...new Set([...this.members.map(({ uuid }) => uuid), actor.uuid])]);
      return actor;
    });
  }
}

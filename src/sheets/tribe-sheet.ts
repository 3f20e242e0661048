/** The tribe: everyone at a glance, the clock, and what they share. */
import type { Being, Tribe } from "../documents/actor.ts";
import { isAncestor } from "../platform/actors.ts";
import { dateText } from "../platform/i18n.ts";
import { isOn } from "../platform/settings.ts";
import { templatePath } from "../platform/system.ts";
import { allTribes, membersOf, partiesOf } from "../platform/tribes.ts";
import { weatherOf } from "../platform/weather.ts";
import { UmbralActorSheet } from "./actor-sheet-base.ts";
import type { Shown } from "./contents.ts";
import { walkTree } from "./tree-keys.ts";

export class TribeSheet extends UmbralActorSheet {
  declare readonly document: Tribe;

  static override DEFAULT_OPTIONS = {
    classes: ["umbral-tribe"],
    position: { width: 820, height: 780 },
  };

  static override PARTS = {
    header: { template: templatePath("tribe/header") },
    tabs: { template: templatePath("partials/tabs") },
    members: { template: templatePath("tribe/members"), scrollable: [""] },
    family: { template: templatePath("tribe/family"), scrollable: [""] },
    chronicle: { template: templatePath("tribe/chronicle"), scrollable: [""] },
    belongings: { template: templatePath("being/belongings"), scrollable: [""] },
    story: { template: templatePath("being/story"), scrollable: [""] },
  };

  static override TABS = {
    main: {
      tabs: [{ id: "members" }, { id: "family" }, { id: "chronicle" }, { id: "belongings" }, { id: "story" }],
      initial: "members",
      labelPrefix: "UMBRAL.Tab",
    },
  };

  get tribe(): Tribe {
    return this.document;
  }

  get members(): Being[] {
    return membersOf(this.tribe).filter((member) => !isAncestor(member));
  }

  override get surroundings(): string {
    const tribes = allTribes().map(({ name, system }) => [name, system.partyOf, system.members.length]);
    return [dateText(game.time.worldTime), weatherOf(this.tribe).id, isOn("family"), isOn("revealFoes"), tribes].join();
  }

  override isStale(changed: ReadonlySet<string>): boolean {
    // Its family tree has those who are away in a party too, and a party shows its tribe's chronicle.
    const shown = [this.tribe, ...partiesOf(this.tribe)].flatMap(({ system }) => system.members);
    return super.isStale(changed) || [...shown, this.tribe.system.partyOf].some((uuid) => changed.has(uuid));
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("keydown", walkTree);
  }

  override async loadContents(): Promise<Shown> {
    return (await import("./tribe-contents.ts")).showTribe(this);
  }

  protected async _onDropActor(_event: DragEvent, actor: Actor.Implementation): Promise<unknown> {
    return (await import("./tribe-contents.ts")).takeIn(this, actor);
  }
}

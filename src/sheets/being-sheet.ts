/** The sheet of a character, on which a creature's is built. */
import type { Being } from "../documents/actor.ts";
import { combatOf } from "../platform/fights.ts";
import { isOn } from "../platform/settings.ts";
import { templatePath } from "../platform/system.ts";
import { tribeOf } from "../platform/tribes.ts";
import { MINUTE } from "../rules/vocabulary.ts";
import { UmbralActorSheet } from "./actor-sheet-base.ts";
import type { Shown } from "./contents.ts";

export class BeingSheet extends UmbralActorSheet {
  declare readonly document: Being;

  static override DEFAULT_OPTIONS = {
    classes: ["umbral-being"],
    position: { width: 760, height: 720 },
  };

  static override PARTS = {
    header: { template: templatePath("being/header") },
    statuses: { template: templatePath("being/statuses"), scrollable: [""] },
    tabs: { template: templatePath("partials/tabs") },
    action: { template: templatePath("being/action"), scrollable: [""] },
    state: { template: templatePath("being/state"), scrollable: [""] },
    life: { template: templatePath("being/life"), scrollable: [""] },
    belongings: { template: templatePath("being/belongings"), scrollable: [""] },
    story: { template: templatePath("being/story"), scrollable: [""] },
  };

  static override TABS = {
    main: {
      tabs: [{ id: "action" }, { id: "state" }, { id: "life" }, { id: "belongings" }, { id: "story" }],
      initial: "action",
      labelPrefix: "UMBRAL.Tab",
    },
  };

  /** While editing, the sheet shows the stored scores. Otherwise it shows them with Active Effects applied. */
  editing = false;

  override get surroundings(): string {
    const { land, camp, stores } = tribeOf(this.being)?.system ?? {};
    return [
      Math.floor(game.time.worldTime / MINUTE),
      combatOf(this.being)?.id,
      isOn("family"),
      land,
      JSON.stringify([camp, stores]),
    ].join();
  }

  get being(): Being {
    return this.document;
  }

  override async loadContents(): Promise<Shown> {
    return (await import("./being-contents.ts")).showBeing(this);
  }
}

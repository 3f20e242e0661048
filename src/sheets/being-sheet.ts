/** The sheet of a character, on which a creature's is built. */
import type { Being } from "../documents/actor.ts";
import { beingAt } from "../platform/actors.ts";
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

  kinShown: string[] = [];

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

  /** It shows their kin, and any character may have become one. */
  override isStale(changed: ReadonlySet<string>): boolean {
    const { uuid, system } = this.being;
    const own = [uuid, ...Object.values(system.family)].filter(Boolean);
    const isKin = (other: string): boolean =>
      this.kinShown.includes(other) ||
      Object.values(beingAt(other)?.system.family ?? {}).some((tie) => own.includes(tie));
    return super.isStale(changed) || [...changed].some((other) => other !== uuid && isKin(other));
  }

  get being(): Being {
    return this.document;
  }

  override async loadContents(): Promise<Shown> {
    return (await import("./being-contents.ts")).showBeing(this);
  }
}

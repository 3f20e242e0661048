import type { Milestone } from "../rules/chronicle.ts";
import { LANDS, LATEST_TIME, MATERIALS, recordOf } from "../rules/vocabulary.ts";
import { milestoneSchema } from "./chronicle.ts";
import { edited, section } from "./editing.ts";
import { choice, decimal, flag, group, html, type NumberOf, text, texts, whole, list, plainObject } from "./fields.ts";
import { ledger, type Ledger, ledgerOf } from "./ledger.ts";
import { ActorModel, formatVersion } from "./model.ts";
import { parseEach } from "./parse.ts";

function store(): NumberOf<number | null> {
  return edited(decimal(null), { max: 999_999 });
}

function tribeSchema() {
  return {
    formatVersion: formatVersion(),
    /** UUIDs of world actors, in the order that short rations reach them. */
    members: texts(),
    /** In person-days. Null means that nobody counts. */
    stores: group(
      section("stores", {
        food: store(),
        water: store(),
        ...recordOf(MATERIALS, () => edited(whole(0), { max: 999_999 })),
      }),
    ),
    /** With none, nobody works and there is no weather. */
    land: edited(choice(LANDS, ""), { terms: "Land" }),
    /** The days spent in this camp, and those still to go of a move to the next. */
    camp: group({ days: whole(0), moving: whole(0), movesWhenTired: flag() }),
    /** The days of hunger or blizzard in this winter so far. */
    hardDays: whole(0),
    /** Midnights that an Undo has moved into time that had already ticked by. */
    daysOwed: whole(0, { max: 99 }),
    /** The food in store, week by week, for a year. */
    history: texts(),
    /** For a party: the UUID of the tribe that it left. */
    partyOf: text(),
    /** A RollTable's UUID, or "" for the land's own. */
    meetings: text(),
    /** When the present day's rations began. */
    livedUntil: decimal(0, { min: -LATEST_TIME, max: LATEST_TIME }),
    /** Milestones, oldest first. The writer keeps them, outside the ledger. */
    chronicle: list(plainObject()),
    biography: html(),
    ledger: ledger(),
  };
}

type TribeSchema = ReturnType<typeof tribeSchema>;

export class TribeModel extends ActorModel<TribeSchema> {
  static override LOCALIZATION_PREFIXES = ["UMBRAL.Model.tribe"];

  static override defineSchema(): TribeSchema {
    return tribeSchema();
  }

  get milestones(): Milestone[] {
    return parseEach(milestoneSchema, this._source.chronicle);
  }

  get storedLedger(): Ledger {
    return ledgerOf(this);
  }
}

/** The data of characters and creatures. */
import type { Ledger } from "../rules/cards/ledger.ts";
import {
  currentScore,
  modifierOf,
  poolMax,
  rankOf,
  SCORE,
  SKILL_MAX,
  USUAL_MOVEMENT,
  USUAL_STAMINA,
} from "../rules/scores.ts";
import { type Shifts, type Stats, TALLIES, TIMERS } from "../rules/state.ts";
import { CHARACTERISTICS, LOCATIONS, NEEDS, PEOPLES, POOLS, recordOf, SEXES, SKILLS } from "../rules/vocabulary.ts";
import { choice, decimal, flag, formatVersion, group, html, ledger, type Schema, whole } from "./fields.ts";
import { modelOf } from "./model.ts";

interface BeingData extends Stats {
  formatVersion: number;
  biography: string;
  ledger: Ledger;
}

/** What an average person has, before their own scores are known. */
const USUAL_POOLS = { stamina: USUAL_STAMINA, effort: 15, stun: 20, magic: 10 };

export class BeingModel extends modelOf<BeingData>() {
  /** What Active Effects add to the stored numbers. */
  declare shifts: Shifts;

  static defineSchema(): Schema {
    return {
      formatVersion: formatVersion(),
      ...recordOf(POOLS, (pool) => group({ value: whole(USUAL_POOLS[pool], {}), max: whole(USUAL_POOLS[pool]) })),
      characteristics: group(
        recordOf(CHARACTERISTICS, () => group({ value: whole(SCORE.usual, { min: 0, max: SCORE.max }) })),
      ),
      skills: group(recordOf(SKILLS, () => group({ value: whole(0, { min: 0, max: SKILL_MAX }) }))),
      people: choice(PEOPLES, "sapiens"),
      sex: choice(SEXES, ""),
      age: whole(20),
      prestige: whole(0, {}),
      protection: whole(0),
      movement: group({ walk: decimal(USUAL_MOVEMENT.walk), run: decimal(USUAL_MOVEMENT.run) }),
      sleep: group({ debt: whole(0) }),
      tallies: group(recordOf(TALLIES, () => decimal(0, {}))),
      harm: group(recordOf(LOCATIONS, () => whole(0))),
      without: group(recordOf(NEEDS, () => flag())),
      privation: group({ starved: flag(), wasting: flag() }),
      birthday: whole(1, { min: 1 }),
      livedUntil: decimal(0, {}),
      timers: group(recordOf(TIMERS, () => decimal(0))),
      biography: html(),
      ledger: ledger(),
    };
  }

  get stored(): BeingData {
    return this._source as unknown as BeingData;
  }

  get storedLedger(): Ledger {
    return this.stored.ledger;
  }

  storedStats(): Stats {
    const { biography, ledger, formatVersion, ...stats } = this.stored;
    return structuredClone(stats);
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    for (const pool of POOLS) this[pool].max = poolMax({ stats: this.stored, shifts: {} }, pool);
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const stats = this.stored;
    this.shifts = {
      ...recordOf(CHARACTERISTICS, (id) => this.characteristics[id].value - stats.characteristics[id].value),
      ...recordOf(SKILLS, (id) => this.skills[id].value - stats.skills[id].value),
      ...recordOf(POOLS, (pool) => this[pool].max - poolMax({ stats, shifts: {} }, pool)),
      ...recordOf(["walk", "run"] as const, (pace) => this.movement[pace] - stats.movement[pace]),
      protection: this.protection - stats.protection,
    };
    for (const id of CHARACTERISTICS) {
      const value = currentScore({ stats, shifts: this.shifts }, id);
      Object.assign(this.characteristics[id], { value, rank: rankOf(value), modifier: modifierOf(value) });
    }
  }
}

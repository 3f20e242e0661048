/** The data of characters and creatures. */
import { MAX_AMOUNT, MAX_PRESTIGE } from "../rules/changes/changes.ts";
import { choicesOf } from "../rules/fields.ts";
import { term } from "../rules/label.ts";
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
import { copyOf, type Shifts, type Stats, TALLIES, TIMERS, TIES, GROWING } from "../rules/state.ts";
import {
  type Characteristic,
  CHARACTERISTICS,
  LATEST_TIME,
  LOCATIONS,
  MATERIALS,
  NEEDS,
  PEOPLES,
  type Pool,
  POOLS,
  recordOf,
  SEXES,
  SKILLS,
  TASKS,
} from "../rules/vocabulary.ts";
import { edited, type Editing, section } from "./editing.ts";
import {
  type Agree,
  choice,
  type DataOf,
  decimal,
  flag,
  group,
  html,
  keyed,
  type NumberOf,
  SIGNED,
  text,
  whole,
  texts,
  reference,
} from "./fields.ts";
import { ledger, type Ledger, ledgerOf } from "./ledger.ts";
import { ActorModel, formatVersion } from "./model.ts";

/** What an average person has, before their own scores are known. */
const USUAL_POOLS = { stamina: USUAL_STAMINA, effort: 15, stun: 20, magic: 10 };

/** Far beyond any play, but small enough that living through it takes no time. */
const POOL_BOUND = 10 * MAX_AMOUNT;
const DATE = { min: -LATEST_TIME, max: LATEST_TIME };

function untrained(): Stats["skills"] {
  return recordOf(SKILLS, () => ({ value: 0 }));
}

function poolField(
  id: Pool,
  editing: Editing = {},
): foundry.data.fields.SchemaField<{ value: NumberOf; max: NumberOf }> {
  return group({
    value: whole(USUAL_POOLS[id], { min: -POOL_BOUND, max: POOL_BOUND }),
    max: edited(whole(USUAL_POOLS[id]), editing),
  });
}

function characteristic(id: Characteristic): foundry.data.fields.SchemaField<{ value: NumberOf }> {
  return group({ value: edited(whole(SCORE.usual, { max: SCORE.max }), { label: term("Characteristic", id) }) });
}

function pace(usual: number): NumberOf {
  return edited(decimal(usual), { max: 999, unit: "m" });
}

function beingSchema() {
  return {
    formatVersion: formatVersion(),
    ...recordOf(POOLS, (id) => poolField(id)),
    // The other pools' maximums are worked out from the characteristics, so only this one is typed in.
    stamina: poolField("stamina", { section: "body", min: 1, max: 9999 }),
    ...section("scores", {
      characteristics: group(recordOf(CHARACTERISTICS, characteristic)),
      skills: edited(keyed(group({ value: whole(0, { max: SKILL_MAX.practice }) }), { initial: untrained }), {
        keys: () => choicesOf("Skill", SKILLS),
      }),
    }),
    ...section("person", {
      people: edited(choice<string>(PEOPLES, "sapiens"), { terms: "People" }),
      sex: edited(choice<string>(SEXES, ""), { terms: "Sex" }),
      age: edited(whole(20), { max: 999 }),
      birthday: edited(whole(1, { min: 1 }), { max: 9999 }),
      sleep: group({ debt: whole(0) }),
      prestige: edited(whole(0, SIGNED), { min: -MAX_PRESTIGE, max: MAX_PRESTIGE }),
    }),
    ...section("body", {
      protection: whole(0),
      movement: group({ walk: pace(USUAL_MOVEMENT.walk), run: pace(USUAL_MOVEMENT.run) }),
    }),
    ...section("needs", {
      without: group(recordOf(NEEDS, (need) => edited(flag(), { label: term("Without", need) }))),
    }),
    task: edited(choice(TASKS, "rest"), { terms: "Task" }),
    making: group({ item: text(), days: whole(0) }),
    honours: texts(),
    family: group(recordOf(TIES, reference)),
    absentKin: group(recordOf(TIES, () => text())),
    wantsChildren: flag(),
    growth: group(recordOf([...GROWING, "stamina", "age"] as const, () => whole(0))),
    ...section("yield", {
      yield: group(recordOf(["food", ...MATERIALS] as const, () => edited(whole(0), { max: 99_999 }))),
    }),
    tallies: group(recordOf(TALLIES, () => decimal(0, DATE))),
    harm: group(recordOf(LOCATIONS, () => whole(0))),
    privation: group({ starved: flag(), wasting: flag() }),
    livedUntil: decimal(0, DATE),
    timers: group(recordOf(TIMERS, () => decimal(0, { max: LATEST_TIME }))),
    biography: html(),
    /** How a creature fights. */
    tactics: html(),
    ledger: ledger(),
  };
}

type BeingSchema = ReturnType<typeof beingSchema>;
type BeingData = Omit<DataOf<BeingSchema>, "skills"> & Pick<Stats, "skills">;
export type BeingAgrees = Agree<Omit<BeingData, "formatVersion" | "biography" | "tactics" | "ledger">, Stats>;

export class BeingModel extends ActorModel<BeingSchema> {
  static override LOCALIZATION_PREFIXES = ["UMBRAL.Model.being"];

  /** What Active Effects add to the stored numbers. */
  declare shifts: Shifts;

  static override defineSchema(): BeingSchema {
    return beingSchema();
  }

  /** The data before any Active Effect. A skill that was added after this actor was made is at 0. */
  get stored(): BeingData {
    return { ...this._source, skills: { ...untrained(), ...this._source.skills } };
  }

  get storedLedger(): Ledger {
    return ledgerOf(this);
  }

  storedStats(): Stats {
    const { biography, tactics, ledger, formatVersion, ...stats } = this.stored;
    return copyOf(stats);
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    const stats = this.stored;
    for (const id of SKILLS) this.skills[id] ??= { value: 0 };
    for (const pool of POOLS) this[pool].max = poolMax({ stats, shifts: {} }, pool);
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const stats = this.stored;
    this.shifts = {
      ...recordOf(CHARACTERISTICS, (id) => this.characteristics[id].value - stats.characteristics[id].value),
      ...recordOf(SKILLS, (id) => (this.skills[id]?.value ?? 0) - (this._source.skills[id]?.value ?? 0)),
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

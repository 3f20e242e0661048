/** The data of a GM's own condition. */
import { translate } from "../platform/i18n.ts";
import { type Choice, choicesOf } from "../rules/fields.ts";
import { UD } from "../rules/outcome.ts";
import { type Condition, LASTING, MAX_PHASES, TRIERS } from "../rules/statuses/homemade.ts";
import { ACTS } from "../rules/statuses/row.ts";
import { HUD_STATUSES, STATUSES } from "../rules/statuses/table.ts";
import { CHARACTERISTICS, keysOf, type Skill, SKILLS } from "../rules/vocabulary.ts";
import { edited, section } from "./editing.ts";
import {
  type Agree,
  choice,
  type DataOf,
  flag,
  group,
  html,
  list,
  several,
  SIGNED,
  text,
  texts,
  whole,
} from "./fields.ts";
import { formatVersion, ItemModel } from "./model.ts";

/** A grapple needs its other end, and death is no symptom. */
function includable(): Choice[] {
  const ids = HUD_STATUSES.filter((id) => !STATUSES[id].paired && !STATUSES[id].lifeless);
  return choicesOf("Status", ids).sort((a, b) => translate(a.label).localeCompare(translate(b.label), game.i18n.lang));
}

function conditionSchema() {
  return {
    formatVersion: formatVersion(),
    description: html(),
    modifiers: list(
      group({
        fits: text("all"),
        dice: whole(0, SIGNED),
        bonus: whole(0, SIGNED),
        ud: whole(0, SIGNED),
        phase: whole(1),
      }),
    ),
    ...section("basics", {
      tick: text(),
      duration: group({ formula: text(), unit: edited(choice(keysOf(LASTING), "turns"), { terms: "Condition.Unit" }) }),
      boon: flag(),
    }),
    ...section("exit", {
      exit: group({
        by: edited(choice(TRIERS, ""), { terms: "Condition.Trier" }),
        skill: edited(text<Skill | "">(), {
          choices: () => choicesOf("Skill", SKILLS),
          terms: "Skill",
          alphabetical: true,
        }),
        characteristic: edited(choice(CHARACTERISTICS, ""), { terms: "Characteristic" }),
        ud: edited(whole(UD.usual), { min: UD.min, max: UD.max }),
        name: text(),
      }),
    }),
    ...section("phases", {
      phases: group({ count: edited(whole(1, { min: 1 }), { max: MAX_PHASES }), days: whole(0) }),
    }),
    ...section("burdens", {
      forbids: edited(several(ACTS), { terms: "Condition.Act" }),
      includes: edited(texts(), { choices: includable }),
    }),
    ...section("naming", { feminine: text(), slug: text() }),
  };
}

type ConditionSchema = ReturnType<typeof conditionSchema>;
export type ConditionAgrees = Agree<Omit<DataOf<ConditionSchema>, "formatVersion" | "description">, Condition>;

const guard = () => import("./condition-guard.ts");

export class ConditionModel extends ItemModel<ConditionSchema> {
  static override LOCALIZATION_PREFIXES = ["UMBRAL.Model.condition"];

  static override defineSchema(): ConditionSchema {
    return conditionSchema();
  }

  protected override async _preCreate(): Promise<boolean> {
    return (await guard()).mayCreate(this.parent);
  }

  protected override async _preUpdate(changes: object): Promise<boolean> {
    return (await guard()).mayUpdate(this.parent, changes);
  }

  protected override async _preDelete(): Promise<boolean> {
    return (await guard()).mayDelete(this.parent);
  }
}

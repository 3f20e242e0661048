import type { Collection } from "../collection.ts";
import {
  commonFields,
  directoryFields,
  EmbeddedField,
  flag,
  number,
  optionalText,
  text,
} from "../data/document-fields.ts";
import { ArrayField, HTMLField, type Schema, StringField } from "../data/fields.ts";
import { Roll } from "../dice/roll.ts";
import { fault } from "../strict.ts";
import { Document } from "./document.ts";

export class TableResult extends Document {
  declare type: "text" | "document";
  declare description: string;
  declare documentUuid: string | null;
  declare range: [low: number, high: number];
  declare drawn: boolean;

  static override documentName = "TableResult";

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      type: new StringField({ required: true, choices: ["text", "document"], initial: "text" }),
      name: text(),
      img: optionalText(),
      description: new HTMLField(),
      documentUuid: optionalText(),
      weight: number(1, { integer: true, positive: true }),
      range: new ArrayField(number(1, { integer: true })),
      drawn: flag(),
    };
  }
}

export class RollTable extends Document {
  declare formula: string;
  declare results: Collection<TableResult>;

  static override documentName = "RollTable";

  static override defineSchema(): Schema {
    return {
      ...directoryFields(),
      img: optionalText(),
      description: new HTMLField(),
      results: new EmbeddedField("TableResult"),
      formula: text(),
      replacement: flag(true),
      displayRoll: flag(true),
    };
  }

  /** Writes nothing. Rolling again after a miss, and into other tables, is not modelled. */
  async roll(): Promise<{ roll: Roll; results: TableResult[] }> {
    if (!this.formula) fault("The testbed does not work out the formula of a RollTable that has none.");
    const roll = await new Roll(this.formula).evaluate();
    const total = Number(roll.total);
    const results = this.results.filter(({ drawn, range: [low, high] }) => !drawn && low <= total && total <= high);
    return { roll, results };
  }
}

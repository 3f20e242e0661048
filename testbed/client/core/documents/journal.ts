import type { Collection } from "../collection.ts";
import {
  commonFields,
  directoryFields,
  EmbeddedField,
  flag,
  nameField,
  number,
  optionalText,
  text,
} from "../data/document-fields.ts";
import { HTMLField, SchemaField, type Schema } from "../data/fields.ts";
import { Document } from "./document.ts";

export class JournalEntryPage extends Document {
  declare type: string;
  declare sort: number;
  declare src: string | null;
  declare title: { show: boolean; level: number };
  declare text: { format: number; content: string };

  static override documentName = "JournalEntryPage";

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      name: nameField(),
      type: text("text"),
      sort: number(0),
      src: optionalText(),
      title: new SchemaField({ show: flag(true), level: number(1, { min: 1, max: 6 }) }),
      text: new SchemaField({ format: number(1), content: new HTMLField() }),
    };
  }
}

export class JournalEntry extends Document {
  declare pages: Collection<JournalEntryPage>;

  static override documentName = "JournalEntry";

  static override defineSchema(): Schema {
    return { ...directoryFields(), pages: new EmbeddedField("JournalEntryPage") };
  }
}

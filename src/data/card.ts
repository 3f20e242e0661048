/** The data of a chat card. Its author can store anything, so `message.system` shows only the parts that are well formed. */
import { type Card, CARD_KINDS, type NoSpan, type Scaling } from "../rules/cards/card.ts";
import type { ItemState } from "../rules/items.ts";
import {
  askSchema,
  entrySchema,
  headingSchema,
  noteSchema,
  offerSchema,
  paramsSchema,
  spanSchema,
} from "./card-parts.ts";
import { amountSchema } from "./changes.ts";
import { personSchema } from "./chronicle.ts";
import { type Agree, choice, type DataOf, decimal, flag, list, plainObject, SIGNED, text, texts } from "./fields.ts";
import { migrate, type Source } from "./migrations.ts";
import { formatVersion, type Parent } from "./model.ts";
import { type FieldOf, parse, type Parsed, parseEach, type Spelled } from "./parse.ts";
import { summarySchema } from "./summary.ts";

/** Stored as it comes. `prepareBaseData` puts the parsed value in its place. */
function unchecked<T>(field: foundry.data.fields.DataField.Any): FieldOf<T> {
  return field;
}

function cardSchema() {
  const objects = () => list(plainObject());
  const objectOrNull = () => new foundry.data.fields.ObjectField({ required: true, nullable: true, initial: null });
  return {
    formatVersion: formatVersion(),
    kind: choice(CARD_KINDS, "deed"),
    summary: unchecked<Parsed<typeof summarySchema> | null>(objectOrNull()),
    deed: text(),
    heading: unchecked<Parsed<typeof headingSchema>>(plainObject()),
    img: text(),
    actor: text(),
    targets: unchecked<Parsed<typeof personSchema>[]>(objects()),
    item: text(),
    used: unchecked<ItemState | null>(objectOrNull()),
    spareRolls: texts(),
    params: unchecked<Parsed<typeof paramsSchema>>(plainObject()),
    time: decimal(0, SIGNED),
    waived: texts(),
    living: texts(),
    follows: text(),
    entries: unchecked<Parsed<typeof entrySchema>[]>(objects()),
    notes: unchecked<Parsed<typeof noteSchema>[]>(objects()),
    offers: unchecked<Parsed<typeof offerSchema>[]>(objects()),
    asks: unchecked<Parsed<typeof askSchema>[]>(objects()),
    span: unchecked<Parsed<typeof spanSchema> | NoSpan>(plainObject()),
    spent: flag(),
    scaling: text<Scaling>(),
  };
}

type CardSchema = ReturnType<typeof cardSchema>;
export type CardAgrees = Agree<Spelled<Omit<DataOf<CardSchema>, "formatVersion">>, Spelled<Card>>;

function parseScaling(scaling: Scaling): Scaling {
  const named = scaling === "half" || scaling === "double";
  return named || parse(amountSchema, Number(scaling)) !== undefined ? scaling : "";
}

export class CardModel extends foundry.abstract.TypeDataModel<CardSchema, Parent> {
  static override defineSchema(): CardSchema {
    return cardSchema();
  }

  static override migrateData(source: Source): Source {
    return super.migrateData(migrate("card", source));
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    const stored = this._source;
    this.summary = parse(summarySchema, stored.summary) ?? null;
    this.heading = parse(headingSchema, stored.heading) ?? { text: "" };
    this.targets = parseEach(personSchema, stored.targets);
    this.params = parse(paramsSchema, stored.params) ?? {};
    this.entries = parseEach(entrySchema, stored.entries);
    this.notes = parseEach(noteSchema, stored.notes);
    this.offers = parseEach(offerSchema, stored.offers);
    this.asks = parseEach(askSchema, stored.asks);
    this.span = parse(spanSchema, stored.span) ?? {};
    this.scaling = parseScaling(stored.scaling);
  }
}

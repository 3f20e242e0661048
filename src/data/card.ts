import { type Card, CARD_KINDS, type Scaling } from "../rules/cards/card.ts";
import { choice, decimal, flag, list, plainObject, SIGNED, text } from "./fields.ts";
import { formatVersion, type Parent } from "./model.ts";

type Part<K extends keyof Card> = foundry.data.fields.DataField<object, Card[K], Card[K], Card[K]>;

function part<K extends keyof Card>(field: object): Part<K> {
  return field as Part<K>;
}

function cardSchema() {
  return {
    formatVersion: formatVersion(),
    kind: choice(CARD_KINDS, "deed"),
    summary: part<"summary">(new foundry.data.fields.ObjectField({ required: true, nullable: true, initial: null })),
    deed: text(),
    heading: part<"heading">(plainObject()),
    img: text(),
    actor: text(),
    targets: part<"targets">(list(plainObject())),
    item: text(),
    params: part<"params">(plainObject()),
    time: decimal(0, SIGNED),
    entries: part<"entries">(list(plainObject())),
    notes: part<"notes">(list(plainObject())),
    offers: part<"offers">(list(plainObject())),
    asks: part<"asks">(list(plainObject())),
    span: part<"span">(plainObject()),
    spent: flag(),
    scaling: text<Scaling>(),
  };
}

type CardSchema = ReturnType<typeof cardSchema>;

export class CardModel extends foundry.abstract.TypeDataModel<CardSchema, Parent> {
  static override defineSchema(): CardSchema {
    return cardSchema();
  }
}

import { type Card, CARD_KINDS } from "../rules/cards/card.ts";
import { choice, decimal, flag, formatVersion, plainObject, plainObjects, type Schema, text } from "./fields.ts";
import { modelOf } from "./model.ts";

export class CardModel extends modelOf<Card>() {
  static defineSchema(): Schema {
    return {
      formatVersion: formatVersion(),
      kind: choice(CARD_KINDS, "deed"),
      summary: new foundry.data.fields.ObjectField({ required: true, nullable: true, initial: null }),
      deed: text(),
      heading: plainObject(),
      img: text(),
      actor: text(),
      targets: plainObjects(),
      item: text(),
      params: plainObject(),
      time: decimal(0, {}),
      entries: plainObjects(),
      notes: plainObjects(),
      offers: plainObjects(),
      asks: plainObjects(),
      span: plainObject(),
      spent: flag(),
      scaling: text(),
    };
  }
}

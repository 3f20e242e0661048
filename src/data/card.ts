import type { Card } from "../rules/card.ts";
import { decimal, flag, formatVersion, plainObject, plainObjects, type Schema, text } from "./fields.ts";
import { modelOf } from "./model.ts";

export class CardModel extends modelOf<Card>() {
  static defineSchema(): Schema {
    return {
      formatVersion: formatVersion(),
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

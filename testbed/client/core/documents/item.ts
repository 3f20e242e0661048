import type { Collection } from "../collection.ts";
import { directoryFields, EmbeddedField, optionalText, subtypeFields } from "../data/document-fields.ts";
import type { Schema } from "../data/fields.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";

export class Item extends Document {
  declare type: string;
  declare img: string;
  declare sort: number;
  declare effects: Collection<ActiveEffect>;

  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static override defineSchema(): Schema {
    const img = optionalText((source) => (this.implementation as typeof Item).getDefaultArtwork(source).img);
    return { ...directoryFields(), ...subtypeFields("Item", false), img, effects: new EmbeddedField("ActiveEffect") };
  }

  static getDefaultArtwork(_source: object): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }
  get isOwned(): boolean {
    return this.isEmbedded;
  }
  get transferredEffects(): ActiveEffect[] {
    return this.effects.filter(({ transfer }) => transfer);
  }

  getRollData(): object {
    return this.system;
  }
}

import type { DeedOptions } from "../deeds/intent.ts";
import { itemStateOf } from "../platform/gather.ts";
import { explaining } from "../platform/i18n.ts";
import { iconPath } from "../platform/system.ts";
import { deedOfItem } from "../rules/catalogue/deeds.ts";
import { formulaText, readFormula } from "../rules/formula.ts";
import { refuse } from "../rules/label.ts";
import { isStockImage } from "./actor-defaults.ts";
import type { CardMessage } from "./chat-message.ts";

const LOOKS: Record<string, { icon: string }> = {
  weapon: { icon: "stone-spear" },
  clothing: { icon: "animal-hide" },
  trait: { icon: "totem-head" },
  power: { icon: "magic-swirl" },
  gear: { icon: "swap-bag" },
};

/** The formula in its stored form, or null after telling the user what is wrong with it. */
function tidyDamage(typed: unknown): Promise<string | null> {
  return explaining(() => formulaText(readFormula(typed)));
}

export class UmbralItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  rollAttack(options: DeedOptions = {}): Promise<CardMessage | null> {
    if ((this.type as string) === "weapon") return this.perform("attack", options);
    return explaining(() => refuse("UMBRAL.Refusal.NotWeapon", { name: this.name }));
  }

  /** Does what the item is for: an attack, a power or a dose. */
  use(options: DeedOptions = {}): Promise<CardMessage | null> {
    const deed = deedOfItem(itemStateOf(this));
    return deed
      ? this.perform(deed, options)
      : explaining(() => refuse("UMBRAL.Refusal.NotUsable", { name: this.name }));
  }

  /** Has the owner do a deed with this item. */
  perform(deed: string, options: DeedOptions = {}): Promise<CardMessage | null> {
    if (this.actor) return this.actor.perform(deed, { ...options, item: this.id ?? undefined });
    return explaining(() => refuse("UMBRAL.Refusal.NoOwner", { name: this.name }));
  }

  protected override async _preCreate(...args: Parameters<Item["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    const look = LOOKS[this.type];
    if (look && isStockImage(this.img)) this.updateSource({ img: iconPath(look.icon) });
    if (!("damage" in this.system)) return undefined;
    const damage = await tidyDamage(this.system.damage);
    if (damage) this.updateSource({ system: { damage } });
    return damage !== null;
  }

  protected override async _preUpdate(...args: Parameters<Item["_preUpdate"]>): Promise<boolean | undefined> {
    if ((await super._preUpdate(...args)) === false) return false;
    const changed = args[0].system as { damage?: unknown } | undefined;
    if (changed?.damage === undefined) return undefined;
    changed.damage = await tidyDamage(changed.damage);
    return changed.damage !== null;
  }
}

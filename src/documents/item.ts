import { WeaponModel } from "../data/items.ts";
import type { DeedOptions } from "../deeds/intent.ts";
import { isBeing } from "../platform/actors.ts";
import { itemStateOf } from "../platform/gather.ts";
import { explaining } from "../platform/i18n.ts";
import { iconPath } from "../platform/system.ts";
import { deedOfItem } from "../rules/catalogue/deeds.ts";
import { formulaText, readFormula } from "../rules/formula.ts";
import { refuse } from "../rules/label.ts";
import { followUp } from "../writer/upkeep.ts";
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

/** A weapon that is given a range is meant to be thrown or shot. */
function withRanged<Mode>(modes: readonly Mode[]): (Mode | "ranged")[] {
  return [...new Set([...modes, "ranged" as const])];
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
    // A module's type may have a `damage` of its own, which is none of our business.
    if (!(this.system instanceof WeaponModel)) return undefined;
    if (this.system.range && !foundry.utils.hasProperty(foundry.utils.expandObject(args[0]), "system.modes"))
      this.updateSource({ system: { modes: withRanged(this.system.modes) } });
    const damage = await tidyDamage(this.system.damage);
    if (damage) this.updateSource({ system: { damage } });
    return damage !== null;
  }

  protected override async _preUpdate(...args: Parameters<Item["_preUpdate"]>): Promise<boolean | undefined> {
    if ((await super._preUpdate(...args)) === false) return false;
    const changed = args[0].system as { damage?: unknown; range?: unknown; modes?: string[] } | undefined;
    if (!changed || !(this.system instanceof WeaponModel)) return undefined;
    if (changed.range && !this.system.range) changed.modes ??= withRanged(this.system.modes);
    if (changed.damage === undefined) return undefined;
    changed.damage = await tidyDamage(changed.damage);
    return changed.damage !== null;
  }

  /** An item's effects come and go with it, and may move its bearer's maximums. */
  private settleBearer(userId: string): void {
    if (this.effects.size && isBeing(this.actor)) void followUp([this.actor], userId);
  }

  protected override _onCreate(...args: Parameters<Item["_onCreate"]>): void {
    super._onCreate(...args);
    this.settleBearer(args[2]);
  }

  protected override _onUpdate(...args: Parameters<Item["_onUpdate"]>): void {
    super._onUpdate(...args);
    this.settleBearer(args[2]);
  }

  protected override _onDelete(...args: Parameters<Item["_onDelete"]>): void {
    super._onDelete(...args);
    this.settleBearer(args[1]);
  }
}

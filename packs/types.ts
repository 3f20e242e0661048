/** The shape of a pack's source. One source builds a compendium for each language, with the same ids in all. */
import type { Clothing, Gear, ItemState, Power, Trait, Weapon } from "../src/rules/items.ts";
import type { Tie, Stats } from "../src/rules/state.ts";
import type { Condition, ConditionModifier } from "../src/rules/statuses/homemade.ts";
import type { Characteristic, Land, Material, Skill, Task } from "../src/rules/vocabulary.ts";

export const LANGUAGES = { en: "English", es: "Español" } as const;
export type Language = keyof typeof LANGUAGES;

/**
 * Text in every language. It may stand anywhere in an entry, `system` data included.
 * `@Entry[weapons.club]` inside it becomes a link to that entry in the same language.
 */
export type Text = Record<Language, string>;

interface Entry {
  /** The document's id is derived from this, so changing it breaks links in people's worlds. */
  slug: string;
  name: Text;
}

interface Illustrated extends Entry {
  /** A name from game-icons.net. */
  icon: string;
  /** Plain text becomes one paragraph; text that starts with a tag is kept as HTML. */
  description: Text;
}

/** An item's data as the rules know it. An entry gives the `Needed` fields, and the schema fills in any others. */
type DataOf<Item extends ItemState, Needed extends keyof Item = never> = Pick<Item, Needed> &
  Partial<Omit<Item, keyof ItemState>>;

export type WeaponData = Omit<DataOf<Weapon, "damage" | "range" | "durability" | "modes">, "taboo" | "people"> & {
  taboo?: Text;
  people?: ActorData["people"];
};

export type ClothingData = DataOf<Clothing, "protection" | "cold" | "locations">;

export type TraitData = DataOf<Trait, "kind"> & {
  fits: ("all" | "attack" | `${"characteristic" | "skill" | "activity"}.${string}`)[];
};

export type GearData = DataOf<Gear>;

export type PowerData = Omit<DataOf<Power, "cost">, "check"> & { check?: Partial<Power["check"]> };

export type ConditionData = Partial<Omit<Condition, "slug" | "feminine" | "exit" | "modifiers">> & {
  exit?: Partial<Omit<Condition["exit"], "name">> & { name: Text };
  modifiers?: Partial<ConditionModifier>[];
};

/** A score left out is the usual one. The build fills every pool. */
export interface ActorData {
  characteristics?: Partial<Record<Characteristic, number>>;
  skills?: Partial<Record<Skill, number>>;
  stamina?: number;
  people?: "neanderthal" | "sapiens";
  sex?: "female" | "male";
  age?: number;
  /** The day of the year, from 1. */
  birthday?: number;
  prestige?: number;
  /** For a child: its scores as an adult. */
  growsTo?: Omit<Stats["growth"], "age">;
  /** Slugs of the same pack. */
  family?: Partial<Record<Tie, string>>;
  task?: Task;
  protection?: number;
  yield?: Record<"food" | Material, number>;
  movement?: { walk: number; run: number };
}

export type ItemEntry = Illustrated &
  (
    | { type: "weapon"; system: WeaponData }
    | { type: "clothing"; system: ClothingData }
    | { type: "trait"; system: TraitData }
    | { type: "gear"; system: GearData }
    | { type: "power"; system: PowerData }
    | { type: "condition"; system: ConditionData }
  );

export interface TribeData {
  /** Slugs of the same pack. The tribe finds them in a world that imports them with their ids. */
  members?: string[];
  /** In person-days. Null means that nobody counts. */
  stores?: { food: number | null; water: number | null } & Partial<Record<Material, number>>;
  land?: Land;
}

export type ActorEntry = Illustrated & {
  items: ItemEntry[];
  /** The side of its token, in squares. */
  squares?: number;
  /** How a creature fights. */
  tactics?: Text;
} & ({ type: "character" | "creature"; system: ActorData } | { type: "tribe"; system: TribeData });

export interface JournalEntry extends Entry {
  pages: (Entry & { content: Text })[];
}

export interface MacroEntry extends Illustrated {
  command: string;
}

/** Each result is as likely as the others. */
export interface TableEntry extends Illustrated {
  results: (Entry & { description: Text })[];
}

/** A column and a row. */
export type Square = [number, number];

/** Its picture is `scenes/<slug>.svg`. Lines are written as an SVG polygon's points are, in squares. */
export interface SceneEntry extends Entry {
  size: Square;
  regions: (Entry & { system: { hazard: "water" } | { hazard: "drop"; meters: number }; outlines: string[] })[];
  /** By their slugs in the creatures' pack. */
  beasts: { slug: string; at: Square; hidden?: boolean }[];
  /** Where the ready hunters begin. */
  hunters: Square[];
  /** Behind its wall, tokens see only what is lit. */
  underground?: { wall: string; daylight: { at: Square; radius: number } };
}

interface PackOf<DocumentName, Content> {
  /** Built as `<name>-en` and `<name>-es`. */
  name: string;
  label: Text;
  type: DocumentName;
  /** Hides the pack from players. */
  gmOnly?: boolean;
  entries: Content[];
}

export type Pack =
  | PackOf<"Item", ItemEntry>
  | PackOf<"Actor", ActorEntry>
  | PackOf<"JournalEntry", JournalEntry>
  | PackOf<"Scene", SceneEntry>
  | PackOf<"RollTable", TableEntry>
  | PackOf<"Macro", MacroEntry>;

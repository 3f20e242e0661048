import type { Data } from "../../common/objects.ts";
import type { TypeDataModel } from "./data/model.ts";
import type { Roll } from "./dice/roll.ts";
import type { Document } from "./documents/document.ts";
import { generation } from "./environment.ts";
import { extensible, strict } from "./strict.ts";
import type { TokenRuler } from "./token-ruler.ts";

export interface DocumentConfig {
  documentClass: typeof Document;
  dataModels: Record<string, typeof TypeDataModel>;
  typeLabels: Record<string, string>;
}

export interface StatusEffect extends Data {
  id: string;
  name: string;
  img: string;
  _id?: string;
  hud?: boolean | { actorTypes?: string[] };
  statuses?: string[];
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher(match: RegExpMatchArray, options: Data): Promise<HTMLElement | null> | HTMLElement | null;
  onRender?(element: HTMLElement): void;
}

const only = <T extends object>(wanted: number, members: T): Partial<T> => (generation === wanted ? members : {});
const labelled = (labels: Record<string, string>): Record<string, { label: string }> =>
  Object.fromEntries(Object.entries(labels).map(([id, label]) => [id, { label }]));

/** Core's classes are filled in at start-up, which keeps this module free of import cycles. */
function documentConfig<Extra extends object>(name: string, extra?: Extra): DocumentConfig & Extra {
  const config = { documentClass: undefined, dataModels: {}, typeLabels: {}, ...extra };
  return strict(`CONFIG.${name}`, config as unknown as DocumentConfig & Extra);
}

export const CONFIG = extensible("CONFIG", {
  ActiveEffect: documentConfig("ActiveEffect", {
    ...only(13, { legacyTransferral: false }),
    ...only(14, { expiryAction: "update" as string | null }),
  }),
  Actor: documentConfig("Actor", { trackableAttributes: {} as Record<string, { bar: string[]; value: string[] }> }),
  AmbientLight: documentConfig("AmbientLight"),
  ChatMessage: documentConfig(
    "ChatMessage",
    only(14, {
      modes: labelled({ public: "Public", gm: "Private", blind: "Blind", self: "Self", ic: "In character" }),
    }),
  ),
  Combat: documentConfig("Combat", { initiative: { formula: null as string | null, decimals: 2 } }),
  Combatant: documentConfig("Combatant"),
  Item: documentConfig("Item"),
  JournalEntry: documentConfig("JournalEntry"),
  JournalEntryPage: documentConfig("JournalEntryPage"),
  ...only(14, { Level: documentConfig("Level") }),
  Macro: documentConfig("Macro"),
  RollTable: documentConfig("RollTable"),
  TableResult: documentConfig("TableResult"),
  Region: documentConfig("Region"),
  RegionBehavior: documentConfig("RegionBehavior", { typeIcons: {} as Record<string, string> }),
  Scene: documentConfig("Scene"),
  Token: documentConfig("Token", { rulerClass: undefined as unknown as typeof TokenRuler }),
  User: documentConfig("User"),
  Dice: strict("CONFIG.Dice", {
    rolls: [] as (typeof Roll)[],
    randomUniform: (): number => Math.random(),
    ...only(13, {
      rollModes: labelled({ publicroll: "Public", gmroll: "Private", blindroll: "Blind", selfroll: "Self" }),
    }),
  }),
  TextEditor: strict("CONFIG.TextEditor", { enrichers: [] as Enricher[] }),
  sounds: strict("CONFIG.sounds", { dice: "sounds/dice.wav" }),
  time: strict("CONFIG.time", { roundTime: 0, turnTime: 0 }),
  statusEffects: ["dead", "sleep", "blind", "invisible", "burrow", "hover", "fly"].map((id): StatusEffect => ({
    id,
    name: id,
    img: `icons/svg/${id}.svg`,
  })),
  specialStatusEffects: {
    DEFEATED: "dead",
    INVISIBLE: "invisible",
    BLIND: "blind",
    BURROW: "burrow",
    HOVER: "hover",
    FLY: "fly",
  },
});

export const configOf = (documentName: string): DocumentConfig => Reflect.get(CONFIG, documentName) as DocumentConfig;

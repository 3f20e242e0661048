import { resultOf } from "../src/rules/results/result.ts";
import { houseContent } from "./house-content.ts";
import type { ItemEntry, Pack, PowerData, WeaponData } from "./types.ts";

const ATTACKS = {
  bite: {
    icon: "fangs",
    name: { en: "Bite", es: "Mordisco" },
    description: houseContent({
      en: "It holds on, and shakes.",
      es: "Hace presa y sacude.",
    }),
  },
  "venomous-bite": {
    icon: "snake-bite",
    name: { en: "Venomous bite", es: "Mordedura venenosa" },
    description: houseContent({
      en: "Two small marks, and then the burning.",
      es: "Dos marcas pequeñas, y después el ardor.",
    }),
  },
  claws: {
    icon: "claw-slashes",
    name: { en: "Claws", es: "Zarpazo" },
    description: houseContent({
      en: "One blow opens hide, and what is under it.",
      es: "Un solo golpe abre la piel y lo que hay debajo.",
    }),
  },
  antlers: {
    icon: "stag-head",
    name: { en: "Antlers", es: "Cornamenta" },
    description: houseContent({
      en: "A thicket of bone, swung like a club.",
      es: "Un matorral de hueso, blandido como una maza.",
    }),
  },
  gore: {
    icon: "bull-horns",
    name: { en: "Gore", es: "Cornada" },
    description: houseContent({
      en: "The head goes down, and comes up with someone on it.",
      es: "La cabeza baja y vuelve a subir con alguien encima.",
    }),
  },
  tusks: {
    icon: "boar-tusks",
    name: { en: "Tusks", es: "Colmillos" },
    description: houseContent({
      en: "They rip upwards, with the whole neck behind them.",
      es: "Desgarran de abajo arriba, con todo el cuello detrás.",
    }),
  },
  pounce: {
    icon: "feline",
    name: { en: "Pounce", es: "Salto" },
    description: houseContent({
      en: "Out of cover, with all its weight behind its forepaws.",
      es: "Sale de su escondite con todo el peso tras las zarpas.",
    }),
  },
  charge: {
    icon: "charging-bull",
    name: { en: "Charge", es: "Embestida" },
    description: houseContent({
      en: "The ground shakes first.",
      es: "Primero tiembla el suelo.",
    }),
  },
  trample: {
    icon: "hoof",
    name: { en: "Trample", es: "Pisotón" },
    description: houseContent({
      en: "For whoever has fallen in its way.",
      es: "Para quien haya caído en su camino.",
    }),
  },
};

type Attack = Partial<WeaponData> & Pick<WeaponData, "damage">;

/** A beast's attacks, from the damage of each and any special rules. They roll Brawl and never break. */
export function attacks(given: Partial<Record<keyof typeof ATTACKS, string | Attack>>): ItemEntry[] {
  return Object.entries(given).map(([slug, attack]) => ({
    slug,
    type: "weapon",
    ...ATTACKS[slug as keyof typeof ATTACKS],
    system: {
      range: null,
      durability: null,
      modes: ["melee"],
      meleeSkill: "brawl",
      ...(typeof attack === "string" ? { damage: attack } : attack),
    },
  }));
}

export const KNOCKS_DOWN = resultOf({ what: "gain", status: "prone" });
export const VENOM = resultOf({ what: "gain", status: "poisoned", resist: { skill: "intoxication", ud: 9 } });

/** Each target must pass Courage, or be terrified. */
export function frightening(ud: number): Pick<PowerData, "manyTargets" | "results"> {
  return {
    manyTargets: true,
    results: [resultOf({ what: "gain", status: "terrified", resist: { skill: "courage", ud } })],
  };
}

/** A pounce or a charge. */
export function rush(damage: string, runUp: number): Attack {
  return { damage, runUp, results: [KNOCKS_DOWN] };
}

export function roar(ud: number): ItemEntry {
  return {
    slug: "roar",
    type: "power",
    icon: "shouting",
    name: { en: "Roar", es: "Rugido" },
    description: houseContent({
      en: "It is felt in the ribs before it is heard. Once in a fight.",
      es: "Se nota en las costillas antes de oírse. Una vez por combate.",
    }),
    system: { cost: 0, ...frightening(ud) },
  };
}

export const PACK: ItemEntry = {
  slug: "pack",
  type: "trait",
  icon: "wolf-howl",
  name: { en: "Pack", es: "Manada" },
  description: houseContent({
    en: "One holds your eye while another takes your leg.",
    es: "Uno te sostiene la mirada mientras otro te busca la pierna.",
  }),
  system: { kind: "talent", fits: [], packBonus: 1 },
};

/** For a GM's own beasts, with the numbers of a middling one. */
export const naturalAttacks: Pack = {
  name: "natural-attacks",
  label: { en: "Natural attacks", es: "Ataques naturales" },
  type: "Item",
  gmOnly: true,
  entries: [
    ...attacks({
      bite: "1d6+1",
      "venomous-bite": { damage: "1d3", results: [VENOM] },
      claws: "2d6",
      antlers: "1d6+3",
      gore: "2d6",
      tusks: "2d6+3",
      pounce: rush("2d6", 4),
      charge: rush("2d6+2", 6),
      trample: { damage: "1d6+2", againstProne: 4 },
    }),
    roar(7),
    PACK,
  ],
};

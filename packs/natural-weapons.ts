import { houseContent } from "./house-content.ts";
import type { ItemEntry } from "./types.ts";

const ATTACKS = {
  bite: {
    icon: "fangs",
    name: { en: "Bite", es: "Mordisco" },
    description: houseContent({
      en: "It holds on, and shakes.",
      es: "Hace presa y sacude.",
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
  trample: {
    icon: "hoof",
    name: { en: "Trample", es: "Pisotón" },
    description: houseContent({
      en: "For whoever has fallen in its way.",
      es: "Para quien haya caído en su camino.",
    }),
  },
};

/** A beast's attacks, from the damage of each. They roll Brawl and never break. */
export function attacks(damages: Partial<Record<keyof typeof ATTACKS, string>>): ItemEntry[] {
  return Object.entries(damages).map(([slug, damage]) => ({
    slug,
    type: "weapon",
    ...ATTACKS[slug as keyof typeof ATTACKS],
    system: { damage, range: null, durability: null, modes: ["melee"], meleeSkill: "brawl" },
  }));
}

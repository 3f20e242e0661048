import { houseContent } from "./house-content.ts";
import type { Pack } from "./types.ts";

export const conditions: Pack = {
  name: "conditions",
  label: { en: "Example conditions", es: "Estados de ejemplo" },
  type: "Item",
  entries: [
    {
      slug: "marsh-fever",
      type: "condition",
      icon: "swamp",
      name: { en: "Marsh fever", es: "Fiebre de los pantanos" },
      description: houseContent({
        en: "First the shivers, then the sweats, and at last voices in the reeds. It worsens every 2 days until it is tended or burns out.",
        es: "Primero los escalofríos, luego los sudores y, al final, voces entre los juncos. Empeora cada 2 días, hasta que alguien la cura o remite sola.",
      }),
      system: {
        duration: { formula: "1d6+6", unit: "days" },
        phases: { count: 3, days: 2 },
        modifiers: [
          { fits: "all", ud: 1 },
          { fits: "characteristic.strength", bonus: -2, phase: 2 },
          { fits: "characteristic.perception", ud: 2, phase: 3 },
        ],
        exit: { by: "helper", name: { en: "Break the fever", es: "Bajar la fiebre" }, skill: "healing", ud: 9 },
      },
    },
    {
      slug: "bleeding",
      type: "condition",
      icon: "bleeding-wound",
      name: { en: "Bleeding", es: "Sangrando" },
      description: houseContent({
        en: "A deep cut that will not close by itself for a while. Moss and a firm hand stop it.",
        es: "Un corte hondo que tarda en cerrarse. Con musgo y mano firme deja de sangrar.",
      }),
      system: {
        tick: "1",
        duration: { formula: "1d6+2", unit: "turns" },
        exit: { by: "anyone", name: { en: "Staunch the wound", es: "Taponar la herida" }, skill: "healing" },
      },
    },
    {
      slug: "sprained-ankle",
      type: "condition",
      icon: "broken-bone",
      name: { en: "Sprained ankle", es: "Tobillo torcido" },
      description: houseContent({
        en: "The ankle turned on a loose stone, and has swollen like a waterskin.",
        es: "Una piedra suelta, un mal paso, y el tobillo se hincha como un odre.",
      }),
      system: {
        duration: { formula: "1d3", unit: "days" },
        modifiers: [{ fits: "characteristic.agility", ud: 1 }],
        forbids: ["run"],
      },
    },
    {
      slug: "haunted",
      type: "condition",
      icon: "ghost",
      name: { en: "Haunted", es: "Mal de espíritus" },
      description: houseContent({
        en: "Someone who was left unburied walks one step behind you.",
        es: "Alguien que quedó sin enterrar camina un paso por detrás de ti.",
      }),
      system: {
        includes: ["stressed"],
        forbids: ["power"],
        exit: { by: "helper", name: { en: "Lay the spirit", es: "Aplacar al espíritu" }, skill: "ceremony", ud: 9 },
      },
    },
    {
      slug: "war-paint",
      type: "condition",
      icon: "tribal-mask",
      name: { en: "War paint", es: "Pinturas de guerra" },
      description: houseContent({
        en: "Ochre and ash on your face: fear does not know you.",
        es: "Con ocre y ceniza en la cara, el miedo no te reconoce.",
      }),
      system: {
        boon: true,
        duration: { formula: "8", unit: "hours" },
        modifiers: [{ fits: "skill.courage", bonus: 2 }],
      },
    },
  ],
};

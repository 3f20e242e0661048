import { houseStrengths } from "./strengths.ts";
import type { Pack } from "./types.ts";
import { weaknesses } from "./weaknesses.ts";

export const traits: Pack = {
  name: "traits",
  label: { en: "Strong points and weaknesses", es: "Fortalezas y debilidades" },
  type: "Item",
  entries: [
    {
      slug: "salamander",
      type: "trait",
      icon: "salamander",
      name: { en: "Flame of the Salamander", es: "Llama de la Salamandra" },
      description: {
        en: "The ember asleep in the wood knows your breath, even in the rain. Roll one more die to light a fire.",
        es: "La brasa que duerme en la madera conoce tu aliento, incluso bajo la lluvia. Tira un dado más al hacer fuego.",
      },
      system: { kind: "strength", fits: ["skill.firemaking"] },
    },
    {
      slug: "beaver",
      type: "trait",
      icon: "beaver",
      name: { en: "Knowledge of the Beaver", es: "Conocimiento de Castor" },
      description: {
        en: "Where others see branches and mud, you see a roof. Roll one more die to build a shelter.",
        es: "Donde otros ven ramas y barro, tú ves un techo. Tira un dado más al construir un refugio.",
      },
      system: { kind: "strength", fits: ["skill.shelter"] },
    },
    {
      slug: "bison",
      type: "trait",
      icon: "bison",
      name: { en: "Might of the Bison", es: "Poder del Bisonte" },
      description: {
        en: "The vigour of the herd runs in you. Roll one more die for conception, and childbirth does 4d6 rather than 6d6. By house rule it also adds a die to Athletics and Brawl.",
        es: "El vigor de la manada corre por tus venas. Tira un dado más en la procreación, y el parto causa 4d6 en vez de 6d6. Como regla de la casa, también añade un dado a Atletismo y Pelea.",
      },
      system: {
        kind: "strength",
        fits: ["activity.conception", "activity.childbirth", "skill.athletics", "skill.brawl"],
      },
    },
    {
      slug: "vixen",
      type: "trait",
      icon: "fox",
      name: { en: "Protection of the Vixen", es: "Protección de la Zorra" },
      description: {
        en: "She who bears her young under the snow keeps watch over yours. Childbirth does 4d6 rather than 6d6.",
        es: "La que pare bajo la nieve vela también por tus crías. El parto causa 4d6 en vez de 6d6.",
      },
      system: { kind: "strength", fits: ["activity.childbirth"] },
    },
    {
      slug: "sweep",
      type: "trait",
      icon: "foot-trip",
      name: { en: "Sweep", es: "Barrido" },
      description: {
        en: "On the ground you are only closer to their ankles. You can attack while prone.",
        es: "En el suelo solo estás más cerca de sus tobillos. Puedes atacar aunque te hayan derribado.",
      },
      system: { kind: "talent", fits: [], attacksWhileProne: true },
    },
    ...houseStrengths,
    ...weaknesses,
  ],
};

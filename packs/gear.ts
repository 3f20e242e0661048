import { houseContent } from "./house-content.ts";
import type { Pack } from "./types.ts";

export const gear: Pack = {
  name: "gear",
  label: { en: "Gear", es: "Equipo" },
  type: "Item",
  entries: [
    {
      slug: "antidote",
      type: "gear",
      icon: "herbs-bundle",
      name: { en: "Antidote herbs", es: "Hierbas contra el veneno" },
      description: houseContent({
        en: "Grey leaves, pounded with charcoal. One dose ends a poisoning, your own or somebody else's.",
        es: "Hojas grises, machacadas con carbón. Una dosis corta un envenenamiento, propio o ajeno.",
      }),
      system: { use: "antidote", quantity: 3 },
    },
    {
      slug: "stimulant",
      type: "gear",
      icon: "tree-roots",
      name: { en: "Watcher's root", es: "Raíz del vigía" },
      description: houseContent({
        en: "Too bitter to doze on. One dose holds off the tiredness of a sleepless night for 4 hours.",
        es: "Tan amarga que no deja dar una cabezada. Una dosis aparta durante 4 horas el cansancio de una noche en vela.",
      }),
      system: { use: "stimulant", quantity: 4 },
    },
    {
      slug: "fermented-drink",
      type: "gear",
      icon: "waterskin",
      name: { en: "Fermented berry juice", es: "Jugo de bayas fermentado" },
      description: houseContent({
        en: "Berries and honey, left in a skin until it swells. From the third drink on, each takes a harder check to stay sober.",
        es: "Bayas y miel, olvidadas en un odre hasta que se hincha. Desde el tercer trago, cada uno exige una tirada más difícil para no emborracharse.",
      }),
      system: { use: "drink", quantity: 6 },
    },
    {
      slug: "drug",
      type: "gear",
      icon: "mushroom-gills",
      name: { en: "Dream mushrooms", es: "Setas de los sueños" },
      description: houseContent({
        en: "Dried caps that set the painted beasts running. Each dose takes a harder check to keep a clear head, and a Catastrophe is an overdose.",
        es: "Sombreros secos que echan a correr a las bestias pintadas. Cada dosis exige una tirada más difícil para seguir lúcido, y una Catástrofe es una sobredosis.",
      }),
      system: { use: "drug", quantity: 3 },
    },
  ],
};

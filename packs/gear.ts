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
    {
      slug: "poultice",
      type: "gear",
      icon: "healing",
      name: { en: "Poultice", es: "Cataplasma" },
      description: {
        en: "Yarrow and moss, chewed to a paste. Tending the wounded with it heals 1d6 rather than 1d3, never doubled. The dose is spent even on a failure.",
        es: "Milenrama y musgo, mascados hasta hacer una pasta. Al cuidar heridos cura 1d6 en vez de 1d3, sin doblarse nunca. La dosis se gasta aunque la tirada falle.",
      },
      system: { use: "poultice", quantity: 3 },
    },
    {
      slug: "fire-kit",
      type: "gear",
      icon: "flint-spark",
      name: { en: "Fire kit", es: "Yesca y pedernal" },
      description: houseContent({
        en: "Flint, pyrite and tinder fungus, carried dry against the skin: [[/activity fire]].",
        es: "Sílex, pirita y hongo yesquero, a salvo de la humedad contra la piel: [[/activity fire]].",
      }),
      system: { quantity: 1, aid: { skill: "firemaking", bonus: 1 }, recipe: { days: 1, hides: 0, bone: 0, ud: 7 } },
    },
    {
      slug: "torch",
      type: "gear",
      icon: "primitive-torch",
      name: { en: "Resin torch", es: "Antorcha de resina" },
      description: houseContent({
        en: "An hour of light, and an argument that every beast understands. While it is held, it lights 6 m around its token. To touch its flame is [[/fire torch]].",
        es: "Una hora de luz y un argumento que toda fiera entiende. En la mano, alumbra 6 m alrededor de su token. Tocar su llama es [[/fire torch]].",
      }),
      system: { quantity: 3, light: 6, recipe: { days: 1, hides: 0, bone: 0, ud: 5 } },
    },
    {
      slug: "rope",
      type: "gear",
      icon: "rope-coil",
      name: { en: "Rawhide rope", es: "Cuerda de cuero crudo" },
      description: houseContent({
        en: "Ten metres, cut in one spiral from a single horse. A knot that must hold is [[/check ropes 7]].",
        es: "Diez metros, cortados en espiral de un solo caballo. Un nudo que deba aguantar pide [[/check ropes 7]].",
      }),
      system: { quantity: 1, aid: { skill: "ropes", bonus: 1 }, recipe: { days: 2, hides: 1, bone: 0, ud: 7 } },
    },
    {
      slug: "flute",
      type: "gear",
      icon: "flute",
      name: { en: "Bone flute", es: "Flauta de hueso" },
      description: houseContent({
        en: "Five holes in a vulture's wing. It has not forgotten the wind: [[/activity music]].",
        es: "Cinco agujeros en un ala de buitre, que no ha olvidado el viento: [[/activity music]].",
      }),
      system: { quantity: 1, aid: { skill: "music", bonus: 1 }, recipe: { days: 3, hides: 0, bone: 1, ud: 9 } },
    },
    {
      slug: "ochre",
      type: "gear",
      icon: "painted-pottery",
      name: { en: "Red ochre", es: "Ocre rojo" },
      description: houseContent({
        en: "The blood of the earth, for walls, newborns and the dead: [[/activity ceremony]].",
        es: "La sangre de la tierra, para las paredes, los recién nacidos y los muertos: [[/activity ceremony]].",
      }),
      system: { quantity: 1 },
    },
  ],
};

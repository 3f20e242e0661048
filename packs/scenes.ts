/** The starter hunt's maps. Every position is in squares of the picture in scenes/, counted from its top left corner. */
import type { Pack, SceneEntry } from "./types.ts";

export const FORD: SceneEntry = {
  slug: "ford",
  name: { en: "The black ford", es: "El vado negro" },
  size: [24, 16],
  regions: [
    {
      slug: "river",
      name: { en: "Open water", es: "Aguas abiertas" },
      system: { hazard: "water" },
      outlines: ["9,0 9,5 10,6 14,6 15,5 15,0", "9,16 9,11 10,10 14,10 15,11 15,16"],
    },
    {
      slug: "hole",
      name: { en: "Broken ice", es: "Hielo roto" },
      system: { hazard: "water" },
      outlines: ["12,8 14,8 14,9 12,9"],
    },
  ],
  beasts: [{ slug: "cave-hyena", at: [19, 4] }],
  hunters: [
    [5, 7],
    [4, 8],
    [3, 7],
    [2, 8],
  ],
};

const CAVE: SceneEntry = {
  slug: "cave",
  name: { en: "The cave of Three-Toes", es: "La cueva de Tres Dedos" },
  size: [24, 16],
  regions: [
    {
      slug: "cliff",
      name: { en: "Cliff", es: "Risco" },
      system: { hazard: "drop", meters: 6 },
      outlines: ["5,0 7,0 7,7 5,7", "5,9 7,9 7,16 5,16"],
    },
    {
      slug: "shaft",
      name: { en: "Shaft", es: "Sima" },
      system: { hazard: "drop", meters: 3 },
      outlines: ["15,10 17,10 17,11 15,11"],
    },
  ],
  beasts: [{ slug: "cave-lion", at: [19, 3], hidden: true }],
  hunters: [],
  underground: {
    daylight: { at: [0, 8], radius: 11 },
    wall: `8,0 8,7 9,6.9 10.1,7.2 11.3,6.8 12.4,6.9 13,5.6 13.3,3.8 14.7,2.3 16.8,1.6 19.2,1.7 21.2,2.6 22.3,4.3 22.4,6.8
      21.9,9 21.3,10.2 22.6,11 23.1,12.6 22.2,13.9 20.6,13.8 19.8,12.6 19.7,11.3 18,12.2 15.8,12.3 14,11.3 13,9.7
      12.4,8.2 11.3,8.1 10.1,8.5 9,8.2 8,9 8,16`,
  },
};

export const scenes: Pack = {
  name: "scenes",
  label: { en: "Starter hunt's scenes", es: "Escenas de la cacería inicial" },
  type: "Scene",
  gmOnly: true,
  entries: [FORD, CAVE],
};

import { carrying } from "./characters/carrying.ts";
import { FOLK } from "./characters/folk.ts";
import { HUNTERS } from "./characters/hunters.ts";
import { houseContent } from "./house-content.ts";
import type { Pack } from "./types.ts";

const PEOPLE = [...HUNTERS, ...FOLK];

/** The welcome card imports this whole pack, and takes its first four for the hunters. */
export const characters: Pack = {
  name: "characters",
  label: { en: "Ready characters", es: "Personajes listos" },
  type: "Actor",
  entries: [
    ...PEOPLE,
    {
      slug: "tribe",
      type: "tribe",
      icon: "tipi",
      name: { en: "The People of the Ford", es: "La Gente del Vado" },
      description: houseContent({
        en: "Two peoples at one fire, wintering under the rock where the reindeer cross. This year the reindeer are late.",
        es: "Dos pueblos en torno a un mismo fuego, que invernan bajo la roca por donde cruzan los renos. Este año los renos se retrasan.",
      }),
      system: {
        members: PEOPLE.map(({ slug }) => slug),
        land: "valley",
        stores: { food: 30, water: 36, hides: 4, bone: 2 },
      },
      items: carrying("bone-spear javelin torch poultice antidote ochre"),
    },
  ],
};

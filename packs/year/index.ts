import { journalPage } from "../guides/guide.ts";
import type { Pack } from "../types.ts";
import { autumn } from "./autumn.ts";
import { opening } from "./opening.ts";
import { spring } from "./spring.ts";
import { summer } from "./summer.ts";
import { winter } from "./winter.ts";

/** A year of the ready tribe, which teaches the year's rules as the starter hunt teaches the dice. */
export const year: Pack = {
  name: "year",
  label: { en: "The tribe's year", es: "El año de la tribu" },
  type: "JournalEntry",
  gmOnly: true,
  entries: [
    {
      slug: "thirteen-hands",
      name: { en: "Thirteen Hands", es: "Trece manos" },
      pages: [opening, spring, summer, autumn, winter].map(journalPage),
    },
  ],
};

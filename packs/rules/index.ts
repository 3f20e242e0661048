import { journalPage } from "../guides/guide.ts";
import { GUIDES } from "../guides/index.ts";
import type { Pack } from "../types.ts";
import { activities } from "./activities.ts";
import { advancement } from "./advancement.ts";
import { ageing } from "./ageing.ts";
import { characters } from "./characters.ts";
import { checks } from "./checks.ts";
import { combat } from "./combat.ts";
import { conditions } from "./conditions.ts";
import { creation } from "./creation.ts";
import { credits } from "./credits.ts";
import { families } from "./families.ts";
import { hazards } from "./hazards.ts";
import { introduction } from "./introduction.ts";
import { journeys } from "./journeys.ts";
import { needs } from "./needs.ts";
import { time } from "./time.ts";
import { weapons } from "./weapons.ts";
import { year } from "./year.ts";

export const rules: Pack = {
  name: "rules",
  label: { en: "Rules", es: "Reglas" },
  type: "JournalEntry",
  entries: [
    {
      slug: "reference",
      name: { en: "Rules reference", es: "Manual de reglas" },
      pages: [
        introduction,
        ...GUIDES.map(journalPage),
        characters,
        creation,
        checks,
        combat,
        weapons,
        conditions,
        activities,
        hazards,
        time,
        needs,
        ageing,
        year,
        journeys,
        families,
        advancement,
        credits,
      ],
    },
  ],
};

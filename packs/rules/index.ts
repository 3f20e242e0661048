import type { Pack } from "../types.ts";
import { credits } from "./credits.ts";

export const rules: Pack = {
  name: "rules",
  label: { en: "Rules", es: "Reglas" },
  type: "JournalEntry",
  entries: [{ slug: "reference", name: { en: "Rules reference", es: "Compendio de reglas" }, pages: [credits] }],
};

import type { Pack } from "./types.ts";

export const macros: Pack = {
  name: "macros",
  label: { en: "Macros (English)", es: "Macros (español)" },
  type: "Macro",
  entries: [
    {
      slug: "self-check",
      icon: "checklist",
      name: { en: "Self-check", es: "Autodiagnóstico" },
      description: {
        en: "Tries the system on scratch documents, cleans up, and gives a report to paste into a bug.",
        es: "Prueba el sistema con documentos temporales, los borra y da un informe para adjuntar al avisar de un fallo.",
      },
      command: "await game.system.api.selfCheck();",
    },
  ],
};

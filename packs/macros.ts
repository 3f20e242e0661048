import type { Pack } from "./types.ts";

export const macros: Pack = {
  name: "macros",
  label: { en: "Macros (English)", es: "Macros (español)" },
  type: "Macro",
  entries: [
    {
      slug: "welcome",
      icon: "cave-entrance",
      name: { en: "Welcome card", es: "Tarjeta de bienvenida" },
      description: {
        en: "Posts the card that leads to the rules, the ready tribe and the starter hunt.",
        es: "Publica la tarjeta que lleva a las reglas, a la tribu lista para jugar y a la cacería inicial.",
      },
      command: "await game.system.api.welcome();",
    },
    {
      slug: "bring-in-hunt",
      icon: "paw-print",
      name: { en: "Bring in the hunt's scenes", es: "Traer las escenas de la cacería" },
      description: {
        en: "Imports the starter hunt's two scenes and their beasts, and places the ready hunters at the ford.",
        es: "Importa las dos escenas de la cacería inicial con sus fieras, y coloca en el vado a los cazadores de ejemplo.",
      },
      command: "await game.system.api.bringInHunt();",
    },
    {
      slug: "make-character",
      icon: "caveman",
      name: { en: "Make a character", es: "Crear un personaje" },
      description: {
        en: "Opens the guided dialog that makes a character, or fills in one of yours.",
        es: "Abre el diálogo guiado que crea un personaje o rellena uno de los tuyos.",
      },
      command: "await game.system.api.makeCharacter();",
    },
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

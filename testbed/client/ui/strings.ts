import { language } from "../core/environment.ts";
import { game } from "../core/index.ts";

/** The testbed's own words, in English and Spanish. They stay out of `game.i18n`, so a system cannot lean on them. */
const STRINGS = {
  notice: [
    "Testbed: a stand-in for Foundry VTT {0}, not Foundry itself",
    "Banco de pruebas: imita a Foundry VTT {0}, no es Foundry",
  ],
  joinAs: ["Join as", "Entrar como"],
  light: ["Light theme", "Tema claro"],
  dark: ["Dark theme", "Tema oscuro"],
  mapHint: [
    "Drag a token to move it. Right-click targets it, and a double click opens its sheet.",
    "Arrastra una ficha para moverla. El clic derecho la marca como objetivo y el doble clic abre su hoja.",
  ],
  paused: ["Game paused", "Partida en pausa"],
  scenes: ["Scenes", "Escenas"],
  activate: ["Activate", "Activar"],
  defeated: ["Defeated", "Fuera de combate"],
  skipDefeated: ["Skip defeated", "Saltar a los caídos"],
  chat: ["Chat", "Chat"],
  combat: ["Combat", "Combate"],
  actors: ["Actors", "Actores"],
  items: ["Items", "Objetos"],
  journal: ["Journal", "Diario"],
  compendium: ["Packs", "Compendios"],
  settings: ["Settings", "Ajustes"],
  close: ["Close", "Cerrar"],
  yes: ["Yes", "Sí"],
  no: ["No", "No"],
  confirm: ["Confirm", "Confirmar"],
  edit: ["Edit", "Editar"],
  save: ["Save", "Guardar"],
  create: ["Create", "Crear"],
  delete: ["Delete", "Eliminar"],
  deleteQuestion: ["Delete {0} for good?", "¿Eliminar {0} para siempre?"],
  import: ["Import", "Importar"],
  imported: ["Imported {0}.", "Se ha importado {0}."],
  execute: ["Run", "Ejecutar"],
  search: ["Search", "Buscar"],
  empty: ["Nothing here yet.", "Aún no hay nada."],
  name: ["Name", "Nombre"],
  type: ["Type", "Tipo"],
  text: ["Text", "Texto"],
  path: ["Path", "Ruta"],
  chooseFile: ["Choose a file", "Elige un archivo"],
  ownership: ["Ownership", "Permisos"],
  everyone: ["Everyone", "Todos"],
  inherit: ["Same as everyone", "Como todos"],
  none: ["None", "Ninguno"],
  limited: ["Limited", "Limitado"],
  observer: ["Observer", "Observador"],
  owner: ["Owner", "Propietario"],
  notAllowed: ["You may not view this document.", "No tienes permiso para ver este documento."],
  disabled: ["Suspended", "Suspendido"],
  key: ["Attribute key", "Clave del atributo"],
  mode: ["Mode", "Modo"],
  value: ["Value", "Valor"],
  addChange: ["Add a change", "Añadir un cambio"],
  visibility: ["Rolls", "Tiradas"],
  public: ["Public", "Públicas"],
  gm: ["For the GM and me", "Para el DJ y para mí"],
  blind: ["Blind", "A ciegas"],
  self: ["Only for me", "Solo para mí"],
  whisperTo: ["To: {0}", "Para: {0}"],
  rolledPrivately: ["{0} rolled in private", "{0} ha tirado en privado"],
  say: ["Say something, or /r 2d6", "Di algo, o /r 2d6"],
  addTokens: ["Add tokens", "Añadir fichas"],
  addTokensHint: ["Adds the selected tokens, or all of them", "Añade las fichas seleccionadas, o todas"],
  rollInitiative: ["Roll initiative", "Tirar iniciativa"],
  startCombat: ["Start", "Empezar"],
  endCombat: ["End", "Terminar"],
  nextTurn: ["Next turn", "Turno siguiente"],
  previousTurn: ["Previous turn", "Turno anterior"],
  round: ["Round {0}", "Asalto {0}"],
  noCombat: ["No combat", "Sin combate"],
  notStarted: ["Not started", "Sin empezar"],
  tokens: ["Tokens", "Fichas"],
  dropActor: ["Drop an actor here to place a token.", "Suelta aquí un actor para colocar su ficha."],
  gmPlacesTokens: ["Only a GM can place tokens.", "Solo un DJ puede colocar fichas."],
  target: ["Target", "Marcar como objetivo"],
  hud: ["Bars, position and statuses", "Barras, posición y estados"],
  openSheet: ["Open sheet", "Abrir hoja"],
  elevation: ["Elevation", "Altura"],
  bar: ["Bar {0}", "Barra {0}"],
  slot: ["Hotbar slot {0}", "Acceso rápido {0}"],
} as const;

export type StringKey = keyof typeof STRINGS;

export function t(key: StringKey, value: string | number = ""): string {
  return STRINGS[key][language === "es" ? 1 : 0].replace("{0}", () => String(value));
}

/** For places where core takes a key or plain text. Something shaped like a key must have a translation. */
export function translateIfKey(text: string): string {
  const isKey = /^[A-Z][A-Z0-9_]{3,}(\.[\w-]+)+$/.test(text) || (text !== "" && game.i18n.has(text));
  return isKey ? game.i18n.localize(text) : text;
}

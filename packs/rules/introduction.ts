import { CRITICAL_LEVEL, LEVEL } from "../../src/rules/formula.ts";
import { BREATH } from "../../src/rules/hazards/asphyxia.ts";
import { UD } from "../../src/rules/outcome.ts";
import { EXAMPLES } from "./examples.ts";
import { link, list, page, table } from "./page.ts";
import { CHECK_DICE } from "./readings.ts";

export const introduction = page("introduction", { en: "Start here", es: "Para empezar" }, ({ t, p, heading }) => [
  p(
    `When an outcome is in doubt, roll ${CHECK_DICE}, add your bonuses and try to reach the difficulty threshold, or <strong>UD</strong>. That is most of the game. Your sheet does the sums, and each roll leaves a card in the chat whose result can be applied and undone.`,
    `Cuando algo esté en duda, tira ${CHECK_DICE}, suma tus bonificadores e intenta alcanzar el umbral de dificultad, o <strong>UD</strong>. Ese es casi todo el juego. Tu ficha hace las cuentas, y cada tirada deja en el chat una tarjeta cuyo resultado se puede aplicar y deshacer.`,
  ),
  heading("Source rules and house rulings", "Reglas originales y reglas de la casa"),
  p(
    "The game joins three rule sets, named in the credits. Plain text is a rule of theirs. ⟦Marked italics like these are a house ruling, which we added where they were silent or disagreed.⟧",
    "El juego une tres reglamentos, citados en los créditos. El texto normal recoge sus reglas. ⟦La cursiva con esta marca es una regla de la casa, añadida donde callaban o no coincidían.⟧",
  ),
  p("They were written for different dice, so:", "Se escribieron para dados distintos, así que:"),
  list(
    t(
      `⟦Each step of difficulty became a point of UD. Each lost success, or ${BREATH.perPenalty} percentiles, became a point off the total. Fumbles became Catastrophes.⟧`,
      `⟦Cada grado de dificultad pasa a ser un punto de UD. Cada éxito perdido, o cada ${BREATH.perPenalty} percentiles, resta un punto al total. Las pifias son Catástrofes.⟧`,
    ),
    t(`⟦Where no UD is given, use ${UD.usual}.⟧`, `⟦Si no se indica la UD, usa ${UD.usual}.⟧`),
    t(
      `⟦Their level of damage, lethal or not, is our ${LEVEL}, and their critical level is ${CRITICAL_LEVEL}.⟧`,
      `⟦Su nivel de daño, sea letal o no, equivale a ${LEVEL}, y su nivel crítico, a ${CRITICAL_LEVEL}.⟧`,
    ),
    t(
      "⟦Stamina stands for hit points, and Effort for fatigue too. Breath, stress, durations and ageing keep their original dice.⟧",
      "⟦El Aguante hace de puntos de vida, y el Esfuerzo, también de fatiga. La respiración, el estrés, las duraciones y la vejez conservan sus dados originales.⟧",
    ),
  ),
  heading("Links that roll", "Enlaces que tiran"),
  p(
    "Click a link in these pages to use it, or drag a condition onto a sheet or a token. To make your own in a journal or a description, put a command between double square brackets.",
    "Pulsa un enlace de estas páginas para usarlo, o arrastra un estado a una ficha o a un token. Para crear los tuyos en un diario o una descripción, escribe la orden entre corchetes dobles.",
  ),
  table(
    [t("Command", "Orden"), t("Link", "Enlace")],
    EXAMPLES.links.map((command) => [`<code>/${command}</code>`, link(command)]),
  ),
]);

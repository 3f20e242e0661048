import { bullets, section, table, typed } from "./guide.ts";

export const links = section("Write inline links", "Escribe enlaces en el texto", ({ t, Tab }) => {
  const row = (commands: string[], en: string, es: string): string => `${typed(...commands)} | ${t(en, es)}`;
  return [
    t(
      "Put a command between double square brackets, in a journal, a description or a biography.",
      "Escribe una orden entre corchetes dobles en un diario, una descripción o una biografía.",
    ),
    table(
      t("Link | Does", "Enlace | Qué hace"),
      row(
        ["check courage 9"],
        "A GM's click asks for the check; a player's click rolls it. The UD is optional",
        "Si lo pulsa el DJ, pide la tirada; si lo pulsa un jugador, la hace. La UD es opcional",
      ),
      row(
        ["check will", "check athletics strength 8"],
        "Rolls a characteristic, or a skill with another characteristic",
        "Tira una característica, o una habilidad con otra característica",
      ),
      row(
        ["check notice 11 hidden"],
        "Hides the UD and the odds. Anyone who can read the page's source can still find it",
        "Oculta la UD y las probabilidades. Quien pueda leer el código de la página aún puede verla",
      ),
      row(
        ["damage 2d6+1"],
        "Rolls once for everyone chosen. Protection counts only if you tick it",
        "Tira una sola vez para todos los elegidos. La Protección solo cuenta si la marcas",
      ),
      row(
        ["condition prone"],
        "Adds the condition to the selected token, or asks to whom. It also drags onto a sheet or a token",
        "Pone el estado al token seleccionado, o pregunta a quién. También se arrastra a una ficha o a un token",
      ),
      row(
        ["condition sick 3", "condition poisoned strong"],
        "With a severity, or a kind of poison",
        "Con su gravedad, o con el tipo de veneno",
      ),
      row(
        ["condition immobilized 11", "condition burning 1d6"],
        "With the bonds' UD, or the flames' damage",
        "Con la UD de las ataduras, o con el daño de las llamas",
      ),
      row(["fall 12"], "A fall of 12 m", "Una caída de 12 m"),
      row(
        ["fire torch leftArm head", "fire 4d6"],
        "A `torch`, `bonfire` (default), `pyre` or any dice, then the body parts. A bare number counts d6s",
        "`torch` (antorcha), `bonfire` (hoguera, por defecto), `pyre` (pira) o unos dados, y luego las partes del cuerpo. Un número suelto indica cuántos d6",
      ),
      row(
        ["asphyxia smoke"],
        "`water` (default), `smoke`, `gas` or any dice",
        "`water` (agua, por defecto), `smoke` (humo), `gas` o unos dados",
      ),
      row(["activity shelter"], "Begins an activity", "Empieza una actividad"),
      row(
        ["deed breakFree"],
        `Begins a way out of a condition, or anything else on the ${Tab.state} tab`,
        `Intenta salir de un estado, o hace cualquier otra cosa de la pestaña ${Tab.state}`,
      ),
    ),
    bullets(
      t(
        "Give a link your own text in braces, straight after its brackets: `{Stand your ground}`.",
        "Para darle un texto propio, ponlo entre llaves justo después de los corchetes: `{Aguantad el tipo}`.",
      ),
      t(
        "Shift-click skips the dialog. A link with a mistake shows what is wrong in its place.",
        "Con Mayús + clic te saltas el diálogo. Un enlace mal escrito muestra en su lugar qué le pasa.",
      ),
    ),
  ];
});

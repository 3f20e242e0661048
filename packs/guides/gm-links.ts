import { bullets, section, table, typed } from "./guide.ts";

const IN_SPANISH = [
  "tirada de resistencia al frío UD 9",
  "estado cegada 3 turnos",
  "fuego antorcha en el brazo izquierdo",
];
const SPANISH_COMMANDS =
  "`tirada`, `estado`, `daño`, `curar`, `esfuerzo`, `comida`, `prestigio`, `actividad`, `acción`, `caída`, `fuego`, `asfixia`, `frío`";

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
        [t("check courage 9", "tirada coraje 9")],
        "A GM's click asks for the check; a player's click rolls it. The UD is optional",
        "Si lo pulsa el DJ, pide la tirada; si lo pulsa un jugador, la hace. La UD es opcional",
      ),
      row(
        [t("check will", "tirada voluntad"), t("check athletics strength 8", "tirada atletismo fuerza 8")],
        "Rolls a characteristic, or a skill with another characteristic",
        "Tira una característica, o una habilidad con otra característica",
      ),
      row(
        [t("check notice 11 hidden", "tirada advertir 11 oculta")],
        "Hides the UD and the odds. Anyone who can read the page's source can still find it",
        "Oculta la UD y las probabilidades. Quien pueda leer el código de la página aún puede verla",
      ),
      row(
        [t("damage 2d6+1", "daño 2d6+1")],
        "Rolls once for everyone chosen. Protection counts only if you tick it",
        "Tira una sola vez para todos los elegidos. La Protección solo cuenta si la marcas",
      ),
      row(
        [t("heal 1d6", "curar 1d6")],
        "Rolls once, and heals everyone chosen when the card is applied",
        "Tira una sola vez y cura a todos los elegidos al aplicar la tarjeta",
      ),
      row(
        [t("effort 3", "esfuerzo 3"), t("effort regain 1d6", "esfuerzo recuperar 1d6")],
        "Takes Effort, or gives it back. A player can take it only from their own characters",
        "Quita Esfuerzo, o lo devuelve. Un jugador solo puede quitárselo a sus personajes",
      ),
      row(
        [t("condition prone", "estado derribado")],
        "Adds the condition to the selected token, or asks to whom. It also drags onto a sheet or a token",
        "Pone el estado al token seleccionado, o pregunta a quién. También se arrastra a una ficha o a un token",
      ),
      row(
        [t("condition sick 3", "estado enfermo 3"), t("condition poisoned strong", "estado envenenado fuerte")],
        "With a severity, or a kind of poison",
        "Con su gravedad, o con el tipo de veneno",
      ),
      row(
        [t("condition immobilized 11", "estado inmovilizado 11"), t("condition burning 1d6", "estado quemado 1d6")],
        "With the bonds' UD, or the flames' damage",
        "Con la UD de las ataduras, o con el daño de las llamas",
      ),
      row(
        [
          t("condition blinded 3 turns", "estado cegado 3 turnos"),
          t("condition sick 2 for 3 days", "estado enfermo 2 durante 3 días"),
        ],
        "With a duration in turns, minutes, hours or days",
        "Con una duración en turnos, minutos, horas o días",
      ),
      row(
        [t("fall 12", "caída 12"), t("fall 40 ft", "caída 40 ft")],
        "A fall, in metres unless it says `ft`, `yd`, `cm` or `km`",
        "Una caída, en metros salvo que diga `ft`, `yd`, `cm` o `km`",
      ),
      row(
        [t("fire torch leftArm head", "fuego antorcha brazo izquierdo y cabeza"), t("fire 4d6", "fuego 4d6")],
        "A `torch`, `bonfire` (default), `pyre` or any dice, then the body parts. A bare number counts d6s",
        "`antorcha`, `hoguera` (por defecto), `pira` o unos dados, y luego las partes del cuerpo. Un número suelto indica cuántos d6",
      ),
      row(
        [t("asphyxia smoke", "asfixia humo")],
        "`water` (default), `smoke`, `gas` or any dice",
        "`agua` (por defecto), `humo`, `gas` o unos dados",
      ),
      row(
        [t("cold 9", "frío 9")],
        "A check against the cold for everyone chosen, at that UD or at 7. A failure leaves them chilled",
        "Una tirada contra el frío para cada elegido, con esa UD o con 7. Quien falla queda aterido",
      ),
      row(
        [t("food 60", "comida 60"), t("food -2d6", "comida -2d6")],
        "For a GM: adds to a tribe's food, or takes from it. It means the selected token's tribe, or asks which",
        "Para el DJ: suma comida a una tribu, o se la resta. Vale para la tribu del token seleccionado, o pregunta para cuál",
      ),
      row(
        [t("prestige 5 ritual", "prestigio 5 ritual"), t("prestige -3", "prestigio -3")],
        "For a GM: awards prestige, or takes it, with any words after the number as the reason. It is for whoever is selected, or else the players' characters",
        "Para el DJ: otorga prestigio, o lo quita; lo que siga al número es el motivo. Vale para los seleccionados o, si no hay, para los personajes de los jugadores",
      ),
      row([t("activity shelter", "actividad construir un refugio")], "Begins an activity", "Empieza una actividad"),
      row(
        [t("deed breakFree", "acción zafarse")],
        `Begins a way out of a condition, or anything else on the ${Tab.state} tab`,
        `Intenta salir de un estado, o hace cualquier otra cosa de la pestaña ${Tab.state}`,
      ),
    ),
    bullets(
      t(
        `Write a link in either language, and it works for every reader: ${typed("check resist cold dc 9", ...IN_SPANISH)}.`,
        `Escribe el enlace en cualquiera de los dos idiomas y funcionará para todos: ${typed(...IN_SPANISH, "check resist cold dc 9")}.`,
      ),
      t(
        `The Spanish commands are ${SPANISH_COMMANDS}. A UD may follow \`ud\`, \`dc\` or \`cd\`.`,
        `Las órdenes en español son ${SPANISH_COMMANDS}. La UD puede ir tras \`ud\`, \`dc\` o \`cd\`.`,
      ),
      t(
        "Case and accents do not matter. The names of your own skills and conditions work too, once the page is opened again.",
        "No importan las mayúsculas ni las tildes. También valen los nombres de tus habilidades y estados, en cuanto se vuelve a abrir la página.",
      ),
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

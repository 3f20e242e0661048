import { runningGenerations } from "./families.ts";
import { conditions, dragging, results, skills } from "./gm-content.ts";
import { links } from "./gm-links.ts";
import { bullets, type Guide, type Section, section, steps, table } from "./guide.ts";
import { runningAYear } from "./year.ts";

const opening: Section = ({ t }) => [
  t(
    "The player's guide covers checks, fights and activities. The Rules compendium has every rule. **UD** is the difficulty threshold: the total that a roll must reach.",
    "La guía para jugar explica las tiradas, los combates y las actividades. El compendio de reglas las recoge todas. La **UD** es el umbral de dificultad: el total que debe alcanzar una tirada.",
  ),
];

const start = section("Start a first evening", "Prepara la primera partida", ({ t, Creation, Welcome }) => [
  t(
    "A new world opens with a welcome card in the chat. A macro in the Macros compendium posts it again.",
    "Un mundo nuevo empieza con una tarjeta de bienvenida en el chat. En el compendio de macros hay una que vuelve a publicarla.",
  ),
  steps(
    t("Create your players' users in Foundry.", "Crea en Foundry los usuarios de tus jugadores."),
    t(
      `Click **${Welcome.Tribe}**, and choose who plays each of its four hunters. The other eight are yours.`,
      `Pulsa **${Welcome.Tribe}** y elige quién lleva a cada uno de sus cuatro cazadores. Los otros ocho son cosa tuya.`,
    ),
    t(
      `Click **${Welcome.Scenes}**, then **${Welcome.Hunt}**, and click its links as you read.`,
      `Pulsa **${Welcome.Scenes}** y después **${Welcome.Hunt}**, y ve usando sus enlaces según leas.`,
    ),
  ),
  t(
    `For characters of their own, create one for each player and make them its owner: they fill it in with **${Creation.Title}**. Drag characters onto a tribe to see them together, and let the players own the tribe so that they can share gear.`,
    `Si prefieren personajes propios, crea uno para cada jugador y dale su propiedad: lo rellenará con **${Creation.Title}**. Arrastra los personajes a una tribu para verlos juntos, y haz a los jugadores propietarios de ella para que puedan compartir el equipo.`,
  ),
]);

const asking = section("Ask for a check", "Pide una tirada", ({ t, Card, Deed, Field }) => [
  t(
    `Click **${Deed.request}** on the tribe's sheet or in the token controls. Choose who rolls, what, and the UD. The token controls suggest whoever is selected, and any of the party who are targeted, or else the whole party.`,
    `Pulsa **${Deed.request}** en la ficha de la tribu o en los controles de tokens. Elige quién tira, qué y contra qué UD. Los controles de tokens proponen a quienes tengas seleccionados y a los miembros del grupo marcados como objetivo; si no hay nadie, a todo el grupo.`,
  ),
  t(
    `One card collects the results, and those who are asked get a notification. Each player rolls from it, and **${Card.RollAll}** covers anyone absent. With **${Field.hidden}**, players see neither the UD nor the odds. A failed check of cold or Courage puts its consequence on the card, to apply if it fits the scene. ⟦The group succeeds when half or more do.⟧ Whoever dies before rolling is not counted.`,
    `Una sola tarjeta reúne los resultados, y quienes deben tirar reciben un aviso. Cada cual tira desde ella, y **${Card.RollAll}** cubre a los ausentes. Con **${Field.hidden}**, los jugadores no ven ni la UD ni las probabilidades. Un fallo contra el frío o de Coraje deja su consecuencia en la tarjeta, por si encaja en la escena. ⟦El grupo lo consigue si supera la tirada al menos la mitad.⟧ No cuenta quien muere antes de tirar.`,
  ),
]);

const cards = section("Settle a card", "Resuelve una tarjeta", ({ t, Card }) => [
  t(
    `Click a roll's line to see its modifiers. A card about four or more people groups like results, and **${Card.OneByOne}** unfolds each person's dice and numbers.`,
    `Pulsa la línea de una tirada para ver sus modificadores. Una tarjeta sobre cuatro personas o más agrupa los resultados iguales, y **${Card.OneByOne}** despliega los dados y los números de cada una.`,
  ),
  table(
    t("To | Click", "Para | Pulsa"),
    `${t("Land a result, or take it back", "Hacer efectivo un resultado, o retirarlo")} | **${Card.Apply}**, **${Card.Undo}**`,
    `${t("Halve or double the damage or healing", "Reducir a la mitad o doblar el daño o la curación")} | **½**, **×2**`,
    `${t("Change the target, UD or amount, keeping the dice", "Cambiar el objetivo, la UD o la cantidad, con los mismos dados")} | **${Card.Mend}**`,
    `${t("Show a blind or whispered roll", "Mostrar una tirada a ciegas o susurrada")} | **${Card.Reveal}**`,
    t(
      "Spend the time that a fire, a shelter or a rest takes | The card's time button, which moves the clock once",
      "Dejar pasar lo que lleva un fuego, un refugio o un descanso | El botón de tiempo de la tarjeta, que mueve el reloj una sola vez",
    ),
  ),
  bullets(
    t(
      "A failed healing or ceremony applies by itself, so that its dose, its one try and its wait count.",
      "Una curación o una ceremonia fallidas se aplican solas, para que cuenten la dosis, el intento y la espera.",
    ),
    t(
      "You may roll past what the rules forbid, such as a second treatment, but not past the limits of age and close kin on courtship, conception and childbirth.",
      "Puedes saltarte lo que prohíben las reglas, como una segunda cura, pero no los límites de edad y de parentesco del cortejo, la procreación y el parto.",
    ),
  ),
]);

const settings = section("Choose the settings", "Elige los ajustes", ({ t, Setting }) => {
  const [on, off] = [t("On", "Sí"), t("Off", "No")];
  const row = ({ name, hint }: { name: string; hint: string }, initial: string): string =>
    `${name} | ${initial} | ${hint}`;
  return [
    t(
      "They are in Foundry's settings, and hold for the whole world.",
      "Están en los ajustes de Foundry y valen para todo el mundo de juego.",
    ),
    table(
      t("Setting | Default | Effect", "Ajuste | Por defecto | Efecto"),
      row(Setting.catastrophe, Setting.catastrophe.pair),
      row(Setting.breakage, on),
      row(Setting.revealFoes, off),
      row(Setting.ticksWait, off),
      row(Setting.hitsApply, off),
      row(Setting.family, on),
    ),
  ];
});

export const gm: Guide = {
  slug: "gm",
  name: { en: "GM's guide", es: "Guía para dirigir" },
  sections: [
    opening,
    start,
    asking,
    cards,
    runningAYear,
    runningGenerations,
    links,
    results,
    conditions,
    skills,
    dragging,
    settings,
  ],
};

import { ADULT_AGE, MARRIAGE_PRESTIGE } from "../../src/rules/activities/family.ts";
import { sum } from "../../src/rules/vocabulary.ts";
import { bullets, type Guide, section, type Section, steps, table } from "../guides/guide.ts";
import { SURE_AWARDS } from "./awards.ts";

const premise: Section = ({ t }) => [
  t(
    "*House content: one year of the People of the Ford, in four evenings of two or three hours, for two to four players.*",
    "*Contenido de la casa: un año de la Gente del Vado, en cuatro veladas de dos o tres horas, para un grupo de dos a cuatro jugadores.*",
  ),
  t(
    "Everyone at the ford has a handprint on the rock, and there are twelve. The thaw uncovers a thirteenth. Yaga says that the rock is never wrong: before the next thaw there will be thirteen at the fire. She does not say who.",
    "Cada persona del vado tiene su mano pintada en la roca, y son doce. Con el deshielo aparece una más. Yaga dice que la roca nunca se equivoca: antes del próximo deshielo serán trece junto al fuego. Lo que no dice es quién falta.",
  ),
  table(
    t("Evening | The story | What it teaches", "Velada | La historia | Qué enseña"),
    t(
      "Spring | A hand, a shell and a flood | Tasks, stores, passing time, moving camp, conception, practice",
      "Primavera | Una mano, una concha y una crecida | Tareas, provisiones, paso del tiempo, traslados, procreación y práctica",
    ),
    t(
      "Summer | The walk to the sea | Parties, journeys, meetings, the chronicle",
      "Verano | El camino del mar | Partidas, viajes, encuentros y crónica",
    ),
    t(
      "Autumn | A great hunt and a proposal | Butchering, making clothes, prestige, marriage",
      "Otoño | Una gran cacería y una pedida | Despiece, ropa, prestigio y matrimonio",
    ),
    t(
      "Winter | The longest night | Cold, hunger, birth, ancestors, heirs",
      "Invierno | La noche más larga | Frío, hambre, parto, antepasados y relevos",
    ),
  ),
];

const secret = section("What only you know", "Lo que solo sabes tú", ({ t }) => [
  t(
    "The hand is **Daro's**, Sela's brother. Two winters ago he and old **Haru**, Oren's father, faced a mammoth with a broken tusk. Daro dropped his spear and ran, and Haru died. Sela saw it, and let the tribe believe that the snow had taken her brother.",
    "La mano es de **Daro**, el hermano de Sela. Hace dos inviernos, él y el viejo **Haru**, padre de Oren, plantaron cara a un mamut que tenía un colmillo roto. Daro soltó la lanza y echó a correr, y Haru murió. Sela lo vio, y dejó que la tribu creyera que a su hermano se lo había tragado la nieve.",
  ),
  t(
    "He ran as far as the sea. There he told Ila, who had lost her kin, of a ford where strangers are taken in, and made her swear not to name him. This winter he came within sight of the fire, left his hand on the rock, and lost his nerve again.",
    "No paró hasta el mar. Allí conoció a Ila, que se había quedado sin nadie, le habló de un vado donde acogen a los forasteros y le hizo jurar que no lo nombraría. Este invierno llegó a ver la hoguera, dejó su mano en la roca y volvió a faltarle el valor.",
  ),
  t(
    "The thirteenth may be Daro, or the child that Nara hopes for, or both, or neither. If somebody plays Sela, tell them beforehand what she saw. When she speaks is up to them.",
    "Quien complete los trece puede ser Daro o la criatura que Nara desea; quizá lleguen los dos, o ninguno. Si alguien lleva a Sela, cuéntale antes lo que ella vio. Cuándo romper el silencio es cosa suya.",
  ),
]);

const setUp = section("Before the first evening", "Antes de la primera velada", (pen) => {
  const { t, Calendar, Setting, Welcome } = pen;
  return [
    steps(
      t(
        `On the welcome card, click **${Welcome.Tribe}** and give each player a hunter. Tick **${Welcome.Spring}** if it is offered.`,
        `En la tarjeta de bienvenida, pulsa **${Welcome.Tribe}** y reparte los cazadores. Marca **${Welcome.Spring}** si te lo ofrece.`,
      ),
      t(
        `The tribe's sheet should show the first day of spring. If it does not, use **${Calendar.Set}** there.`,
        `La ficha de la tribu debe marcar el primer día de la primavera. Si no es así, usa allí **${Calendar.Set}**.`,
      ),
      t(
        "You need no map, but drag the twelve onto any scene, so that you have tokens to select.",
        "No hace falta mapa, pero arrastra a los doce a una escena cualquiera para tener tokens que seleccionar.",
      ),
      t(
        `Leave the setting **${Setting.family.name}** on. Courtship and conception are for characters of ${ADULT_AGE} or more. Ask whether everyone is at ease with a story that has a hard birth in it.`,
        `Deja activado el ajuste **${Setting.family.name}**. El cortejo y la procreación son para personajes de ${ADULT_AGE} años o más. Pregunta si a todo el mundo le parece bien una historia con un parto difícil.`,
      ),
    ),
  ];
});

const running = section("How to run it", "Cómo dirigirla", ({ t, Card, Field }) => [
  bullets(
    t(
      "Read the quoted parts aloud. Keep the tribe's sheet open: a button is there unless the page says otherwise.",
      "Lee en voz alta las citas. Ten abierta la ficha de la tribu: los botones están en ella, salvo que se diga otra cosa.",
    ),
    t(
      `Select the tokens that a link concerns, then click it. A link for prestige first asks whom it is for. If a card shows **${Card.Apply}**, nothing changes until you click that. **${Card.Undo}** takes back what a card did, even a whole season.`,
      `Selecciona los tokens a los que afecte un enlace y púlsalo. Un enlace de prestigio pregunta antes para quién es. Si una tarjeta muestra **${Card.Apply}**, nada cambia hasta que lo pulses. **${Card.Undo}** retira lo que haya hecho una tarjeta, aunque sea una estación entera.`,
    ),
    t(
      `Tiko means to marry Ila, and needs ${MARRIAGE_PRESTIGE} prestige to ask. If he takes part in everything, these pages give him ${sum(Object.values(SURE_AWARDS))} by autumn, whatever the dice do, and that is enough. Reward any other deed with the **${Field.prestige}** button.`,
      `Tiko quiere casarse con Ila, y para pedírselo necesita ${MARRIAGE_PRESTIGE} de prestigio. Si no se pierde nada, estas páginas le dan ${sum(Object.values(SURE_AWARDS))} de aquí al otoño, salga lo que salga en los dados, y con eso le llega. Premia cualquier otra hazaña con el botón **${Field.prestige}**.`,
    ),
    t(
      "A player's heart is their own: if Tiko's player has other plans, any unmarried adult can be the suitor. If somebody whom the story needs dies, give the part to whoever was closest to them.",
      "En el corazón de un personaje manda quien lo lleva: si Tiko tiene otros planes, el papel de pretendiente le sirve a cualquier adulto sin pareja. Si muere alguien que la historia necesita, pásale su papel a quien más lo quería.",
    ),
  ),
]);

const death = section(
  "If a player's character dies",
  "Si muere el personaje de un jugador",
  ({ t, Field, Heir, Tab }) => [
    t(
      `Nobody sits out. On the **${Tab.family}** tab, click **${Heir.Title}**, and choose the player and, under **${Field.heir}**, an adult whom nobody plays. Oren and Ila have the most at stake. Ask what the dead left them, and play on.`,
      `Nadie se queda mirando. En la pestaña **${Tab.family}**, pulsa **${Heir.Title}** y elige al jugador y, en **${Field.heir}**, a un adulto que no lleve nadie. Oren e Ila son quienes más se juegan. Pregunta qué recuerdo guardan de quien ha muerto, y seguid.`,
    ),
  ],
);

export const opening: Guide = {
  slug: "opening",
  name: { en: "Before you begin", es: "Antes de empezar" },
  sections: [premise, secret, setUp, running, death],
};

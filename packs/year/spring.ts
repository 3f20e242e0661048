import { PRACTICE } from "../../src/rules/deeds/practice.ts";
import { PREGNANCY_DAYS } from "../../src/rules/statuses/boons.ts";
import { MOVING_DAYS, TIRING } from "../../src/rules/year/tables.ts";
import { bullets, type Guide, section, steps } from "../guides/guide.ts";
import { SURE_AWARDS } from "./awards.ts";

const hand = section("1. One hand too many", "1. Sobra una mano", ({ t }) => [
  t(
    "> The ice slides off the rock in one sheet. Pim counts the red hands, as he has just learned to, and then he counts them again. The last is high up, apart from the others, and its little finger is crooked. Under it, wedged in a crack, is a shell. Yaga looks for a long time. “The rock is never wrong,” she says. “By the next thaw we shall be thirteen.”",
    "> El hielo se desprende de la roca de una pieza. Pim, que acaba de aprender a contar, cuenta las manos rojas, y luego las vuelve a contar. La última está muy arriba, apartada de las demás, y tiene el meñique torcido. Debajo, encajada en una grieta, hay una concha. Yaga se queda mirando un buen rato. «La roca nunca se equivoca —dice—. Para el próximo deshielo seremos trece».",
  ),
  t(
    "Ask each player where their own hand is, and whose it touches. Sela knows that finger: she broke it when they were children. Let the others look about.",
    "Pregunta a cada jugador dónde está su mano y a cuál roza. Sela conoce ese meñique: se lo rompió ella de niña. Deja que los demás indaguen.",
  ),
  bullets(
    t(
      "[[/check tracking 7]]: one man stood here a long while, facing the camp, and left downriver. On a failure, they learn only that the ochre is this winter's.",
      "[[/check tracking 7]]: un hombre pasó aquí mucho rato, de cara al campamento, y se marchó río abajo. Si fallan, solo averiguan que el ocre es de este invierno.",
    ),
    t(
      "[[/check notice 7]]: the shell is pierced like those of Ila's necklace, and she has covered it with her hand. On a failure, Runa says so at supper, in front of everyone. Ila answers only that it comes from the sea. They all laugh, except Tiko.",
      "[[/check notice 7]]: la concha está horadada como las del collar de Ila, que se lo ha tapado con la mano. Si fallan, lo suelta Runa en la cena, delante de todos. Ila solo responde que viene del mar. Se ríen todos menos Tiko.",
    ),
  ),
]);

const count = section("2. Ama counts", "2. Las cuentas de Ama", (pen) => {
  const { t, Deed, PassTime, Roster, Section, Story, Task, TimeUnit } = pen;
  const goOn = Story.GoOn.replace(" ({span})", "");
  return [
    t(
      "> “Thirteen,” says Ama, and lifts the stone off the meat pit so that you can all see the bottom. “Feed twelve first. The river is too high to follow before summer.” Then she begins to sing, and Ketu goes for his spear.",
      "> «Conque trece —dice Ama, y levanta la losa del hoyo de la carne para que todos veáis el fondo—. Primero dad de comer a doce. Hasta el verano no hay quien siga ese río». Se pone a cantar, y Ketu va a por la lanza.",
    ),
    steps(
      t(
        `Show them the **${Section.stores}**. The forecast under them says whether the food will last, and the chart's dashed line draws the year to come.`,
        `Enséñales las **${Section.stores}**. La previsión que hay debajo dice si alcanzará la comida, y la línea a trazos de la gráfica dibuja el año que viene.`,
      ),
      t(
        `Let each player choose under **${Roster.Task}**, and watch the forecast change. Somebody must stay on **${Task.camp}**, or there is no water and no fire. Runa begs to be useful: will they let her **${Task.gather}**?`,
        `Que cada jugador elija en **${Roster.Task}** y vea cómo cambia la previsión. Alguien tiene que **${Task.camp}**, o no habrá agua ni fuego. Runa suplica que la dejen ayudar: ¿la mandan a **${Task.gather}**?`,
      ),
      t(
        `Click **${Deed.rest}**. Choose **${TimeUnit.days}** in the list, type ${TIRING.every} under **${PassTime.Length}**, see that **${PassTime.StopEarly}** is ticked, and click **${PassTime.Confirm}**.`,
        `Pulsa **${Deed.rest}**. Elige **${TimeUnit.days}** en la lista, escribe ${TIRING.every} en **${PassTime.Length}**, comprueba que está marcado **${PassTime.StopEarly}** y pulsa **${PassTime.Confirm}**.`,
      ),
      t(
        "Read the card out: the weather, the catch, who was cold or hurt. Each player tells one of those days.",
        "Lee la tarjeta: qué tiempo hizo, cuánto trajeron, quién pasó frío o se hizo daño. Cada jugador cuenta uno de esos días.",
      ),
    ),
    t(
      `Time stops early at empty stores, a collapse, a death or a birth. Play that moment, change the tasks if need be, and click **${goOn}** on the card. Pass time like this all year.`,
      `El tiempo se detiene antes si se vacían las provisiones, si alguien se desploma o muere, o si llega un parto. Jugad ese momento, cambiad las tareas si hace falta y pulsa **${goOn}** en la tarjeta. Así pasará el tiempo todo el año.`,
    ),
  ];
});

const move = section("3. The land tires", "3. La tierra se cansa", ({ t, Camp }) => [
  t(
    "> The snares come up empty, and Nara walks half the morning to fill a basket. Ketu knows a good meadow upriver, and is nearly sure of the way. But if the stranger comes back to the rock, he will find cold ashes.",
    "> Los lazos amanecen vacíos y Nara anda media mañana para llenar un cesto. Ketu sabe de un buen prado río arriba, y está casi seguro del camino. Pero si el desconocido vuelve a la roca, no encontrará más que ceniza fría.",
  ),
  t(
    `Every ${TIRING.every} days in one camp add 1 to the UD of finding food, up to ${TIRING.most}. Tick and untick **${Camp.MovesWhenTired}**, so that they see both forecasts. **Do they go, or wait for him?**`,
    `Cada ${TIRING.every} días en un mismo campamento suben en 1 el UD para hallar comida, hasta un máximo de ${TIRING.most}. Marca y desmarca **${Camp.MovesWhenTired}** para que vean las dos previsiones. **¿Se van o lo esperan?**`,
  ),
  bullets(
    t(
      `**They go.** Click **${Camp.Move}** and pass ${MOVING_DAYS} days, in which nobody works. Ask what sign they leave at the rock, and remember it. With the box ticked, they will move by themselves from now on.`,
      `**Se van.** Pulsa **${Camp.Move}** y deja pasar ${MOVING_DAYS} días, en los que nadie trabaja. Pregunta qué señal dejan en la roca, y apúntala. Con la casilla marcada, en adelante se trasladarán solos.`,
    ),
    t(
      "**They wait.** Nobody comes, but one dawn there is a thread of smoke far downriver: they know the way now, and will not need to search in summer. Ama asks again at each season's end. A tribe that never moves goes hungry in winter.",
      "**Lo esperan.** No viene nadie, pero un amanecer ven un hilo de humo muy lejos, río abajo: ya saben por dónde ir y en verano no tendrán que buscar. Ama insistirá al final de cada estación. La tribu que nunca se traslada pasa hambre en invierno.",
    ),
  ),
]);

const hope = section("4. What Nara thinks", "4. Lo que cree Nara", ({ t, Card, Family, Field, Tab }) => [
  t(
    "> Nara has been talking since noon. A hand that is nobody's is somebody's who has not come yet, that is plain, and Ulu is walking now, and the hood is empty. Oren listens to all of it. “It is a big hand,” he says. “It will grow,” says Nara.",
    "> Nara lleva hablando desde el mediodía. Que una mano que no es de nadie es de alguien que aún no ha llegado, eso está claro; que Ulu ya anda; que la capucha se ha quedado vacía. Oren la escucha hasta el final. «Es una mano grande», dice. «Ya crecerá», dice Nara.",
  ),
  t(
    `Click [[/activity conception]] for Nara, with Oren as the **${Field.target}**, and let a player throw, up to three times. Doubles mean a child: click **${Card.Apply}**. It takes ${PREGNANCY_DAYS} days, so one conceived between now and the end of spring is born in winter.`,
    `Pulsa [[/activity conception]] por Nara, con Oren como **${Field.target}**, y deja que tire un jugador, hasta tres veces. Con dobles hay embarazo: pulsa **${Card.Apply}**. Dura ${PREGNANCY_DAYS} días, así que, si empieza entre hoy y el final de la primavera, el parto será en invierno.`,
  ),
  t(
    "Three throws fail more often than not. If they do, hide nothing, and ask the table which story it wants:",
    "Lo más probable es que no salgan en tres tiradas. En ese caso, no disimules: pregunta a la mesa qué historia prefiere.",
  ),
  bullets(
    t(
      "**There is a child.** The activity has no limit, so throw until doubles come. For each miss, a player tells of one remedy that Yaga prescribes.",
      "**Habrá criatura.** La actividad no tiene límite, así que tirad hasta que salgan dobles. Por cada fallo, un jugador cuenta qué remedio les receta Yaga.",
    ),
    t(
      `**The dice decide.** Tick **${Family.Wish.label}** on the **${Tab.story}** tab of both Nara's sheet and Oren's. They then roll once by themselves at each season's end. Winter has an ending with no birth in it.`,
      `**Que decidan los dados.** Marca **${Family.Wish.label}** en la pestaña **${Tab.story}** de las dos fichas, la de Nara y la de Oren. Tirarán solos una vez al final de cada estación. El invierno también tiene un final sin parto.`,
    ),
  ),
]);

const flood = section("5. The flood", "5. La crecida", ({ t }) => [
  t("Pass 20 days.", "Deja pasar 20 días."),
  t(
    "> The river comes in the night, brown and full of trees. By dawn the drying racks stand on an island, and the island is shrinking. Runa is on it. She followed somebody, and this time nobody noticed.",
    "> El río llega de noche, pardo y cargado de árboles. Al alba, los secaderos han quedado en una isla, y la isla mengua. Runa está en ella. Se fue detrás de alguien, y esta vez nadie se dio cuenta.",
  ),
  t(
    "Each rescuer has time for one thing. **The girl, or the meat?**",
    "A cada cual le da tiempo a una sola cosa. **¿La niña o la carne?**",
  ),
  bullets(
    t(
      "Wading out is [[/check athletics 9]], or [[/check athletics 7]] once somebody has fixed a line with [[/check ropes 7]]. Whoever fails is rolled over the stones, [[/damage 1d6]], and crawls out downstream.",
      "Vadear pide [[/check athletics 9]], o [[/check athletics 7]] si alguien tiende antes una cuerda con [[/check ropes 7]]. A quien falle lo revuelca la corriente, [[/damage 1d6]], y sale a gatas río abajo.",
    ),
    t(
      "If nobody reaches the racks, the river takes them: [[/food -100]].",
      "Si nadie llega a los secaderos, se los lleva el agua: [[/food -100]].",
    ),
    t(
      "If nobody reaches Runa, Ila swims out as only the shore people can, and after that fewer laugh at her.",
      "Si nadie llega hasta Runa, Ila se tira a por ella y nada como solo se nada en la costa. Desde ese día se ríen menos.",
    ),
  ),
  t(
    `Tiko helps, shaking. He and all who tried gain [[/prestige ${SURE_AWARDS.flood} Braved the flood]]. That night he [[/activity music]]{makes a song} of it, and it is mostly about Ila. Good or dreadful, everyone is humming it by morning. Select him alone for [[/prestige ${SURE_AWARDS.song} The song of the flood]].`,
    `Tiko echa una mano, temblando. Él y cuantos lo intentaron ganan [[/prestige ${SURE_AWARDS.flood} Plantó cara a la crecida]]. Esa noche [[/activity music]]{le saca una canción} que habla sobre todo de Ila. Sea buena o espantosa, por la mañana la tararea todo el mundo. Selecciónalo solo a él y dale [[/prestige ${SURE_AWARDS.song} La canción de la crecida]].`,
  ),
]);

const end = section("6. Spring ends", "6. Acaba la primavera", ({ t, Deed, Tab, TimeUnit }) => [
  t(
    `Click **${Deed.rest}**, and choose **${TimeUnit.seasonEnd}** in the list. The card closes the season, and offers each player's character **${Deed.practise}**, which also waits on their **${Tab.life}** tab. They choose two skills, and each rises by 1 if ${PRACTICE.dice} reaches ${PRACTICE.ud} plus its level. Ask who taught them. End every evening this way.`,
    `Pulsa **${Deed.rest}** y elige **${TimeUnit.seasonEnd}** en la lista. La tarjeta cierra la estación y ofrece **${Deed.practise}** al personaje de cada jugador, que también lo encontrará en su pestaña **${Tab.life}**. Se eligen dos habilidades, y cada una sube 1 si ${PRACTICE.dice} alcanza ${PRACTICE.ud} más su nivel. Pregunta de quién han aprendido. Termina así todas las veladas.`,
  ),
  t(
    "> The river has gone down. Ila stands on the bank with the shell in her fist. “Three days,” she says. “I will take you. Then you can stop laughing, and I can stop keeping quiet.”",
    "> El río ha bajado. Ila está en la orilla, con la concha en el puño. «Son tres días —dice—. Yo os llevo. Así vosotros dejáis de reíros y yo dejo de callarme».",
  ),
]);

export const spring: Guide = {
  slug: "spring",
  name: { en: "Spring: the hand", es: "Primavera: la mano" },
  sections: [hand, count, move, hope, flood, end],
};

import { MEETING_DIE } from "../../src/rules/year/journey.ts";
import { LAND_TABLE, SEASON_TABLE } from "../../src/rules/year/tables.ts";
import { bullets, type Guide, section, steps } from "../guides/guide.ts";
import { SURE_AWARDS } from "./awards.ts";

/** The three days that Ila promises. */
const KM_TO_SEA = 3 * LAND_TABLE.valley.km;
const SPOILS = Math.round(100 * SEASON_TABLE.summer.spoils);

const leaving = section("1. Who goes", "1. Quién va", ({ t, Party, Task }) => [
  t(
    "> The days are long and the flies are fat. Ketu draws the way to the sea in the dust, rubs it out, and draws another. Tiko has been packed since the flood.",
    "> Los días son largos y las moscas están gordas. Ketu dibuja en el polvo el camino del mar, lo borra y dibuja otro. Tiko tiene hecho el hato desde la crecida.",
  ),
  t(
    `Now is the time to spare the hunters: ${SPOILS}% of the food spoils each summer day, so there is little use in hoarding. Ila and Tiko go with the players. **Do they take Ketu,** who is a good guide, and leave the camp one hunter fewer? Oren stays with Nara.`,
    `Es el momento de prescindir de los cazadores: en verano se estropea cada día el ${SPOILS} % de la comida, y de poco sirve amontonarla. Ila y Tiko acompañan a los jugadores. **¿Se llevan a Ketu,** que es buen guía, y dejan el campamento con un cazador menos? Oren se queda con Nara.`,
  ),
  steps(
    t(
      `If Brun goes, first set somebody who stays to **${Task.camp}**.`,
      `Si va Brun, pon antes a **${Task.camp}** a alguien que se quede.`,
    ),
    t(
      `Click **${Party.Form}**, tick **${Party.Who}**, and leave food and water blank for a fair share. Type 4 under **${Party.Take.hides}**, for gifts, and click **${Party.Go}**.`,
      `Pulsa **${Party.Form}**, marca **${Party.Who}** y deja en blanco la comida y el agua para que lleven su parte. Escribe 4 en **${Party.Take.hides}**, para regalos, y pulsa **${Party.Go}**.`,
    ),
    t(
      "The party has a sheet and stores of its own. Use that sheet until they are home. The camp goes on working as the clock moves.",
      "La partida tiene su propia ficha y sus provisiones. Usa esa ficha hasta que vuelvan. El campamento sigue con sus tareas según corre el reloj.",
    ),
  ),
]);

const road = section("2. Down the river", "2. Río abajo", ({ t, Journey, Land }) => [
  t(
    `The flood has changed the river, and Ila cannot find her way back along it. Unless they saw the smoke in spring, ask for [[/check orientation 7]]: if all fail, add ${LAND_TABLE.valley.km} km of marsh to the way.`,
    `La crecida ha cambiado el río, e Ila ya no lo reconoce. Salvo que vieran el humo en primavera, pide [[/check orientation 7]]: si fallan todos, suma al camino ${LAND_TABLE.valley.km} km de ciénaga.`,
  ),
  t(
    `Click **${Journey.Title}**. Type ${KM_TO_SEA} under **${Journey.Distance}**, let them choose the **${Journey.Guide}**, set **${Journey.Land}** to **${Land.coast}**, and click **${Journey.Go}**. The guide, the fire and the shelter are rolled for you each day. Nobody works or fetches water on the way.`,
    `Pulsa **${Journey.Title}**. Escribe ${KM_TO_SEA} en **${Journey.Distance}**, deja que elijan **${Journey.Guide}**, pon **${Land.coast}** en **${Journey.Land}** y pulsa **${Journey.Go}**. Las tiradas de guía, fuego y refugio se hacen solas cada día. Por el camino nadie trabaja ni trae agua.`,
  ),
  t(
    `One day in ${MEETING_DIE} brings a meeting. Time stops, and the card tells you alone what it is, and whether the watch saw it in time. Play it, and go on from the card. If they arrive without one, tell this as their last night on the way:`,
    `Uno de cada ${MEETING_DIE} días hay un encuentro. El tiempo se detiene, y la tarjeta te dice solo a ti de qué se trata, además de si la guardia lo vio venir. Jugadlo y sigue desde la tarjeta. Si llegan sin ninguno, cuenta así la última noche del camino:`,
  ),
  t(
    "> Somebody has slept here before you: a roof of branches, tied with the knot that every child of the ford learns. Beyond the firelight, one pair of eyes opens, and then two more.",
    "> Alguien ha dormido aquí antes que vosotros: hay un techo de ramas, atado con el nudo que aprenden todos los niños del vado. Más allá de la lumbre se abre un par de ojos, y luego otros dos.",
  ),
  t(
    "Three @Entry[creatures.wolf]{wolves} want the packs. The party can throw them meat, [[/food -10]], or face them down with [[/check courage 7]]. If more fail than succeed, the wolves attack, until two are hurt. When a food link asks which tribe, choose the party.",
    "Tres @Entry[creatures.wolf]{lobos} vienen a por los fardos. Pueden echarles carne, [[/food -10]], o sostenerles la mirada con [[/check courage 7]]. Si hay más fallos que éxitos, los lobos atacan hasta que dos salgan heridos. Cuando un enlace de comida pregunte por la tribu, elige la partida.",
  ),
]);

const sea = section("3. The river with one bank", "3. El río de una sola orilla", ({ t }) => [
  t(
    "> You climb a hill of sand, and the land stops. It is a river with one bank, and it breathes. Ila says nothing at all, and she says it for a long time. Far out on the wet flats a man is digging for clams. He looks up, sees Sela, and runs. The wrong way.",
    "> Subís una loma de arena y la tierra se acaba. Es un río de una sola orilla, y respira. Ila no dice nada, y se toma su tiempo para no decirlo. Lejos, en el arenal mojado, un hombre escarba en busca de almejas. Alza la cabeza, ve a Sela y echa a correr. Hacia donde no debe.",
  ),
  t(
    `All who came gain [[/prestige ${SURE_AWARDS.sea} Saw the sea]]. But the tide has turned, and Ila screams at them to stay off the flats. **Who goes after him?** Catching him is [[/check athletics 7]]. Whoever fails steps into a channel: [[/asphyxia water]] each round, until a companion hauls them out with [[/check ropes 7]] or a better idea. Then click the way out at the top of their sheet.`,
    `Todos los viajeros ganan [[/prestige ${SURE_AWARDS.sea} Vio el mar]]. Pero sube la marea, e Ila les grita que no pisen el arenal. **¿Quién va tras él?** Alcanzarlo pide [[/check athletics 7]]. Quien falle se hunde en un canal: [[/asphyxia water]] cada asalto, hasta que alguien lo saque con [[/check ropes 7]] o con una idea mejor. Pulsa entonces la salida, en lo alto de su ficha.`,
  ),
  t(
    "If nobody catches him, he stops by himself, and comes back for whoever is in the water. If nobody follows, he walks into their camp at dusk, soaked and ashamed.",
    "Si nadie lo alcanza, se para él solo y vuelve a por quien esté en el agua. Si nadie lo sigue, se presenta al anochecer, empapado y muerto de vergüenza.",
  ),
]);

const daro = section("4. The crooked finger", "4. El meñique torcido", ({ t, Task }) => [
  t(
    "> “Haru said, stand here, and I stood. Then it came through the birches, and my legs went without me. I heard him call my name. Not angrily. He thought that I was behind him.” Daro turns a shell over and over. “Does Oren know?”",
    "> «Haru me dijo: ponte aquí. Y me puse. Luego salió de entre los abedules y las piernas se me fueron solas. Lo oí llamarme. No estaba enfadado: creía que me tenía detrás». Daro da vueltas y más vueltas a una concha. «¿Lo sabe Oren?».",
  ),
  t(
    "Give this scene time. If they left a sign at the rock, he has heard of it from fishers. He has also watched that mammoth, Broken Tusk: every autumn it comes alone to the salt bog below the ford. **What do they ask of him?**",
    "No tengas prisa con esta escena. Si dejaron una señal en la roca, él lo sabe por unos pescadores. También ha vigilado a aquel mamut, Colmillo Roto: cada otoño baja solo a la ciénaga salada que hay pasado el vado. **¿Qué le piden a Daro?**",
  ),
  bullets(
    t(
      "**To come home.** It takes [[/check presence 9]], or no roll if Sela asks. He promises to be there when the birches turn. On a failure he says no, and hates himself for it.",
      "**Que vuelva.** Hace falta [[/check presence 9]], salvo que se lo pida Sela. Promete estar allí cuando amarilleen los abedules. Si fallan, dice que no, y se odia por ello.",
    ),
    t(
      "**To stay dead.** He nods, and gives them his winter's dried fish for Oren's children: [[/food 30]]. He will not be able to keep away.",
      "**Que siga muerto.** Asiente, y les da para los hijos de Oren el pescado seco que guardaba para el invierno: [[/food 30]]. No será capaz de quedarse lejos.",
    ),
  ),
  t(
    `The shore people give [[/food 20]] for the four hides; take those off the party's stores. Set one traveller to **${Task.camp}**, to fill the waterskins, and the rest to **${Task.fish}**, and pass 5 days.`,
    `La gente de la costa da [[/food 20]] por las cuatro pieles; réstalas de las provisiones de la partida. Pon a alguien a **${Task.camp}**, para llenar los odres, y a los demás a **${Task.fish}**, y deja pasar 5 días.`,
  ),
]);

const home = section("5. Home", "5. La vuelta", ({ t, Chronicle, Journey, Land, Party, Tab, TimeUnit }) => [
  t(
    `Make another **${Journey.Title}** of ${KM_TO_SEA} km, to the **${Land.valley}**, and then click **${Party.Rejoin}**. If it is getting late, that button alone brings them back at once. See that everyone has the task that they want again.`,
    `Emprende otro **${Journey.Title}** de ${KM_TO_SEA} km, con destino **${Land.valley}**, y al llegar pulsa **${Party.Rejoin}**. Si se os hace tarde, ese botón basta para traerlos al instante. Revisa después las tareas de todos.`,
  ),
  t(
    "> Tiko has carried a skin of the sea the whole way. He passes it round the fire, and one after another they spit, and stare at Ila. Oren does not drink. He is looking at you. “Whose hand?” he says.",
    "> Tiko ha cargado todo el camino con un odre de mar. Lo hace correr alrededor del fuego, y uno tras otro escupen y se quedan mirando a Ila. Oren no bebe. Os mira a vosotros. «¿De quién es la mano?», pregunta.",
  ),
  t(
    `Tiko gains [[/prestige ${SURE_AWARDS.proof} Brought the sea home]]. **What do they tell Oren?** The truth earns whoever speaks it [[/prestige 5 Told a hard truth]], and Oren says no word for nine days. A lie is [[/check deception 9]]. If it holds, he learns the truth in autumn, and not from them. If it fails, he sees through it now: [[/prestige -5 Lied at the fire]].`,
    `Tiko gana [[/prestige ${SURE_AWARDS.proof} Trajo el mar a casa]]. **¿Qué le cuentan a Oren?** Quien le diga la verdad gana [[/prestige 5 Dijo una verdad amarga]], y Oren pasa nueve días sin abrir la boca. Mentirle pide [[/check deception 9]]. Si cuela, se enterará en otoño, y no por ellos. Si no, lo descubre allí mismo: [[/prestige -5 Mintió junto al fuego]].`,
  ),
  t(
    `Open the tribe's **${Tab.chronicle}** tab, where any moves of camp have written themselves. Click **${Chronicle.Add}**, and let the players agree on one sentence about the sea. Then pass time with **${TimeUnit.seasonEnd}**, and let them practise.`,
    `Abre la pestaña **${Tab.chronicle}** de la tribu, donde los traslados se han ido anotando solos. Pulsa **${Chronicle.Add}** y que los jugadores acuerden una frase sobre el mar. Después deja pasar el **${TimeUnit.seasonEnd}**, y a practicar.`,
  ),
]);

export const summer: Guide = {
  slug: "summer",
  name: { en: "Summer: the sea", es: "Verano: el mar" },
  sections: [leaving, road, sea, daro, home],
};

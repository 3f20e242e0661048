import { SHELTER } from "../../src/rules/activities/camp.ts";
import { UD } from "../../src/rules/outcome.ts";
import { LANDS } from "../../src/rules/vocabulary.ts";
import { MEETING_DIE } from "../../src/rules/year/journey.ts";
import { LAND_TABLE } from "../../src/rules/year/tables.ts";
import { link, list, page, table } from "./page.ts";
import { allHouseRules } from "./year.ts";

export const journeys = page("journeys", { en: "Parties and journeys", es: "Partidas y viajes" }, (pen) => {
  const { t, p, heading, Land, Status, Skill } = pen;
  return [
    allHouseRules(pen),
    heading("Parties", "Partidas"),
    p(
      "Some of the tribe may leave with a share of its stores. A party has a sheet of its own, eats its own food, and keeps what it kills or makes. When it rejoins, all that it carries goes to the tribe.",
      "Parte de la tribu puede marcharse con algo de las provisiones. La partida tiene su propia ficha, come de lo suyo y se queda con lo que cace o fabrique. Al volver, todo lo que lleve pasa a la tribu.",
    ),
    heading("Journeys", "Viajes"),
    p(
      `A tribe or a party sets out with a distance and a guide, and nobody works on the way. Each day the guide rolls ${link("check orientation", UD.usual)}. A success makes the whole day's way, a failure half, and a Catastrophe none. If the guide cannot go on, the best of the rest takes over.`,
      `Una tribu o una partida sale con una distancia y un guía, y nadie trabaja por el camino. Cada día, el guía tira ${link("check orientation", UD.usual)}. Con un éxito se hace la jornada entera; con un fallo, la mitad, y con una Catástrofe, nada. Si el guía no puede seguir, lo releva el mejor de los demás.`,
    ),
    table(
      LANDS.map((id) => Land[id]),
      [LANDS.map((id) => `${LAND_TABLE[id].km} km`)],
    ),
    list(
      t(
        `Each evening, the best at ${Skill.firemaking} rolls for a fire that warms everyone. The best builders roll for a shelter for every ${SHELTER.roomFor} people.`,
        `Cada tarde, quien sea mejor en ${Skill.firemaking} tira para encender un fuego que calienta a todos. Los mejores constructores tiran por un refugio para cada ${SHELTER.roomFor} personas.`,
      ),
      t(
        "Two or more who share the watch lose no sleep. Someone who has to keep it alone does not sleep.",
        "Si dos o más se turnan en la guardia, nadie pierde sueño. Quien tenga que hacerla a solas no duerme.",
      ),
    ),
    heading("Meetings", "Encuentros"),
    p(
      `One day in ${MEETING_DIE} brings a meeting, from the land's table, and time stops for it. A die says whose watch it is, and they roll ${link("check notice", UD.usual)}. If they fail, the travellers are ${Status.surprised}. On a Brilliant or a Critical, it is whatever they meet that is caught unawares.`,
      `Un día de cada ${MEETING_DIE} trae un encuentro, de la tabla de ese territorio, y el tiempo se detiene. Un dado dice a quién le toca la guardia, y tira ${link("check notice", UD.usual)}. Si falla, los viajeros sufren el estado ${Status.surprised}. Con un brillante o un crítico, son ellos quienes pillan desprevenido a lo que encuentren.`,
    ),
  ];
});

import { signed } from "../../src/rules/label.ts";
import { CHILD_AGE } from "../../src/rules/time/rations.ts";
import { LANDS, SEASONS, WEATHERS } from "../../src/rules/vocabulary.ts";
import { POULTICES_KEPT } from "../../src/rules/year/crafts.ts";
import {
  FOOD_TASKS,
  FRESH_LAND_KM,
  LAND_TABLE,
  MOVING_DAYS,
  SEASON_TABLE,
  TASK_TABLE,
  TIRING,
  tiredness,
  WATER_DAYS,
  WATER_FETCHED,
  WEATHER_TABLE,
  WORKING_AGE,
} from "../../src/rules/year/tables.ts";
import { band, link, list, page, type Pen, table } from "./page.ts";
import { CHECK_DICE } from "./readings.ts";

export function allHouseRules({ p }: Pen): string {
  return p(
    "⟦This whole page is house ruling. It touches only a tribe that has been given a land on its sheet.⟧",
    "⟦Toda esta página son reglas de la casa. Solo afectan a la tribu que tenga elegido un territorio en su ficha.⟧",
  );
}

const shift = (value: number): string => (value ? signed(value) : "—");

function work({ t, p, heading, Task, Outcome, Deed, Season, Land }: Pen): string[] {
  const food = (amount: number): string => t(`${amount} food`, `${amount} de comida`);
  const tasks = FOOD_TASKS.map((task) => {
    const { skill, food: usual, plenty, mishap } = TASK_TABLE[task];
    const hides = plenty.hides ? t(`; hides: ${plenty.hides}`, `; pieles: ${plenty.hides}`) : "";
    const herbs = plenty.poultice ? t("; a poultice", "; una cataplasma") : "";
    const harm = mishap ? `${Deed.damage}: ${mishap}` : "—";
    return [Task[task], link("check", skill), food(usual), food(plenty.food) + hides + herbs, harm];
  });
  const head = FOOD_TASKS.map((task) => Task[task]);
  return [
    heading("Work", "El trabajo"),
    p(
      `Everyone has a daily task. Those who look for food roll once a day, with all their usual modifiers. Nobody works who is unconscious, seriously wounded, travelling or under ${WORKING_AGE}. Under ${CHILD_AGE}, a child needs half a ration, and can only gather or keep camp.`,
      `Cada cual tiene una tarea diaria. Quien busca comida tira una vez al día, con sus modificadores de siempre. No trabaja quien está inconsciente, tiene heridas graves, va de viaje o no ha cumplido ${WORKING_AGE} años. Hasta los ${CHILD_AGE}, un niño gasta media ración y solo puede recolectar o cuidar el campamento.`,
    ),
    table(
      [
        t("Task", "Tarea"),
        t("Roll", "Tirada"),
        Outcome.success,
        t("Brilliant or Critical", "Brillante o crítico"),
        Outcome.catastrophe,
      ],
      tasks,
    ),
    list(
      t(
        `Gatherers bring a poultice only while the tribe has fewer than ${POULTICES_KEPT}. When nothing grows, they fish.`,
        `Quien recolecta solo trae una cataplasma si la tribu tiene menos de ${POULTICES_KEPT}. Cuando no crece nada, pesca.`,
      ),
      t(
        `<strong>${Task.camp}</strong> needs no roll. It keeps the fire in, and fetches ${WATER_FETCHED} rations of water, until there is enough for everyone for ${WATER_DAYS} days.`,
        `<strong>${Task.camp}</strong> no pide tirada. Mantiene el fuego y trae ${WATER_FETCHED} raciones de agua, hasta que haya para todos durante ${WATER_DAYS} días.`,
      ),
      t(
        `<strong>${Task.craft}</strong> puts the day into a chosen recipe, as in ${link("activity make")}, while the stores hold its materials. The roll comes on the last day, and what is made goes to the tribe.`,
        `<strong>${Task.craft}</strong> dedica el día a la receta elegida, como en ${link("activity make")}, mientras haya materiales en las provisiones. Se tira el último día, y lo fabricado es para la tribu.`,
      ),
    ),
    p(
      "The land sets each task's UD, and the season adds to it.",
      "El territorio fija la UD de cada tarea, y la estación la modifica.",
    ),
    table(
      [t("Land", "Territorio"), ...head, t("Weather", "Clima")],
      LANDS.map((id) => [Land[id], ...FOOD_TASKS.map((task) => LAND_TABLE[id][task]), shift(LAND_TABLE[id].weather)]),
    ),
    table(
      [t("Season", "Estación"), ...head, t("Weather", "Clima")],
      SEASONS.map((id) => [
        Season[id],
        ...FOOD_TASKS.map((task) => SEASON_TABLE[id][task]).map((ud) =>
          ud === null ? t("Nothing grows", "No crece nada") : shift(ud),
        ),
        shift(SEASON_TABLE[id].weather),
      ]),
    ),
  ];
}

function weather({ t, p, heading, Weather, Status }: Pen): string[] {
  const rows = WEATHERS.map((id, index) => {
    const { from, ud, halts } = WEATHER_TABLE[id];
    const worse = WEATHERS[index + 1];
    const next = worse && WEATHER_TABLE[worse].from;
    const halt = halts ? t(". Nobody works or travels", ". Nadie trabaja ni viaja") : "";
    return [
      index ? band(from, next) : `≤ ${Number(next) - 1}`,
      Weather[id],
      ud === null ? "—" : link("cold", ud) + halt,
    ];
  });
  return [
    heading("Weather and cold nights", "El clima y las noches de frío"),
    p(
      `The world has a single roll of ${CHECK_DICE} for each day, which no Undo changes. Add the land and the season. The GM may choose the weather instead.`,
      `El mundo tiene una sola tirada de ${CHECK_DICE} para cada día, que no cambia aunque se deshaga el tiempo. Súmale el territorio y la estación. El DJ también puede elegir el clima.`,
    ),
    table([t("Total", "Total"), t("Weather", "Clima"), t("That night", "Esa noche")], rows),
    list(
      t(
        "A settled camp counts as a shelter, and as a fire while somebody keeps it. Neither adds to one of your own making.",
        "Un campamento asentado cuenta como refugio, y como fuego mientras alguien lo cuide. Ninguno se suma al que hayas hecho tú.",
      ),
      t(
        `A child under ${WORKING_AGE} sleeps with the adult who has the best chance, and shares their result.`,
        `Un niño de menos de ${WORKING_AGE} años duerme con el adulto que tenga más posibilidades, y comparte su resultado.`,
      ),
      t(
        `A night with no check takes off a level of ${Status.chilled}, as a success does.`,
        `Una noche sin tirada quita un nivel de ${Status.chilled}, igual que un éxito.`,
      ),
    ),
  ];
}

function camp({ t, p, heading, percent, Season }: Pen): string[] {
  const [step, most] = [signed(tiredness(TIRING.every)), signed(TIRING.most)];
  return [
    heading("Food spoils", "La comida se estropea"),
    p(
      "Each day takes a share of what was left uneaten, to the nearest ration. That day's haul is still fresh.",
      "Cada día se pierde una parte de lo que sobró, redondeada a raciones enteras. Lo traído ese día aún está fresco.",
    ),
    table(
      SEASONS.map((id) => Season[id]),
      [SEASONS.map((id) => percent(SEASON_TABLE[id].spoils))],
    ),
    heading("The land tires", "La tierra se cansa"),
    p(
      `Finding food is ${step} UD for every ${TIRING.every} days in the same camp, up to ${most}. Moving camp finds fresh land. It takes ${MOVING_DAYS} days, in which nobody works and the camp is no shelter until you arrive. A journey of ${FRESH_LAND_KM} km finds fresh land too.`,
      `Buscar comida tiene ${step} UD por cada ${TIRING.every} días en el mismo campamento, hasta ${most}. Al trasladarlo se encuentra tierra fresca. Lleva ${MOVING_DAYS} días, en los que nadie trabaja y el campamento no sirve de refugio hasta llegar. Un viaje de ${FRESH_LAND_KM} km también da con tierra fresca.`,
    ),
    t(
      "<p>A tribe can be told to move whenever the land tires. It never sets out by itself in winter.</p>",
      "<p>Se puede ordenar a la tribu que se traslade siempre que la tierra se canse. En invierno nunca parte por su cuenta.</p>",
    ),
  ];
}

export const year = page("year", { en: "The tribe's year", es: "El año de la tribu" }, (pen) => [
  allHouseRules(pen),
  pen.p(
    "Each day is settled at midnight. The tribe eats and drinks, some of what is left spoils, the day's work comes in, and then everyone faces the night. Lay in food while it is plentiful: winter gives little, and keeps what you have.",
    "Cada día se resuelve a medianoche. La tribu come y bebe, parte de lo que sobra se estropea, llega el fruto del trabajo y después todos se enfrentan a la noche. Guardad comida mientras abunde: el invierno da poco, y conserva lo que tengáis.",
  ),
  ...work(pen),
  ...weather(pen),
  ...camp(pen),
]);

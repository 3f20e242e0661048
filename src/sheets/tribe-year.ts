/** What a tribe with a land is shown of its year: the weather, the camp, the day's work and what lies ahead. */
import { weatherEffect } from "../dialogs/almanac.ts";
import type { Tribe } from "../documents/actor.ts";
import { stateOf } from "../platform/gather.ts";
import { t, translate } from "../platform/i18n.ts";
import { catastropheRule } from "../platform/settings.ts";
import { bandMembersOf } from "../platform/tribes.ts";
import { weatherOf } from "../platform/weather.ts";
import { term } from "../rules/label.ts";
import type { ActorState } from "../rules/state.ts";
import { rationOf } from "../rules/time/rations.ts";
import { isOneOf, sum, TASKS, type Weather } from "../rules/vocabulary.ts";
import type { Forecast } from "../rules/year/forecast.ts";
import { spoilage } from "../rules/year/stores.ts";
import { FOOD_TASKS, MOVING_DAYS, tiredness, TIRING } from "../rules/year/tables.ts";
import { expectedYield, type Ground, taskDone, taskIn, workCheck } from "../rules/year/work.ts";
import { forecastOf } from "../views/forecast.ts";
import { haulText } from "./task-view.ts";
import { chartView, type ChartView } from "./tribe-chart.ts";

const SKIES: Record<Weather, { icon: string }> = {
  mild: { icon: "sun" },
  cold: { icon: "thermometer-cold" },
  bitter: { icon: "snowflake-2" },
  snowstorm: { icon: "snowing" },
  blizzard: { icon: "whirlwind" },
};

export interface YearView {
  weather: { id: Weather; icon: string; effect: string };
  camp: { text: string; moving: boolean; movesWhenTired: boolean; cost: string };
  /** What everyone eats, and drinks, in a day. */
  rations: number;
  balance: string;
  warnings: string[];
  calm: string;
  tasks: { id: string; count: number; detail: string }[];
  chart: ChartView | undefined;
}

function campText({ days, moving }: Tribe["system"]["camp"]): string {
  if (moving) return t("UMBRAL.Camp.Moving", { days: moving });
  const ud = tiredness(days);
  if (ud) return t(ud < TIRING.most ? "UMBRAL.Camp.Tired" : "UMBRAL.Camp.Spent", { days, ud });
  return t("UMBRAL.Camp.Fresh", { days, every: TIRING.every });
}

function warningsOf({ runsOut, deaths }: Forecast): string[] {
  return Object.entries({ ...runsOut, ...(deaths && { deaths }) })
    .sort(([, a], [, b]) => a - b)
    .map(([what, day]) => (day > 2 ? t(`UMBRAL.Ahead.${what}`, { days: day - 1 }) : t(`UMBRAL.AheadNow.${what}`)));
}

function workOf(people: readonly ActorState[], ground: Ground): { tasks: YearView["tasks"]; food: number } {
  const rows = TASKS.filter((id) => taskIn(id, ground.season) === id).map((id) => {
    const hauls = people
      .filter((state) => taskDone(state, ground.season) === id)
      .map((state) => expectedYield(state, id, ground, catastropheRule()));
    const haul = { food: sum(hauls.map(({ food }) => food)), water: sum(hauls.map(({ water }) => water)) };
    const ud = isOneOf(FOOD_TASKS, id) && t("UMBRAL.Work.Ud", { ud: workCheck(id, ground).ud });
    const unkept = id === "camp" && !hauls.length && t("UMBRAL.Work.NoFire");
    return { id, count: hauls.length, detail: [ud, haulText(haul), unkept].filter(Boolean).join(" · "), ...haul };
  });
  return { tasks: rows.filter(({ count, detail }) => count || detail), food: sum(rows.map(({ food }) => food)) };
}

/** Totals count everyone, as the whole camp sees what comes in. Only a member's own row keeps secrets. */
export function yearView(tribe: Tribe, ground: Ground): YearView {
  const { camp, stores, history } = tribe.system;
  const people = bandMembersOf(tribe)
    .filter(({ type }) => type === "character")
    .map(stateOf);
  const { id } = weatherOf(tribe);
  const { tasks, food } = workOf(people, ground);
  const forecast = forecastOf(tribe);
  const [rations, warnings] = [sum(people.map(rationOf)), warningsOf(forecast)];
  const flow = { brought: Math.round(food), eaten: rations, spoiled: spoilage(stores.food ?? 0, ground.season) };
  const calm = stores.food === null ? "Uncounted" : forecast.lean ? "Lean" : "Enough";
  return {
    weather: { id, ...SKIES[id], effect: translate(weatherEffect(id)) },
    camp: {
      text: campText(camp),
      moving: camp.moving > 0,
      movesWhenTired: camp.movesWhenTired,
      cost: t("UMBRAL.Camp.Cost", { days: MOVING_DAYS }),
    },
    rations,
    balance: people.length ? t(flow.spoiled ? "UMBRAL.Work.Balance" : "UMBRAL.Work.BalanceFresh", flow) : "",
    warnings,
    calm:
      people.length && forecast.runsOut.food === undefined && !forecast.deaths ? translate(term("Ahead", calm)) : "",
    tasks,
    chart: chartView(history, forecast),
  };
}

/** The food in store over the past year, and the forecast, as the numbers of a small SVG. */
import { dateAt } from "../platform/calendar.ts";
import { t } from "../platform/i18n.ts";
import { DAY } from "../rules/vocabulary.ts";
import type { Forecast } from "../rules/year/forecast.ts";
import { readHistory, WEEK, type Week, WEEKS_KEPT } from "../rules/year/history.ts";

/** The plot's edges, within the template's 400 × 116 view box. */
const PLOT = { left: 30, right: 398, top: 14, bottom: 100 };
/** A season's name needs this much room. */
const NAMED_FROM = 44;

export interface ChartView extends Record<keyof typeof PLOT, number> {
  /** All that the picture says, for those who cannot see it. */
  summary: string;
  past: string;
  future: string;
  today: { x: number; y: number };
  most: number;
  seasons: { x: number; width: number; middle: number; name: string; winter: boolean }[];
}

/** To a round number that wastes little of the plot. */
function roundUp(value: number): number {
  const step = 10 ** Math.max(1, Math.floor(Math.log10(value / 3 || 1)));
  return Math.max(1, Math.ceil(value / step)) * step;
}

function summaryOf(past: readonly Week[], food: readonly number[]): string {
  const range = (amounts: readonly number[]): Record<string, number> => ({
    least: Math.round(Math.min(...amounts)),
    most: Math.round(Math.max(...amounts)),
  });
  const before = past.length ? t("UMBRAL.Chart.Was", range(past.map((week) => week.food))) : "";
  return `${t("UMBRAL.Chart.Summary", { now: food[0] ?? 0, ...range(food) })} ${before}`.trim();
}

export function chartView(history: readonly string[], { food, days }: Forecast): ChartView | undefined {
  const [stock] = food;
  if (stock === undefined) return undefined;
  const today = Math.floor(game.time.worldTime / DAY);
  const past = readHistory(history).filter(({ day }) => day < today && day > today - WEEKS_KEPT * WEEK);
  const future = food
    .map((amount, ahead) => ({ day: today + ahead, food: amount }))
    .filter((_, ahead) => ahead % WEEK === 0 || ahead === days);
  const [first, last] = [Math.min(today - 4 * WEEK, past[0]?.day ?? today), today + days];
  const most = roundUp(Math.max(...[...past, ...future].map((week) => week.food)));
  const xOf = (day: number): number =>
    Math.round(PLOT.left + ((PLOT.right - PLOT.left) * (day - first)) / (last - first));
  const yOf = (amount: number): number => Math.round(PLOT.bottom - ((PLOT.bottom - PLOT.top) * amount) / most);
  const line = (weeks: readonly Week[]): string => weeks.map((week) => `${xOf(week.day)},${yOf(week.food)}`).join(" ");

  const seasons: ChartView["seasons"] = [];
  for (let day = first; day < last;) {
    const date = dateAt(day * DAY);
    const x = xOf(day);
    day = Math.min(last, day + date.length - date.day + 1);
    const width = xOf(day) - x;
    const name = width < NAMED_FROM ? "" : t(`UMBRAL.Season.${date.season}`);
    seasons.push({ x, width, middle: x + width / 2, name, winter: date.season === "winter" });
  }
  return {
    ...PLOT,
    summary: summaryOf(past, food),
    past: line([...past, { day: today, food: stock }]),
    future: line(future),
    today: { x: xOf(today), y: yOf(stock) },
    most,
    seasons,
  };
}

/** A GM sets the date, or today's weather. */
import { dateAt, daysPerYear, secondsPerDay } from "../platform/seasons.ts";
import { dateText, durationText, t } from "../platform/i18n.ts";
import { chooseWeather, chosenWeather, rolledWeather } from "../platform/weather.ts";
import { type Field, choicesOf, numberParam, type Params } from "../rules/fields.ts";
import { label, type Label, term } from "../rules/label.ts";
import { isOneOf, type Land, SEASONS, type Weather, WEATHERS } from "../rules/vocabulary.ts";
import { WEATHER_TABLE } from "../rules/year/tables.ts";
import { requestDate } from "../writer/later-jobs.ts";
import { ask } from "./fields-dialog.ts";

const LAST_YEAR = 99_999;
/** Each step falls short by the leap days that it crosses, so a few are enough for any year. */
const STEPS_TO_A_YEAR = 8;

/** The present hour of each day of a year. */
function daysIn(year: number): number[] {
  const { calendar, worldTime } = game.time;
  let time = Math.floor(worldTime);
  for (let step = 0; step < STEPS_TO_A_YEAR; step++)
    time += (year - calendar.timeToComponents(time).year) * daysPerYear() * secondsPerDay();
  const first = time - calendar.timeToComponents(time).day * secondsPerDay();
  return Array.from({ length: 2 * daysPerYear() }, (_, day) => first + day * secondsPerDay()).filter(
    (day) => calendar.timeToComponents(day).year === year,
  );
}

/** A leap day that the year lacks gives the day before it. */
export function timeOfDate(params: Params): number {
  const [day, year] = [numberParam(params, "day") ?? 1, numberParam(params, "year") ?? 0];
  const [nearest] = daysIn(year)
    .map((time) => ({ time, date: dateAt(time) }))
    .filter(({ date }) => date.season === params.season)
    .sort((a, b) => Math.abs(a.date.day - day) - Math.abs(b.date.day - day));
  return nearest?.time ?? Math.floor(game.time.worldTime);
}

function dateFields(): Field[] {
  const today = dateAt(game.time.worldTime);
  const dates = daysIn(today.year).map(dateAt);
  const days = SEASONS.map((season): Field => {
    const lengths = dates.filter((date) => date.season === season).map(({ length }) => length);
    const limits = { min: 1, max: Math.max(1, ...lengths), initial: today.day };
    const when = (params: Params): boolean => params.season === season;
    return { name: "day", label: term("Calendar", "day"), type: "number", ...limits, when };
  });
  const seasons = { choices: choicesOf("Season", SEASONS), initial: today.season };
  const years = { min: Math.min(0, today.year), max: Math.max(LAST_YEAR, today.year), initial: today.year };
  return [
    { name: "season", label: term("Calendar", "season"), type: "choice", ...seasons },
    ...days,
    { name: "year", label: term("Calendar", "year"), type: "number", ...years },
  ];
}

export async function askForDate(): Promise<void> {
  const params = await ask({
    title: t("UMBRAL.Calendar.Set"),
    fields: dateFields(),
    preview(chosen) {
      const time = timeOfDate(chosen);
      const seconds = time - Math.floor(game.time.worldTime);
      const args = { date: dateText(time), span: durationText(Math.abs(seconds)) };
      const move = label(seconds > 0 ? "UMBRAL.Calendar.Later" : "UMBRAL.Calendar.Earlier", args);
      return [...(seconds ? [{ text: move }] : []), { text: label("UMBRAL.Calendar.Unlived") }];
    },
  });
  if (params) await requestDate({ time: timeOfDate(params) });
}

export function weatherEffect(id: Weather): Label {
  const { ud, halts } = WEATHER_TABLE[id];
  if (ud === null) return label("UMBRAL.Sky.NoCheck");
  return label(halts ? "UMBRAL.Sky.Halts" : "UMBRAL.Sky.Check", { ud });
}

const ROLLED = "rolled";

export async function askForWeather(land: Land): Promise<void> {
  const today = game.time.worldTime;
  const rolled = rolledWeather(today, land);
  const choices = [
    { value: ROLLED, label: label("UMBRAL.Sky.Rolled", { weather: term("Weather", rolled) }) },
    ...choicesOf("Weather", WEATHERS),
  ];
  const idIn = ({ weather }: Params): Weather | undefined => (isOneOf(WEATHERS, weather) ? weather : undefined);
  const initial = chosenWeather(today) ?? ROLLED;
  const params = await ask({
    title: t("UMBRAL.Sky.Set"),
    fields: [{ name: "weather", label: term("Sky", "Today"), type: "choice", choices, initial }],
    preview: (chosen) => [{ text: weatherEffect(idIn(chosen) ?? rolled) }, { text: label("UMBRAL.Sky.Everywhere") }],
  });
  if (params) await chooseWeather(game.time.worldTime, idIn(params));
}

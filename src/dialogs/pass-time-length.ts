/** A length of time as a number and a unit. */
import { secondsLeftInSeason, secondsOfSeasons, secondsOfYears } from "../platform/calendar.ts";
import { DAYS_FIELD, HOURS_FIELD } from "../rules/deeds/rest.ts";
import { choicesOf, type Field, numberParam, type Params } from "../rules/fields.ts";
import { label } from "../rules/label.ts";
import { MOST_YEARS } from "../rules/time/span.ts";
import { DAY, HOUR, isOneOf, keysOf, SEASONS } from "../rules/vocabulary.ts";

/** Seasons and years are the calendar's, so their length depends on today's date. */
const SECONDS_OF = {
  hours: (count: number) => count * HOUR,
  days: (count: number) => count * DAY,
  seasons: (count: number) => secondsOfSeasons(count),
  years: (count: number) => secondsOfYears(count),
  seasonEnd: () => secondsLeftInSeason(),
};
const UNITS = keysOf(SECONDS_OF);
const MOST: Partial<Record<string, number>> = {
  days: DAYS_FIELD.max,
  seasons: MOST_YEARS * SEASONS.length,
  years: MOST_YEARS,
};

/** A sleep is counted in hours, and lasts as long as it needs when they are blank. */
export function lengthFields(sleeping: boolean, unit: unknown): Field[] {
  if (sleeping) return [HOURS_FIELD];
  const count: Field = {
    name: "length",
    label: label("UMBRAL.PassTime.Length"),
    type: "number",
    min: 0,
    max: MOST[String(unit)] ?? HOURS_FIELD.max,
    decimals: true,
    initial: 1,
  };
  const units: Field = {
    name: "unit",
    label: label(unit === "seasonEnd" ? "UMBRAL.PassTime.Length" : "UMBRAL.PassTime.Unit"),
    type: "choice",
    choices: choicesOf("TimeUnit", UNITS),
  };
  return unit === "seasonEnd" ? [units] : [count, units];
}

export function secondsIn(params: Params): number | undefined {
  const count = numberParam(params, "length");
  if (isOneOf(UNITS, params.unit)) return SECONDS_OF[params.unit](count ?? 0);
  const hours = numberParam(params, "hours");
  return hours === undefined ? undefined : hours * HOUR;
}

/** What the dialog opens on, given a macro's `days` and `hours`. */
export function lengthOfInput({ days, hours, unit }: Record<string, unknown>): Record<string, unknown> {
  if (hours === undefined) return { length: days, unit: isOneOf(UNITS, unit) ? unit : "days" };
  return { hours, length: days === undefined ? hours : Number(days) * 24 + Number(hours), unit: "hours" };
}

/** Asking to rest, sleep or travel. Only a GM moves the clock, so the card carries the span and changes nothing. */
import { choicesOf, type Field, numberParam } from "../fields.ts";
import { label, term } from "../label.ts";
import { DOINGS } from "../time/process.ts";
import { usualSleep } from "../time/sleep.ts";
import type { Span } from "../time/span.ts";
import { DAY, HOUR, isOneOf, NEEDS, recordOf } from "../vocabulary.ts";
import type { Deed, Situation } from "./deed.ts";

const MOST_DAYS = 36_600;
export const DOING_FIELD: Field = {
  name: "doing",
  type: "choice",
  choices: choicesOf("Doing", DOINGS),
  initial: "sleep",
};
export const DAYS_FIELD = {
  name: "days",
  type: "number",
  min: 0,
  max: MOST_DAYS,
  decimals: true,
  optional: true,
} as const satisfies Field;
export const HOURS_FIELD = {
  name: "hours",
  type: "number",
  min: 0,
  max: MOST_DAYS * 24,
  decimals: true,
  unit: "h",
  optional: true,
} as const satisfies Field;

export function spanIn({ targets, params }: Pick<Situation, "targets" | "params">): Span {
  const doing = isOneOf(DOINGS, params.doing) ? params.doing : "rest";
  const typed = Math.round((numberParam(params, "days") ?? 0) * DAY + (numberParam(params, "hours") ?? 0) * HOUR);
  const blank = params.days === undefined && params.hours === undefined;
  const debt = Math.max(0, ...targets.map(({ stats }) => stats.sleep.debt));
  return {
    doing,
    seconds: blank && doing === "sleep" ? usualSleep(debt) : typed,
    actors: targets.map(({ uuid }) => uuid),
    without: recordOf(NEEDS, (need) => [params[need] ?? []].flat().map(String)),
    ...(params.stopEarly === true && { stopEarly: true }),
  };
}

export const rest: Deed = {
  icon: "camping-tent",
  title: ({ params }) => term("Doing", isOneOf(DOINGS, params.doing) ? params.doing : "rest"),
  windowTitle: term("Deed", "rest"),
  targets: { many: true, required: true, self: true, usual: ({ uuid }) => [uuid] },
  fields: ({ targets }) => [
    DOING_FIELD,
    { ...DAYS_FIELD, when: ({ doing }) => doing !== "sleep" },
    HOURS_FIELD,
    {
      name: "stopEarly",
      type: "flag",
      label: label("UMBRAL.PassTime.StopEarly"),
      when: ({ doing }) => doing !== "sleep",
    },
    ...NEEDS.map((need): Field => ({
      name: need,
      label: term("Without", need),
      type: "several",
      optional: true,
      loose: true,
      alphabetical: true,
      choices: targets.map(({ uuid, name }) => ({ value: uuid, label: name })),
      initial: targets.filter(({ stats }) => stats.without[need]).map(({ uuid }) => uuid),
      when: ({ doing }) => need !== "sleep" || doing !== "sleep",
    })),
  ],
  problem: (situation) => (spanIn(situation).seconds > 0 ? undefined : label("UMBRAL.Refusal.NoTime")),
  span: spanIn,
  applies: "click",
};

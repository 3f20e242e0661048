/** Passing time from a macro. */
import type { CardMessage } from "../documents/chat-message.ts";
import { beingsAmong, isBeing } from "../platform/actors.ts";
import { secondsOfSeasons, secondsOfYears } from "../platform/calendar.ts";
import { stateOf } from "../platform/gather.ts";
import { explaining } from "../platform/i18n.ts";
import { withTribesOpened } from "../platform/tribes.ts";
import { DAYS_FIELD, DOING_FIELD, HOURS_FIELD, spanIn } from "../rules/deeds/rest.ts";
import { type Field, readField } from "../rules/fields.ts";
import { refuse } from "../rules/label.ts";
import type { Doing } from "../rules/time/process.ts";
import { MOST_YEARS } from "../rules/time/span.ts";
import { type Need, NEEDS, recordOf } from "../rules/vocabulary.ts";
import { spendNow } from "../writer/time/spans.ts";

/** Each need is true, false, or the list of those who have it met. */
export interface TimeOptions extends Partial<Record<Need, boolean | Actor.Implementation[]>> {
  /** A tribe stands for its members. */
  actors?: Actor.Implementation[];
  /** These four add up. Years and seasons are the calendar's, counted from now. */
  years?: number;
  seasons?: number;
  days?: number;
  hours?: number;
  doing?: Doing;
  /** Stops at the first thing that the table must play, and leaves the rest on the card. */
  stopEarly?: boolean;
}

const YEARS_FIELD: Field = { name: "years", type: "number", min: 0, max: MOST_YEARS, decimals: true, optional: true };
const SEASONS_FIELD: Field = { name: "seasons", type: "number", min: 0, max: 4 * MOST_YEARS, optional: true };

/** Undefined when neither years nor seasons were asked for. */
function calendarSeconds(options: TimeOptions): number | undefined {
  const [years, seasons] = [readField(YEARS_FIELD, options.years), readField(SEASONS_FIELD, options.seasons)];
  if (years === undefined && seasons === undefined) return undefined;
  const now = game.time.worldTime;
  const first = secondsOfYears(Number(years ?? 0), now);
  return Math.round(first + secondsOfSeasons(Number(seasons ?? 0), now + first));
}

export function passTime(options: TimeOptions = {}): Promise<CardMessage | null> {
  return explaining(() => {
    const listed = withTribesOpened(options.actors);
    if (!listed.length) refuse("UMBRAL.Refusal.NoTarget");
    const actors = beingsAmong(
      listed.map((actor) => (isBeing(actor) && !actor.pack ? actor : refuse("UMBRAL.Refusal.NotTarget"))),
    );
    const goingWithout = (need: Need): string[] => {
      const met = options[need] ?? true;
      const provided = Array.isArray(met) ? withTribesOpened(met) : met ? actors : [];
      return actors.filter((actor) => !provided.includes(actor)).map(({ uuid }) => uuid);
    };
    const doing = readField(DOING_FIELD, options.doing ?? "rest");
    const { stopEarly = false } = options;
    if (typeof stopEarly !== "boolean") refuse("UMBRAL.Refusal.TrueOrFalse", { field: "stopEarly" });
    const longer = calendarSeconds(options);
    const params = {
      stopEarly,
      doing,
      days: readField(DAYS_FIELD, options.days ?? (longer === undefined ? undefined : 0)),
      hours: readField(HOURS_FIELD, options.hours),
      ...recordOf(NEEDS, goingWithout),
    };
    const span = spanIn({ targets: actors.map(stateOf), params });
    return spendNow({ ...span, seconds: span.seconds + (longer ?? 0) });
  });
}

/** Passing time from a macro. */
import type { CardMessage } from "../documents/chat-message.ts";
import { beingsAmong, isBeing } from "../platform/actors.ts";
import { stateOf } from "../platform/gather.ts";
import { explaining } from "../platform/i18n.ts";
import { withTribesOpened } from "../platform/tribes.ts";
import { DAYS_FIELD, DOING_FIELD, HOURS_FIELD, spanIn } from "../rules/deeds/rest.ts";
import { readField } from "../rules/fields.ts";
import { refuse } from "../rules/label.ts";
import type { Doing } from "../rules/time/process.ts";
import { type Need, NEEDS, recordOf } from "../rules/vocabulary.ts";
import { spendNow } from "../writer/time/spans.ts";

/** Each need is true, false, or the list of those who have it met. */
export interface TimeOptions extends Partial<Record<Need, boolean | Actor.Implementation[]>> {
  /** A tribe stands for its members. */
  actors?: Actor.Implementation[];
  days?: number;
  hours?: number;
  doing?: Doing;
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
    const params = {
      doing,
      days: readField(DAYS_FIELD, options.days),
      hours: readField(HOURS_FIELD, options.hours),
      ...recordOf(NEEDS, goingWithout),
    };
    return spendNow(spanIn({ targets: actors.map(stateOf), params }));
  });
}

import type { CheckSpec } from "../checks/check.ts";
import type { Deed, Situation } from "../deeds/deed.ts";
import { contest } from "../deeds/taking-part.ts";
import { term } from "../label.ts";
import { succeeded } from "../outcome.ts";
import type { Activity } from "../vocabulary.ts";

/** What every activity shares: it is an action, a Strength can name it, and its card waits for Apply. */
export function activity(id: Activity, own: Omit<Deed, "title" | "applies"> & Partial<Deed>): Deed {
  const { check } = own;
  const tagged = (situation: Situation): CheckSpec | undefined => {
    const spec = check?.(situation);
    return spec && { ...spec, tags: [`activity.${id}`] };
  };
  const deed: Deed = {
    title: () => term("Activity", id),
    needs: () => ["act"],
    applies: "click",
    ...own,
    check: tagged,
  };
  return deed.opposed ? contest(deed) : deed;
}

/** For an activity with a limit. Nobody would click Apply on a failure, so its cost lands by itself. */
export const FAILURE_COUNTS: Deed["applies"] = (_params, outcome) => (succeeded(outcome) ? "click" : "auto");

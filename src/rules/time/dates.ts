/** A date that changes with nobody living through it. Whatever had an hour left still has. */
import type { Change } from "../changes/changes.ts";
import { DATE_TALLIES, type Subject } from "../state.ts";
import { FOREIGN } from "../statuses/row.ts";
import { DAY, isOneOf } from "../vocabulary.ts";

function shiftCauses({ causes }: Pick<Subject, "causes">, seconds: number): void {
  // A GM's own effect has no dates of ours.
  for (const cause of Object.values(causes).flatMap((list) => list?.filter(({ source }) => source !== FOREIGN) ?? [])) {
    cause.since += seconds;
    if (cause.until !== undefined) cause.until += seconds;
  }
}

export function shiftDeadlines(draft: Subject, seconds: number): void {
  shiftCauses(draft, seconds);
  if (draft.type === "tribe") return;
  for (const tally of DATE_TALLIES) if (draft.stats.tallies[tally]) draft.stats.tallies[tally] += seconds;
}

/** Going back further than this is a new calendar, whose birthdays are new too. */
const SAME_YEAR = 180 * DAY;

/** With `lived`, a clock that goes back will pass again over days that they have had, and brings no second birthday. */
export function shiftDates(draft: Subject, seconds: number, lived = false): void {
  const { livedUntil } = draft.stats;
  // A land's midnight stays where it was, so that a clock put back a few hours does not bring the same day twice.
  if (lived && draft.type === "tribe" && draft.stats.land && seconds < 0 && seconds > -DAY) return;
  draft.stats.livedUntil += seconds;
  shiftDeadlines(draft, seconds);
  if (!lived || seconds >= 0 || draft.type !== "character" || !draft.driven) return;
  const { tallies } = draft.stats;
  const unlived = Math.max(livedUntil + 1, (tallies.nextBirthday || -Infinity) - seconds);
  tallies.nextBirthday = Math.min(unlived, livedUntil + seconds + SAME_YEAR);
}

/** A card's changes, for a clock that has been set to another date since they were rolled. */
export function shiftChanges(changes: readonly Change[], seconds: number): Change[] {
  return changes.map((change) => {
    if (change.kind === "tally" && change.set && isOneOf(DATE_TALLIES, change.tally))
      return { ...change, set: change.set + seconds };
    if ((change.kind === "gain" || change.kind === "amend") && change.cause?.until !== undefined)
      return { ...change, cause: { ...change.cause, until: change.cause.until + seconds } };
    return change;
  });
}

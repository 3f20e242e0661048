/** Who was born, who aged and who died. A card that ends a season tells of all of it, however many cards it took. */
import { worldOf } from "../../platform/calendar.ts";
import { dateAt } from "../../platform/seasons.ts";
import { holderAt, keeperOf } from "../../platform/tribes.ts";
import { childrenIn, deathIdOf } from "../../rules/chronicle.ts";
import type { Book } from "../../rules/ledger/book.ts";
import { endOfTime } from "../../rules/ledger/steps.ts";
import type { TribeState, ActorState } from "../../rules/state.ts";
import { isLifeless } from "../../rules/statuses/active.ts";
import type { DayRecord } from "../../rules/time/day.ts";
import { deathOf } from "../../rules/time/rations.ts";
import { DAY } from "../../rules/vocabulary.ts";
import type { Story, Tally } from "../../rules/year/story.ts";

export function livesIn(
  tribe: TribeState,
  days: readonly DayRecord[],
  lived: readonly Book<ActorState>[],
  children: readonly ActorState[],
): Pick<Story, "seasonEnd" | "born"> {
  const members = [...lived.map(({ draft }) => draft), ...children].filter(
    ({ uuid, type }) => type === "character" && tribe.stats.members.includes(uuid),
  );
  const listed = (which: (member: ActorState) => boolean): Tally =>
    members.filter(which).map(({ name, stats }) => ({ of: name, count: stats.age }));
  const ends = days.filter(({ endsSeason }) => endsSeason);
  const [start, end] = [(days[0]?.index ?? 0) * DAY, tribe.stats.livedUntil];
  const since = ends.length ? start - (dateAt(start).day - 1) * DAY : start;

  const holder = holderAt(tribe.uuid);
  const earlier = (ends.length && holder && keeperOf(holder)?.system.milestones) || [];
  const recent = [...earlier, ...days.flatMap(({ milestones }) => milestones)].filter(
    ({ at }) => at >= since && at <= end,
  );
  const born = listed(({ uuid }) => childrenIn(recent).includes(uuid));
  const season = ends.at(-1)?.season;
  if (!season) return born.length ? { born } : {};

  const { nextBirthday } = worldOf();
  // Somebody who was made this season has a birthday in it, and has not lived through one.
  const hasAged = ({ uuid }: ActorState): boolean =>
    !!lived
      .find(({ draft }) => draft.uuid === uuid)
      ?.steps.some(
        (step) =>
          step.kind === "time" && endOfTime(step) > since && step.patch.fields.some(({ path }) => path === "age"),
      );
  const aged = listed((one) => !isLifeless(one) && nextBirthday(one.stats.birthday, since) <= end && hasAged(one));
  // Confirming an old death dates the status anew, and leaves the chronicle as it was.
  const diedAt = (one: ActorState): number => earlier.find(({ id }) => id === deathIdOf(one.uuid))?.at ?? deathOf(one);
  const died = listed((one) => isLifeless(one) && diedAt(one) > since);
  return { born, seasonEnd: { season, count: ends.length, aged, died } };
}

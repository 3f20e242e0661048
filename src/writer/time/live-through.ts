/** Lives time for the whole world, writes what changed, and posts one card. Runs on the writer. */
import { isBeing } from "../../platform/actors.ts";
import { combatOf } from "../../platform/fights.ts";
import { durationText, t } from "../../platform/i18n.ts";
import type { Drawn } from "../../platform/meetings.ts";
import { onDemand } from "../../platform/on-demand.ts";
import { planNow } from "../../platform/rations.ts";
import { watchWorld } from "../../platform/revision.ts";
import { allHolders, allTribes, type Holder, isDriven } from "../../platform/tribes.ts";
import type { TimeSummary } from "../../rules/cards/card.ts";
import { label, type Label, term } from "../../rules/label.ts";
import { isTribeBook } from "../../rules/ledger/book.ts";
import { enterTime, type Lived, liveTogether } from "../../rules/ledger/living.ts";
import type { Subject, ActorState } from "../../rules/state.ts";
import { STATUSES, type StatusId } from "../../rules/statuses/table.ts";
import { nextBoundary } from "../../rules/time/live.ts";
import type { Reached } from "../../rules/time/passage.ts";
import { hasDays, lardersOf } from "../../rules/time/rations.ts";
import { lengthOf, type Span } from "../../rules/time/span.ts";
import { nextStatusTime } from "../../rules/time/statuses.ts";
import { DAY } from "../../rules/vocabulary.ts";
import { deliver } from "../children.ts";
import type { Desk } from "../desk.ts";
import { changeClockState, followsClock } from "./dates.ts";
import { postLater } from "./post.ts";
import { noteQuiet } from "./quiet.ts";
import { isNews, summaryCard } from "./summary.ts";
import { noticeCard, unnoticed, unresolvedAmong } from "./unresolved.ts";

const almanacOf = onDemand(() => import("../../platform/year.ts"), "almanacOf");

const BREATHE_AFTER_MS = 250;
/** If players keep editing while the time is worked out, it is written in the end around what they changed. */
const MOST_TRIES = 3;

/** Long work lets the page draw, and says how far it has got. */
async function showingProgress<T>(work: Generator<number, T>, start: number, end: number): Promise<T> {
  let progress: foundry.applications.ui.Notifications.Notification | undefined;
  let breathed = performance.now();
  for (;;) {
    const { done, value } = work.next();
    if (done) {
      progress?.update({ pct: 1 });
      return value;
    }
    if (performance.now() - breathed < BREATHE_AFTER_MS) continue;
    progress ??= ui.notifications?.info(t("UMBRAL.Deed.time"), { progress: true, console: false });
    progress?.update({
      pct: (value - start) / (end - start),
      message: t("UMBRAL.Time.Progress", { done: durationText(value - start), all: durationText(end - start) }),
    });
    await new Promise((resolve) => setTimeout(resolve));
    breathed = performance.now();
  }
}

export interface Passing extends Pick<TimeSummary, "askedBy" | "joined"> {
  /** They begin together. The first gives the card its title. */
  spans: [Span, ...Span[]];
  /** The id for the summary. */
  card: string;
  /** Opens the desk at the time when they begin, with whatever else the job writes. */
  begin: () => Desk;
  /** The clock has yet to move, and goes as far as the time is lived. */
  movesClock?: boolean;
  /** Called instead of writing, if the time would kill anyone. */
  ifDeadly?: (names: string[]) => Promise<void>;
}

/** The first time at which any book has something to do, or has lagged for a day. */
function nextDue(desk: Desk, holders: readonly Holder[]): number {
  const tribes = holders.map((holder) => desk.open(holder)).filter(isTribeBook);
  const larders = lardersOf(
    tribes.map(({ draft }) => draft.stats),
    desk.now,
  ).filter(hasDays);
  const dues = holders.map((holder) => {
    const { draft } = desk.open(holder);
    if (draft.type === "tribe") return Infinity;
    return Math.min(
      nextBoundary(draft, planNow(draft), desk.world),
      draft.driven ? holder.system.livedUntil + DAY : Infinity,
    );
  });
  const notices = unnoticed(
    unresolvedAmong(
      holders.map((holder) => desk.open(holder)),
      false,
    ),
  ).map(({ due }) => due);
  return [...dues, ...notices, ...larders.map(({ dayStart }) => dayStart + DAY)].reduce(
    (a, b) => Math.min(a, b),
    Infinity,
  );
}

function titleOf({ journey, actors, doing }: Span): Label {
  if (journey) return label("UMBRAL.Journey.Title");
  return actors.length ? term("Doing", doing) : label("UMBRAL.Deed.time");
}

/** Enters the time in every book. A card can be undone, so whoever has a timer running then gets a receipt. */
function tell(
  desk: Desk,
  lived: readonly Lived[],
  { spans, card, askedBy, joined }: Passing,
  { seconds, stops, rest, met, born }: Reached & { seconds: number; met: Drawn | undefined; born: ActorState[] },
): void {
  const chosen = new Set(spans.flatMap(({ actors }) => actors));
  const isOurs = ({ book: { draft } }: Lived): boolean =>
    draft.type === "tribe" || !!draft.driven || chosen.has(draft.uuid);
  // Only a card can take back a land's day.
  const news = lived.filter((one) => one.step.reckoned ?? isNews(one));
  const posts = chosen.size > 0 || news.length > 0;

  const unresolved = unresolvedAmong(
    lived.map(({ book }) => book),
    chosen.size > 0,
  ).filter(({ due }) => due <= desk.now);
  const untold = chosen.size ? unresolved : unnoticed(unresolved);
  const unresolvedOf = (draft: Subject): StatusId[] =>
    untold.filter((one) => one.draft === draft).map(({ status }) => status);
  if (untold.length) changeClockState(desk, { noticed: unresolved.map(({ key }) => key) });

  const told = new Set(
    posts ? lived.filter((one) => isOurs(one) || isNews(one) || unresolvedOf(one.book.draft).length) : [],
  );
  const isTimed = ({ before }: Lived): boolean =>
    before.type !== "tribe" && (!!before.fighting || nextStatusTime(before) < Infinity);
  for (const one of lived) enterTime(one, told.has(one) || (posts && isTimed(one)) ? card : "");
  if (!posts) return void (untold.length && postLater(desk, card, noticeCard(untold, desk.now), "gm"));
  const summary = summaryCard([...told], unresolvedOf, {
    title: titleOf(spans[0]),
    end: desk.now,
    seconds,
    askedBy,
    joined,
    stops,
    rest,
    born,
  });
  postLater(
    desk,
    card,
    { ...summary, params: { ...summary.params, ...met } },
    chosen.size || news.some(isOurs) ? "public" : "gm",
  );
}

export async function liveThrough(passing: Passing, tries = 1): Promise<void> {
  const { spans, begin, ifDeadly } = passing;
  const almanac = allTribes().some(({ system }) => system.land) ? await almanacOf() : undefined;
  const desk = begin();
  const [start, from, world] = [desk.now, game.time.worldTime, { ...desk.world, almanac }];
  const chosen = new Set(spans.flatMap(({ actors }) => actors));
  // Time that is asked for ends what is counted in turns even in a fight, which an Undo must know of every fighter.
  const isFighter = (holder: Holder): boolean => chosen.size > 0 && isBeing(holder) && !!combatOf(holder);
  const holders = allHolders().filter((holder) => chosen.has(holder.uuid) || followsClock(holder) || isFighter(holder));
  const books = holders.map((holder) => desk.open(holder));
  const isUntouched = watchWorld();
  const { lived, born, ...reached } = await showingProgress(
    liveTogether(books, start, spans, () => world),
    start,
    start + Math.max(...spans.map(lengthOf)),
  );
  const seconds = reached.now - start;
  desk.now = reached.now;
  if (passing.movesClock) desk.closing.unshift({ kind: "clock", from, seconds });

  const dead = lived.filter(({ step }) => step.began.some((status) => STATUSES[status].lifeless));
  if (ifDeadly && dead.length) return ifDeadly(dead.map(({ book }) => book.draft.name));
  const [{ journey }] = spans;
  const meets = journey && reached.stops.some(({ why }) => why === "meeting");
  const met = meets ? await (await import("./journeys.ts")).meetingOn(journey) : undefined;
  for (const child of born) deliver(desk, child);
  tell(desk, lived, passing, { ...reached, seconds, met, born });
  for (const holder of holders)
    if (isBeing(holder) && isDriven(holder) && desk.now - holder.system.livedUntil >= DAY) desk.keep(holder);

  const stillHolds = (): boolean => tries >= MOST_TRIES || isUntouched() || desk.isCurrent();
  if (!(await desk.commit({ stillHolds }))) return liveThrough(passing, tries + 1);
  noteQuiet(isUntouched() ? { until: nextDue(desk, holders), isCurrent: isUntouched } : undefined);
}

/** Following the world clock, whoever moves it and whichever way. */
import { beingsAmong } from "../../platform/actors.ts";
import { longestSpan } from "../../platform/calendar.ts";
import { notify } from "../../platform/i18n.ts";
import { onDemand } from "../../platform/on-demand.ts";
import { clockState, type ClockState, forgetMoves, noteMoveFrom, present } from "../../platform/present.ts";
import { isDriven } from "../../platform/tribes.ts";
import { label, refuse } from "../../rules/label.ts";
import { ASKS_AFTER, MOST_YEARS, spanOf } from "../../rules/time/span.ts";
import { Desk } from "../desk.ts";
import { isWriter } from "../election.ts";
import { defineJob, onWriter } from "../queue.ts";
import { changeClockState, commitDate, shiftEveryone } from "./dates.ts";
import { postLater, timeCardOf } from "./post.ts";
import { isQuietUntil } from "./quiet.ts";

const liveThrough = onDemand(() => import("./live-through.ts"), "liveThrough");

function saveClockState(changes: Partial<ClockState>): Promise<unknown> {
  const desk = new Desk();
  changeClockState(desk, changes);
  return desk.commit();
}

/** Nobody lives the time until a GM answers. The question is a card, so that it outlasts a reload. */
async function holdAndAsk(from: number, dying: readonly string[] = []): Promise<void> {
  const desk = new Desk(from);
  const { question } = clockState();
  const id = question || foundry.utils.randomID();
  const notes = dying.map((name) => ({ text: label("UMBRAL.Time.WouldDie", { name }) }));
  if (question) desk.closing.push({ kind: "amend", id, update: { system: { notes } } });
  else
    postLater(
      desk,
      id,
      { ...timeCardOf(label("UMBRAL.Time.Jump")), kind: "jump", deed: "jump", time: from, notes },
      "gm",
    );
  changeClockState(desk, { reached: from, question: id });
  await desk.commit();
}

/** Closes the open question, if there is one, and notes the answer on its card. */
function settleQuestion(desk: Desk, live: boolean, seconds: number): void {
  const { question } = clockState();
  if (question) desk.closing.push({ kind: "amend", id: question, update: { system: { params: { live, seconds } } } });
  changeClockState(desk, { reached: null, question: "", owed: 0 });
}

async function setDateOnly(from: number): Promise<void> {
  const desk = new Desk(from);
  shiftEveryone(desk, Math.floor(game.time.worldTime));
  settleQuestion(desk, false, secondsInQuestion());
  await commitDate(desk);
}

/** The seconds that the open question is about. */
export function secondsInQuestion(): number {
  return clockState().owed + Math.max(0, Math.floor(game.time.worldTime) - present());
}

/** Whether this client has followed every move since it last looked. */
let following = false;

/** Runs before every job, so that each starts from a world that has lived up to the present. */
export async function followClock(): Promise<void> {
  if (!game.user.isGM) return;
  if (!following) resumeClock();
  following = true;
  const { reached, question, owed } = clockState();
  const [from, now] = [present(), Math.floor(game.time.worldTime)];
  forgetMoves();
  if (question && !game.messages.has(question)) return setDateOnly(from);
  if (now === from && reached === null) return;
  // Nothing is lived twice: if the clock comes forward again with nothing done in between, it finds everyone there.
  if (now <= from)
    return void (await saveClockState({ reached: now < from ? from : null, question: owed ? question : "" }));
  if (question && reached !== null) return;
  if (reached === null && isQuietUntil(now)) return;
  if (now - from > longestSpan()) {
    notify("warn", label("UMBRAL.Time.OnlyDate", { years: MOST_YEARS }));
    return setDateOnly(from);
  }
  if (now - from > ASKS_AFTER) return holdAndAsk(from);
  const begin = (): Desk => {
    const desk = new Desk(from);
    changeClockState(desk, { reached: null });
    return desk;
  };
  await liveThrough({
    spans: [spanOf(now - from)],
    card: foundry.utils.randomID(),
    askedBy: "",
    begin,
    ifDeadly: (names) => holdAndAsk(from, names),
  });
}

export const requestJump = defineJob<{ card: string; live: boolean }>("jump", async ({ card, live }, user) => {
  if (!user.isGM) refuse("UMBRAL.Refusal.GmOnly");
  if (clockState().question !== card) return;
  const [seconds, now] = [secondsInQuestion(), Math.floor(game.time.worldTime)];
  if (!live || !seconds) return setDateOnly(present());
  if (seconds > longestSpan()) refuse("UMBRAL.Refusal.TooLong", { years: MOST_YEARS });
  const begin = (): Desk => {
    const desk = new Desk();
    // If play has gone on at the new date, everyone steps back from it, and lives their way there.
    shiftEveryone(desk, now - seconds, { lived: false });
    settleQuestion(desk, true, seconds);
    return desk;
  };
  await liveThrough({ spans: [spanOf(seconds)], card: foundry.utils.randomID(), askedBy: "", begin });
  forgetMoves();
  noteMoveFrom(now);
});

export async function onClockMoved(now: number, seconds: number): Promise<void> {
  noteMoveFrom(now - seconds);
  if (await isWriter()) await onWriter(() => Promise.resolve());
  else stopFollowing();
}

function stopFollowing(): void {
  forgetMoves();
  following = false;
}

/** The clock may have moved with no writer to follow it. The world had reached at least the latest date on anyone. */
function resumeClock(): void {
  const dates = beingsAmong(game.actors.contents)
    .filter(isDriven)
    .map(({ system }) => system.livedUntil);
  const past = dates.filter((date) => date <= game.time.worldTime);
  // One date ahead of the clock may be a player's edit. If they all are, the clock went back.
  const latest = past.length ? Math.max(...past) : Math.min(...dates);
  if (!dates.length || present() > game.time.worldTime || (past.length && latest >= present())) return;
  forgetMoves();
  noteMoveFrom(latest);
}

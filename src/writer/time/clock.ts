/** The world clock, whoever moves it. */
import { beingsAmong } from "../../platform/actors.ts";
import { longestSpan } from "../../platform/calendar.ts";
import { durationText, notify, t } from "../../platform/i18n.ts";
import { allTribes } from "../../platform/tribes.ts";
import { label } from "../../rules/label.ts";
import { ASKS_AFTER, MOST_YEARS, shiftDates, spanOf } from "../../rules/time/passage.ts";
import { isWriter } from "../election.ts";
import { onWriter } from "../queue.ts";
import { beginEdit, commit } from "../store.ts";
import { afflictedBeings, liveThrough } from "./live-through.ts";

/** Where the system itself is moving the clock to, with everything already lived. */
let ownMove: number | undefined;
/** Moves wait here for a GM's answer, so that the writer stays free meanwhile. */
let moves: Promise<unknown> = Promise.resolve();

export async function moveClock(seconds: number): Promise<void> {
  ownMove = game.time.worldTime + seconds;
  await game.time.advance(seconds);
}

async function setDateOnly(seconds: number): Promise<void> {
  const now = game.time.worldTime;
  const edits = beingsAmong([...game.actors.contents, ...afflictedBeings()]).map(beginEdit);
  for (const { draft } of edits) shiftDates(draft, seconds, now);
  await commit(
    edits,
    allTribes().map(({ id }) => ({ _id: id, system: { livedUntil: now } }) as Actor.UpdateData),
  );
}

/** Closing the question only sets the date, which hurts nobody. */
async function shouldLive(seconds: number): Promise<boolean> {
  if (Math.abs(seconds) > longestSpan()) {
    notify("warn", label("UMBRAL.Time.OnlyDate", { years: MOST_YEARS }));
    return false;
  }
  const way = seconds > 0 ? "Forward" : "Back";
  const answer: unknown = await foundry.applications.api.DialogV2.wait({
    window: { title: t("UMBRAL.Time.Jump") },
    classes: ["umbral-jump"],
    position: { width: 440 },
    content: `<p>${t(`UMBRAL.Time.${way}.Question`, { span: durationText(Math.abs(seconds)) })}</p>`,
    buttons: [
      { action: "date", label: t("UMBRAL.Time.SetDate"), default: true },
      { action: "live", label: t(`UMBRAL.Time.${way}.Live`) },
    ],
  });
  return answer === "live";
}

async function follow(now: number, seconds: number): Promise<void> {
  if (!(await isWriter())) return;
  if (Math.abs(seconds) > ASKS_AFTER && !(await shouldLive(seconds))) return onWriter(() => setDateOnly(seconds));
  if (seconds > 0) await onWriter(() => liveThrough(now - seconds, spanOf(seconds), foundry.utils.randomID()));
}

export function onClockMoved(now: number, seconds: number): void {
  if (now === ownMove) ownMove = undefined;
  else moves = moves.then(() => follow(now, seconds)).catch((error: unknown) => console.error(error));
}

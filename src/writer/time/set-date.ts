/** A GM names another date, and nobody lives through the difference. */
import { refuse, term } from "../../rules/label.ts";
import { readNumber } from "../../rules/typed-input.ts";
import { LATEST_TIME } from "../../rules/vocabulary.ts";
import { Desk } from "../desk.ts";
import { acceptDate, shiftEveryone } from "./dates.ts";

export async function setDateJob({ time }: Record<string, unknown>, user: User.Implementation): Promise<void> {
  if (!user.isGM) refuse("UMBRAL.Refusal.GmOnly");
  const date = readNumber(time, term("Calendar", "Set"), { min: -LATEST_TIME, max: LATEST_TIME });
  await acceptDate();
  const desk = new Desk();
  const seconds = date - desk.now;
  if (!seconds) return;
  shiftEveryone(desk, date);
  desk.closing.push({ kind: "clock", from: game.time.worldTime, seconds });
  await desk.commit();
}

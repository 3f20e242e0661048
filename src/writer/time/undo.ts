import type { CardMessage } from "../../documents/chat-message.ts";
import { announce } from "../../platform/hooks.ts";
import { refuse } from "../../rules/label.ts";
import { editEach } from "../cards/jobs.ts";
import { entryStates } from "../cards/rights.ts";
import { reverse } from "../cards/undo.ts";
import { moveClock } from "./clock.ts";
import { hasDrawnStores, returnStores } from "./stores.ts";

/** Time passes for everyone, so only a GM takes it back, together with the stores and the clock. */
export async function undoTime(message: CardMessage, user: User.Implementation): Promise<void> {
  const { summary, time } = message.system;
  // A player can write anything on a card of their own, so only a GM's is trusted with the clock.
  if (!summary || !user.isGM || !message.author?.isGM) refuse("UMBRAL.Refusal.GmOnly");
  const card = message.id ?? "";
  const lived = entryStates(message).filter(({ receipt }) => receipt);
  const rewinds = game.time.worldTime === time && (lived.length > 0 || hasDrawnStores(card));
  await editEach(lived, (edit, { key }) => reverse(edit, key, rewinds), returnStores(card, rewinds));
  if (rewinds) {
    await moveClock(-summary.seconds);
    await game.messages.get(summary.askedBy)?.update({ system: { spent: false } });
  }
  for (const { actor, receipt } of lived) announce("undo", actor, structuredClone(receipt?.patch), message);
}

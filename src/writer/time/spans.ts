/** The writer's jobs for time that a GM spends on purpose. */
import { spanSchema } from "../../data/card-parts.ts";
import { parse } from "../../data/parse.ts";
import type { CardMessage } from "../../documents/chat-message.ts";
import { longestSpan } from "../../platform/calendar.ts";
import { refuse } from "../../rules/label.ts";
import { lengthOf, MOST_YEARS, type Span } from "../../rules/time/passage.ts";
import { cardFor } from "../cards/jobs.ts";
import { defineJob } from "../queue.ts";
import { moveClock } from "./clock.ts";
import { liveThrough } from "./live-through.ts";

function checked(given: unknown, user: User.Implementation): Span {
  if (!user.isGM) refuse("UMBRAL.Refusal.GmOnly");
  const span = parse(spanSchema, given) ?? refuse("UMBRAL.Refusal.NoTime");
  if (span.seconds > longestSpan() || lengthOf(span) > longestSpan())
    refuse("UMBRAL.Refusal.TooLong", { years: MOST_YEARS });
  return span;
}

async function spend(span: Span, summary: string, askedBy?: string): Promise<void> {
  await liveThrough(game.time.worldTime, span, summary, askedBy);
  await moveClock(lengthOf(span));
}

const requestSpan = defineJob<{ span: Span; summary: string }>("span", async ({ span, summary }, user) => {
  if (!game.messages.has(String(summary))) await spend(checked(span, user), String(summary));
});

/** Spends the time that a card asks for, once. */
export const requestCardSpan = defineJob<{ card: string }>("cardSpan", async ({ card }, user) => {
  const message = cardFor(card, user);
  const span = checked(message.system.span, user);
  if (message.system.spent) return;
  await message.update({ system: { spent: true } } as ChatMessage.UpdateData);
  await spend(span, foundry.utils.randomID(), message.id ?? "");
});

export async function spendNow(span: Span): Promise<CardMessage | null> {
  const summary = foundry.utils.randomID();
  await requestSpan({ span: checked(span, game.user), summary });
  return (game.messages.get(summary) as CardMessage | undefined) ?? null;
}

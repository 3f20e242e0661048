/** The writer's jobs for time that a GM spends on purpose. */
import { spanSchema } from "../../data/card-parts.ts";
import { parse } from "../../data/parse.ts";
import type { CardMessage } from "../../documents/chat-message.ts";
import { beingAt } from "../../platform/actors.ts";
import { longestSpan } from "../../platform/calendar.ts";
import { isJourneyOver } from "../../platform/journeys.ts";
import { refuse } from "../../rules/label.ts";
import { lengthOf, MOST_YEARS, type Span } from "../../rules/time/span.ts";
import { HOUR, NEEDS, recordOf } from "../../rules/vocabulary.ts";
import { cardFor } from "../cards/jobs.ts";
import { owns } from "../cards/rights.ts";
import { requireSomeoneLeft } from "../cards/stale.ts";
import { Desk } from "../desk.ts";
import type { Packet } from "../channel.ts";
import { requestSpan } from "../later-jobs.ts";
import type { Closing } from "../writes.ts";
import { acceptDate } from "./dates.ts";
import { setOut } from "./journeys.ts";
import { liveThrough, type Passing } from "./live-through.ts";

function checked(given: unknown, user: User.Implementation): Span {
  if (!user.isGM) refuse("UMBRAL.Refusal.GmOnly");
  const span = parse(spanSchema, given) ?? refuse("UMBRAL.Refusal.NoTime");
  if (span.seconds > longestSpan() || lengthOf(span) > longestSpan())
    refuse("UMBRAL.Refusal.TooLong", { years: MOST_YEARS });
  return span;
}

async function spend(passing: Omit<Passing, "begin">, amendments: Closing[] = []): Promise<void> {
  const [{ journey, heeded = [] }] = passing.spans;
  const spans: Passing["spans"] = journey ? [{ ...(await setOut(journey)), heeded }] : passing.spans;
  await acceptDate();
  const begin = (): Desk => {
    const desk = new Desk();
    desk.closing.push(...amendments);
    return desk;
  };
  await liveThrough({ ...passing, spans, begin, movesClock: true });
}

export async function spanJob({ span, summary }: Packet, user: User.Implementation): Promise<void> {
  const card = String(summary);
  if (!game.messages.has(card)) await spend({ spans: [checked(span, user)], card, askedBy: "" });
}

/**
 * Two players who each ask to sleep mean the same night. Such requests are lived along with this one, and one that asks
 * for longer keeps the rest. The GM clicked another card, so nobody goes without on the word of someone else's player.
 */
function companionsOf(message: CardMessage, { doing, seconds }: Span): { id: string; asked: number; span: Span }[] {
  return game.messages.contents.flatMap((other) => {
    if (other === message || !other.isCard() || !other.author) return [];
    const {
      author,
      system: { deed, spent, time, span },
    } = other;
    const together = deed === "rest" && message.system.deed === deed && Math.abs(time - message.system.time) < HOUR;
    if (!together || spent || span.doing !== doing) return [];
    const without = recordOf(NEEDS, (need) => span.without[need].filter((uuid) => owns(author, beingAt(uuid))));
    return [
      { id: other.id ?? "", asked: span.seconds, span: { ...span, without, seconds: Math.min(seconds, span.seconds) } },
    ];
  });
}

/** Spends the time that a card asks for, once. */
export async function cardSpanJob({ card }: Packet, user: User.Implementation): Promise<void> {
  const message = cardFor(card, user);
  requireSomeoneLeft(message.system);
  const span = checked(message.system.span, user);
  if (message.system.spent) return;
  if (message.system.summary?.undone) refuse("UMBRAL.Refusal.TimeUndone");
  if (isJourneyOver(message)) refuse("UMBRAL.Journey.Over");
  const [askedBy, companions] = [message.id ?? "", companionsOf(message, span)];
  const spent = (id: string, left = 0): Closing => ({
    kind: "amend",
    id,
    update: { system: left ? { span: { seconds: left } } : { spent: true } },
  });
  await spend(
    {
      spans: [span, ...companions.map((one) => one.span)],
      card: foundry.utils.randomID(),
      askedBy,
      joined: companions.map(({ id, asked }) => ({ card: id, seconds: asked })),
    },
    [spent(askedBy), ...companions.map(({ id, asked, span }) => spent(id, asked - span.seconds))],
  );
}

export async function spendNow(span: Span): Promise<CardMessage | null> {
  const summary = foundry.utils.randomID();
  await requestSpan({ span: checked(span, game.user), summary });
  return (game.messages.get(summary) as CardMessage | undefined) ?? null;
}

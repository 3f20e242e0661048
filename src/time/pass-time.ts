/** Time that a GM spends on purpose: from a dialog, a macro or a player's card. */
import { DeedDialog } from "../apps/deed-dialog.ts";
import { cardFor } from "../chat/card-jobs.ts";
import { approve, intentOf } from "../chat/intent.ts";
import { perform } from "../chat/perform.ts";
import type { Being } from "../documents/actor.ts";
import type { CardMessage } from "../documents/chat-message.ts";
import { beingsAmong, isBeing } from "../platform/actors.ts";
import { stateOf } from "../platform/gather.ts";
import { explaining } from "../platform/i18n.ts";
import { withTribesOpened } from "../platform/tribes.ts";
import { defineJob } from "../platform/writer.ts";
import { readField } from "../rules/deeds/fields.ts";
import { DAYS_FIELD, DOING_FIELD, HOURS_FIELD, spanIn } from "../rules/deeds/rest.ts";
import { refuse } from "../rules/label.ts";
import { isSpan, lengthOf, MOST_YEARS, type Span } from "../rules/time/passage.ts";
import type { Doing } from "../rules/time/process.ts";
import { type Need, NEEDS, recordOf } from "../rules/vocabulary.ts";
import { longestSpan } from "./calendar.ts";
import { moveClock } from "./clock.ts";
import { liveThrough } from "./live-through.ts";

function checked(span: unknown, user: User.Implementation): Span {
  if (!user.isGM) refuse("UMBRAL.Refusal.GmOnly");
  if (!isSpan(span)) refuse("UMBRAL.Refusal.NoTime");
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

async function spendNow(span: Span): Promise<CardMessage | null> {
  const summary = foundry.utils.randomID();
  await requestSpan({ span: checked(span, game.user), summary });
  return (game.messages.get(summary) as CardMessage | undefined) ?? null;
}

/** A GM's choice is lived at once. A player's is posted as a card for the GM. */
export function askToPassTime(actor: Being, targets: Being[]): Promise<CardMessage | null> {
  if (!game.user.isGM) return perform("rest", actor, { targets, visibility: "public" });
  return explaining(async () => {
    const intent = { ...intentOf("rest", actor, { targets }), id: "" };
    return (await DeedDialog.confirm(intent)) && spendNow(spanIn(approve(intent).situation));
  });
}

/** Each need is true, false, or the list of those who have it met. */
export interface TimeOptions extends Partial<Record<Need, boolean | Actor.Implementation[]>> {
  /** A tribe stands for its members. */
  actors?: Actor.Implementation[];
  days?: number;
  hours?: number;
  doing?: Doing;
}

export function passTime(options: TimeOptions = {}): Promise<CardMessage | null> {
  return explaining(() => {
    const listed = withTribesOpened(options.actors);
    if (!listed.length) refuse("UMBRAL.Refusal.NoTarget");
    const actors = beingsAmong(
      listed.map((actor) => (isBeing(actor) && !actor.pack ? actor : refuse("UMBRAL.Refusal.NotTarget"))),
    );
    const goingWithout = (need: Need): string[] => {
      const met = options[need] ?? true;
      const provided = Array.isArray(met) ? withTribesOpened(met) : met ? actors : [];
      return actors.filter((actor) => !provided.includes(actor)).map(({ uuid }) => uuid);
    };
    const doing = readField(DOING_FIELD, options.doing ?? "rest");
    const params = {
      doing,
      days: readField(DAYS_FIELD, options.days),
      hours: readField(HOURS_FIELD, options.hours),
      ...recordOf(NEEDS, goingWithout),
    };
    return spendNow(spanIn({ targets: actors.map(stateOf), params }));
  });
}

/** The parts of a card that are about time. */
import type { CardMessage } from "../documents/chat-message.ts";
import { beingAt, beingsAmong, nameOf } from "../platform/actors.ts";
import { dateText, durationText, listOf, t, translate } from "../platform/i18n.ts";
import { term } from "../rules/label.ts";
import type { Chronicle } from "../rules/time/log.ts";
import { isSpan, lengthOf } from "../rules/time/passage.ts";
import { NEEDS } from "../rules/vocabulary.ts";

export function chronicleView({ happenings, unresolved }: Chronicle): { notable: string[]; happenings: string[] } {
  return {
    notable: [
      ...happenings.filter(({ notable }) => notable).map(({ text }) => translate(text)),
      ...unresolved.map((status) => t("UMBRAL.Time.Unresolved", { status: term("Status", status) })),
    ],
    happenings: happenings.map(({ at, text }) => `${dateText(at)} · ${translate(text)}`),
  };
}

/** The time that a card asks a GM to spend. Everything that the click would do is spelled out. */
export function spanView({ system: { span, spent } }: CardMessage): object | undefined {
  if (!isSpan(span)) return undefined;
  const names = (uuids: string[]): string => listOf(beingsAmong(uuids.map(beingAt)).map(nameOf));
  const lists = [
    [term("Doing", span.doing), span.actors] as const,
    ...NEEDS.map((need) => [term("Without", need), span.without[need]] as const),
  ];
  return {
    length: durationText(lengthOf(span)),
    lines: lists.filter(([, uuids]) => uuids.length).map(([lead, uuids]) => ({ lead, text: names(uuids) })),
    spent,
    spendable: game.user.isGM && !spent,
  };
}

export function elapsedText({ system: { params, time } }: CardMessage): string {
  return `${durationText(Number(params.seconds) || 0)} → ${dateText(time)}`;
}

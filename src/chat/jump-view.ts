/** The card on which a GM says whether a jump of the clock is lived. */
import type { CardMessage } from "../documents/chat-message.ts";
import { durationText, t } from "../platform/i18n.ts";
import { clockState } from "../platform/present.ts";
import type { Note } from "../rules/deeds/deed.ts";
import type { Label } from "../rules/label.ts";
import { secondsInQuestion } from "../writer/time/clock.ts";
import { CardNames } from "./card-names.ts";

interface JumpView {
  title: Label;
  img: string;
  /** How far the clock has gone, while the question is open. */
  span: string | false;
  /** What the GM chose, once it is closed. */
  answer: string;
  notes: Note[];
  isGM: boolean;
}

export function jumpView(message: CardMessage): JumpView {
  const { heading, img, notes, params } = message.system;
  const open = clockState().question === message.id;
  return {
    title: heading.text,
    img,
    span: open && durationText(secondsInQuestion()),
    answer: params.seconds
      ? t(params.live ? "UMBRAL.Time.JumpLived" : "UMBRAL.Time.JumpSkipped", {
          span: durationText(Number(params.seconds)),
        })
      : t("UMBRAL.Time.JumpVoid"),
    notes: new CardNames(message).notes(notes),
    isGM: game.user.isGM,
  };
}

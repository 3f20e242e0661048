import { durationText } from "../platform/i18n.ts";
import { label, Refusal } from "../rules/label.ts";

/** The refusal after which the Undo button offers to undo the later cards too. */
export const IN_THE_WAY = "UMBRAL.Refusal.InTheWay";

/** Names the earliest of the cards, which come latest first. One that has been deleted can only be of time. */
export function inTheWay(cards: readonly string[], offered: boolean): Refusal {
  const message = game.messages.get(cards.at(-1) ?? "");
  const known = message?.isCard() ? message.system : undefined;
  const title = known?.heading.text ?? label("UMBRAL.Deed.time");
  const card = known?.summary
    ? label("UMBRAL.Format.Aside", { name: title, details: durationText(known.summary.seconds) })
    : title;
  const what = cards.length > 1 ? label("UMBRAL.Undo.AndMore", { card, count: cards.length - 1 }) : card;
  return new Refusal(label(offered ? IN_THE_WAY : "UMBRAL.Refusal.UndoFirst", { what }));
}

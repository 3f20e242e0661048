import { label, Refusal, type Label } from "../rules/label.ts";
import { DAY, HOUR, MINUTE } from "../rules/vocabulary.ts";

/** The refusal after which the Undo button offers to undo the later cards too. */
export const IN_THE_WAY = "UMBRAL.Refusal.InTheWay";

/** The writer may speak another language than whoever asked, so this is left untranslated. */
function lengthOf(seconds: number): Label {
  const [unit, size] = seconds >= 2 * DAY ? ["Days", DAY] : seconds >= HOUR ? ["Hours", HOUR] : ["Minutes", MINUTE];
  return label(`UMBRAL.Undo.${unit}`, { count: Math.max(1, Math.round(seconds / size)) });
}

/** Names the earliest of the cards, which come latest first. One that has been deleted can only be of time. */
export function inTheWay(cards: readonly string[], offered: boolean): Refusal {
  const message = game.messages.get(cards.at(-1) ?? "");
  const known = message?.isCard() ? message.system : undefined;
  const title = known?.heading.text ?? label("UMBRAL.Deed.time");
  const card = known?.summary
    ? label("UMBRAL.Format.Aside", { name: title, details: lengthOf(known.summary.seconds) })
    : title;
  const what = cards.length > 1 ? label("UMBRAL.Undo.AndMore", { card, count: cards.length - 1 }) : card;
  return new Refusal(label(offered ? IN_THE_WAY : "UMBRAL.Refusal.UndoFirst", { what }));
}

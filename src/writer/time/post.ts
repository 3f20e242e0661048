/** Posting the clock's own cards, as the last write of a job. */
import { iconPath } from "../../platform/system.ts";
import type { Card } from "../../rules/cards/card.ts";
import type { Label } from "../../rules/label.ts";
import type { Visibility } from "../../rules/vocabulary.ts";
import { messageDataOf } from "../cards/post.ts";
import type { Desk } from "../desk.ts";

export function timeCardOf(title: Label): Partial<Card> {
  return { kind: "time", deed: "time", heading: { text: title }, img: iconPath("sands-of-time") };
}

export function postLater(desk: Desk, id: string, card: Partial<Card>, visibility: Visibility): void {
  desk.closing.push({ kind: "post", id, data: messageDataOf(card, { visibility }) });
}

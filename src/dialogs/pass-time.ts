import { approve, intentOf } from "../deeds/intent.ts";
import { takingPart } from "../deeds/usual-targets.ts";
import type { Being } from "../documents/actor.ts";
import type { CardMessage } from "../documents/chat-message.ts";
import { explaining } from "../platform/i18n.ts";
import { spanIn } from "../rules/deeds/rest.ts";
import { spendNow } from "../writer/time/spans.ts";
import { confirmDeed } from "./deed-dialog.ts";

/** When a GM passes time, it passes at once. A player's request is posted as a card for a GM to confirm. */
export function askToPassTime(asker: Being, group: Being[]): Promise<CardMessage | null> {
  const targets = takingPart("rest", group);
  const actor = [asker, ...targets].find((one) => one.isOwner && targets.includes(one)) ?? asker;
  if (!game.user.isGM) return actor.perform("rest", { targets, visibility: "public" });
  return explaining(async () => {
    const intent = { ...intentOf("rest", actor, { targets }), id: "" };
    return (await confirmDeed(intent)) && spendNow(spanIn(approve(intent).situation));
  });
}

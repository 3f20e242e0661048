import { approve, intentOf } from "../deeds/intent.ts";
import { takingPart } from "../deeds/usual-targets.ts";
import type { Being } from "../documents/actor.ts";
import type { CardMessage } from "../documents/chat-message.ts";
import { explaining } from "../platform/i18n.ts";
import { livingMembersOf, tribeOf } from "../platform/tribes.ts";
import { spanIn } from "../rules/deeds/rest.ts";
import { spendNow } from "../writer/time/spans.ts";
import { confirmDeed } from "./doors.ts";

/** A whole tribe with a land lives out the season in camp. Anyone else most often wants a night's sleep. */
function usualFor(actor: Being, group: readonly Being[]): { doing?: string; unit?: string } {
  const tribe = tribeOf(actor);
  const isWhole = tribe?.system.land && livingMembersOf(tribe).every((member) => group.includes(member));
  return isWhole ? { doing: "rest", unit: "seasonEnd" } : {};
}

/** When a GM passes time, it passes at once. A player's request is posted as a card for a GM to confirm. */
export function askToPassTime(asker: Being, group: Being[]): Promise<CardMessage | null> {
  const targets = takingPart("rest", group);
  const actor = [asker, ...targets].find((one) => one.isOwner && targets.includes(one)) ?? asker;
  const options = { targets, ...usualFor(actor, group) };
  if (!game.user.isGM) return actor.perform("rest", { ...options, visibility: "public" });
  return explaining(async () => {
    const intent = { ...intentOf("rest", actor, options), id: "" };
    return (await confirmDeed(intent)) && spendNow(spanIn(approve(intent).situation));
  });
}

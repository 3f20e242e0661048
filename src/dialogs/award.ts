/** Awarding prestige from a macro or a link. */
import type { DeedOptions } from "../deeds/intent.ts";
import type { Being } from "../documents/actor.ts";
import { beingsAmong, targetedBeings, selectedBeings, nearbyBeings } from "../platform/actors.ts";
import { explaining } from "../platform/i18n.ts";
import { isTribe, livingMembersOf, isDriven, inPlay } from "../platform/tribes.ts";
import { refuse } from "../rules/label.ts";
import { callFor } from "./doors.ts";

export interface AwardOptions extends DeedOptions {
  /** A tribe stands for its living members. Without it, those who are selected, or else the players' characters. */
  actors?: Actor.Implementation[];
  prestige?: number;
  reason?: string;
}

/** A stranger who is still targeted is not whom the GM means. A macro gets what it pointed at. */
function usualWinners({ dialog }: DeedOptions): Being[] {
  const targeted = targetedBeings().filter((one) => dialog === false || isDriven(one));
  const picked = beingsAmong([...selectedBeings(), ...targeted]).filter(({ type }) => type === "character");
  return picked.length ? picked : inPlay(nearbyBeings()).filter(({ hasPlayerOwner }) => hasPlayerOwner);
}

/** It asks only for what was left out. */
export function award({ actors, ...options }: AwardOptions = {}): Promise<unknown> {
  return explaining(() => {
    if (!game.user.isGM) refuse("UMBRAL.Refusal.GmOnly");
    if (actors === undefined) return callFor("award", options, usualWinners(options));
    const targets = [actors]
      .flat()
      .flatMap((one): Actor.Implementation[] => (isTribe(one) ? livingMembersOf(one) : [one]));
    const [first] = beingsAmong(targets);
    if (!first) refuse(targets.length ? "UMBRAL.Refusal.NotTarget" : "UMBRAL.Refusal.NoTarget");
    return first.perform("award", { dialog: options.prestige === undefined, ...options, targets });
  });
}

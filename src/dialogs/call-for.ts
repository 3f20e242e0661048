/** Calling for a hazard, a check or damage on whoever is selected or targeted. */
import type { DeedOptions } from "../deeds/intent.ts";
import { takingPart } from "../deeds/usual-targets.ts";
import type { Being } from "../documents/actor.ts";
import { beingsAmong, nearbyBeings, selectedBeings, targetedBeings } from "../platform/actors.ts";
import { notify } from "../platform/i18n.ts";
import { inPlay, isDriven } from "../platform/tribes.ts";
import { POOL_CALLS } from "../rules/deeds/harm.ts";
import { label } from "../rules/label.ts";

/** With nobody picked out, a GM asks the whole party, and a player means their own characters. */
function usualSubjects(deed: string, { dialog }: DeedOptions): Being[] {
  // A wolf that is still targeted from the last blow is not whom the GM means to ask. A macro gets what it pointed at.
  const forParty = deed === "request" || deed in POOL_CALLS;
  const targeted = targetedBeings().filter((one) => !forParty || dialog === false || isDriven(one));
  const picked = beingsAmong([...selectedBeings(), ...targeted]);
  if (picked.length) return picked;
  if (!game.user.isGM) return nearbyBeings().filter(({ isOwner }) => isOwner);
  return deed === "request" ? inPlay(nearbyBeings()) : [];
}

/**
 * A whole `group`, such as a tribe, may be asked for a check. A hazard seldom strikes them all, so it ticks nobody.
 * Those who are `named` one by one are ticked even if they are asleep.
 */
export async function callFor(
  deed: string,
  options: DeedOptions = {},
  group?: Being[],
  named: readonly unknown[] = [],
): Promise<unknown> {
  const subjects = group ?? usualSubjects(deed, options);
  const ticked = [...named, ...(group && deed === "hazard" ? [] : takingPart(deed, subjects))];
  const targets = subjects.filter((one) => ticked.includes(one));
  const [anyone] = [...targets, ...subjects, ...nearbyBeings()].filter(({ isOwner }) => isOwner);
  return anyone ? anyone.perform(deed, { ...options, targets }) : notify("warn", label("UMBRAL.Dialog.Nobody"));
}

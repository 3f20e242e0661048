import type { Being } from "../documents/actor.ts";
import { beingAt, beingsAmong, namedChoices, nearbyBeings, selectedBeings } from "../platform/actors.ts";
import { notify, t } from "../platform/i18n.ts";
import { label } from "../rules/label.ts";
import { ask } from "./fields-dialog.ts";

/** Whom the user is acting as: their one selected token, their only character, or the one that they pick. */
export async function chooseActor(except?: string, among?: readonly string[]): Promise<Being | undefined> {
  const theirs = (actors: Being[]): Being[] =>
    actors.filter(({ isOwner, uuid }) => isOwner && uuid !== except && (among?.includes(uuid) ?? true));
  const selected = theirs(selectedBeings());
  const candidates = selected.length
    ? selected
    : theirs(beingsAmong([game.user.character, ...nearbyBeings(), ...(among ?? []).map(beingAt)]));
  if (!candidates.length) notify("warn", label("UMBRAL.Refusal.NoActor"));
  if (candidates.length < 2) return candidates[0];
  const fields = [
    { name: "actor", type: "choice" as const, choices: namedChoices(candidates), initial: candidates[0]?.uuid },
  ];
  return beingAt((await ask({ title: t("UMBRAL.Dialog.Who"), fields }))?.actor);
}

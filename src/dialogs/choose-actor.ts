import type { Being } from "../documents/actor.ts";
import { beingAt, beingsAmong, namedChoices, nearbyBeings, selectedBeings } from "../platform/actors.ts";
import { stateOf } from "../platform/gather.ts";
import { notify, t } from "../platform/i18n.ts";
import { label } from "../rules/label.ts";
import type { ActorState } from "../rules/state.ts";
import { isHelpless, isLifeless } from "../rules/statuses/active.ts";
import { ask } from "./fields-dialog.ts";

/** The user's selected tokens, or else all of theirs that are about. */
function candidates(except?: string, among?: readonly string[]): Being[] {
  const theirs = (actors: Being[]): Being[] =>
    actors.filter(({ isOwner, uuid }) => isOwner && uuid !== except && (among?.includes(uuid) ?? true));
  const selected = theirs(selectedBeings());
  return selected.length
    ? selected
    : theirs(beingsAmong([game.user.character, ...nearbyBeings(), ...(among ?? []).map(beingAt)]));
}

/** If none of them is `fit`, they are all offered, and the deed then says what is wrong. */
async function chooseAmong(
  all: Being[],
  fit: (state: ActorState) => boolean,
  title: string,
): Promise<Being | undefined> {
  const able = all.filter((one) => fit(stateOf(one)));
  const offered = able.length ? able : all;
  if (!offered.length) notify("warn", label("UMBRAL.Refusal.NoActor"));
  if (offered.length < 2) return offered[0];
  const fields = [
    { name: "actor", type: "choice" as const, choices: namedChoices(offered), initial: offered[0]?.uuid },
  ];
  return beingAt((await ask({ title, fields }))?.actor);
}

/** Whom the user is acting as: their one selected token, their only character, or the one that they pick. */
export function chooseActor(except?: string, among?: readonly string[]): Promise<Being | undefined> {
  return chooseAmong(candidates(except, among), (state) => !isHelpless(state), t("UMBRAL.Dialog.Who"));
}

export function chooseSufferer(): Promise<Being | undefined> {
  return chooseAmong(candidates(), (state) => !isLifeless(state), t("UMBRAL.Dialog.WhoSuffers"));
}

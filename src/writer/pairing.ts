/** A grapple's two ends, when one is changed outside the writer: from the token HUD, or by deleting a fighter. */
import type { Being } from "../documents/actor.ts";
import { beingsAmong } from "../platform/actors.ts";
import { metresBetween } from "../platform/distances.ts";
import { onHook } from "../platform/hooks.ts";
import { readCauses } from "../platform/status-effects.ts";
import type { Holder } from "../platform/tribes.ts";
import type { ActorState } from "../rules/state.ts";
import { causesOf } from "../rules/statuses/active.ts";
import type { Bond } from "../rules/statuses/partners.ts";
import { type Cause, FOREIGN } from "../rules/statuses/row.ts";
import type { StatusId } from "../rules/statuses/table.ts";
import type { Desk } from "./desk.ts";
import { isStranded } from "./partners.ts";
import { onWriter } from "./queue.ts";
import { editOwned, endBonds } from "./upkeep.ts";

function unpaired(state: Pick<ActorState, "causes">, status: StatusId): Cause | undefined {
  return causesOf(state, status).find(({ partner, source }) => !partner && source !== FOREIGN);
}

function sceneMates({ uuid }: Being): Being[] {
  const casts = game.scenes.contents.map((scene) => beingsAmong(scene.tokens.map(({ actor }) => actor)));
  return casts
    .filter((cast) => cast.some((one) => one.uuid === uuid))
    .flat()
    .filter((one) => one.uuid !== uuid);
}

/** Someone who is switched on as grappling holds the nearest other who also holds nobody yet. */
export function pairUp(bearer: Being, status: StatusId, userId: string): Promise<void> {
  const distanceTo = (other: Being): number => metresBetween(bearer, other) ?? Number.MAX_VALUE;
  const pair = (desk: Desk, holder: Holder): void => {
    const [mate] = sceneMates(bearer)
      .filter((other) => other.isOwner && unpaired({ causes: readCauses(other) }, status))
      .sort((a, b) => distanceTo(a) - distanceTo(b));
    const [own, theirs] = [holder, mate].map((one) => one && unpaired(desk.open(one).draft, status));
    if (!mate || !own || !theirs) return;
    desk.change(holder, [{ kind: "amend", status, causeId: own.id, cause: { partner: mate.uuid } }]);
    desk.change(mate, [{ kind: "amend", status, causeId: theirs.id, cause: { partner: holder.uuid } }]);
  };
  return onWriter(() => editOwned([bearer.uuid], pair), userId);
}

/** A grapple that is taken off one fighter ends for the other too. */
export function releasePartners(bearer: Being, status: StatusId, userId: string): Promise<void> {
  return onWriter(() => endBonds((bond) => bond.status === status && bond.partner === bearer.uuid), userId);
}

/** A linked token's actor outlives it, but has left the fight all the same. */
function hasLeft({ actorLink, actorId, parent }: TokenDocument.Implementation, { partner }: Bond): boolean {
  const stays = (): boolean => !!parent?.tokens.some((token) => token.actorLink && token.actorId === actorId);
  return actorLink && partner === `Actor.${actorId}` && !stays();
}

export function watchForLostPartners(): void {
  // Deleting a hundred tokens calls the hook a hundred times, and one look at everyone is enough.
  const deleted: TokenDocument.Implementation[] = [];
  const sweepTokens = async (): Promise<void> => {
    const tokens = deleted.splice(0);
    if (tokens.length) await endBonds((bond) => isStranded(bond) || tokens.some((token) => hasLeft(token, bond)));
  };
  Hooks.on("deleteToken", (token, _options, userId) => {
    deleted.push(token);
    // Only the writer sweeps, so everyone else forgets the token.
    void onWriter(sweepTokens, userId).then(() => deleted.includes(token) && deleted.splice(deleted.indexOf(token), 1));
  });
  for (const hook of ["deleteActor", "deleteScene"])
    onHook(hook, (_document: unknown, _options: unknown, userId: string) =>
      onWriter(() => endBonds(isStranded), userId),
    );
}

/** Keeps statuses true after a change that did not come through the writer: a sheet, a token bar, a module. */
import type { Being } from "../documents/actor.ts";
import { beingAt, beingsAmong } from "../platform/actors.ts";
import { occasionOf } from "../platform/gather.ts";
import { type PoolsBefore, react, settle } from "../rules/changes/settle.ts";
import type { ActorState } from "../rules/state.ts";
import { endCauses } from "../rules/statuses/causes.ts";
import type { Cause } from "../rules/statuses/row.ts";
import type { StatusId } from "../rules/statuses/table.ts";
import { onWriter } from "./queue.ts";
import { beginEdit, commit } from "./store.ts";

/** With no GM online this runs on a player's client, which can write only to that player's actors. */
function editOwned(actors: Iterable<unknown>, change: (draft: ActorState) => void): Promise<void> {
  const edits = beingsAmong(actors)
    .filter(({ isOwner }) => isOwner)
    .map(beginEdit);
  for (const { draft } of edits) change(draft);
  return commit(edits);
}

export function followUp({ uuid }: Being, userId: string, before?: PoolsBefore): Promise<void> {
  return onWriter(async () => {
    const actor = beingAt(uuid);
    if (!actor) return;
    const edit = beginEdit(actor);
    const occasion = occasionOf(foundry.utils.randomID());
    if (before) react(edit.draft, before, occasion);
    settle(edit.draft, occasion);
    await commit([edit]);
  }, userId);
}

/** A grapple that is taken off one fighter ends for the other too. */
export function releasePartners(
  status: StatusId,
  causes: readonly Cause[],
  uuid: string,
  userId: string,
): Promise<void> {
  const release = (draft: ActorState): void => endCauses(draft, status, ({ partner }) => partner === uuid);
  return onWriter(
    () =>
      editOwned(
        causes.map(({ partner }) => beingAt(partner)),
        release,
      ),
    userId,
  );
}

/** Each patient may be treated once after each combat. */
export function allowTreatment(fighters: readonly unknown[], userId: string): Promise<void> {
  return onWriter(() => editOwned(fighters, ({ stats }) => void (stats.tallies.treated = 0)), userId);
}

/** Whatever changed while the writer's page was loading has had no follow-up. */
export function settleEveryone(): Promise<void> {
  return editOwned(game.actors.contents, (draft) => settle(draft, occasionOf(foundry.utils.randomID())));
}

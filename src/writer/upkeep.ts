/** Keeps statuses true after a change that did not come through the writer: a sheet, a token bar, a module. */
import type { Being } from "../documents/actor.ts";
import { beingsAmong } from "../platform/actors.ts";
import { explaining } from "../platform/i18n.ts";
import { present } from "../platform/present.ts";
import { readCauses } from "../platform/status-effects.ts";
import { allHolders, type Holder, holderAt, isDriven } from "../platform/tribes.ts";
import type { ActorState } from "../rules/state.ts";
import { type Bond, bondsOf, endingBonds } from "../rules/statuses/partners.ts";
import { MINUTE } from "../rules/vocabulary.ts";
import { Desk, type EditHint } from "./desk.ts";
import { isStranded } from "./partners.ts";
import { defineJob, onWriter } from "./queue.ts";

/** With no GM online this runs on a player's client, which can write only to that player's actors. */
export async function editOwned(uuids: readonly unknown[], edit: (desk: Desk, holder: Holder) => void): Promise<void> {
  const desk = new Desk();
  for (const holder of uuids.map(holderAt)) if (holder?.isOwner) edit(desk, holder);
  await desk.commit();
}

/** `hint` is about the first of them. */
export function followUp(holders: readonly Holder[], userId: string, hint?: EditHint): Promise<void> {
  const uuids = holders.map(({ uuid }) => uuid);
  return onWriter(
    () => editOwned(uuids, (desk, holder) => desk.open(holder, holder.uuid === uuids[0] ? hint : undefined)),
    userId,
  );
}

/** Ends the holds that `which` picks, on every actor and token. */
export function endBonds(which: (bond: Bond) => boolean): Promise<void> {
  const picked = (state: Pick<ActorState, "causes">): Bond[] => bondsOf(state).filter(which);
  const held = allHolders().filter((holder) => picked({ causes: readCauses(holder) }).length);
  return editOwned(
    held.map(({ uuid }) => uuid),
    (desk, holder) => desk.change(holder, endingBonds(picked(desk.open(holder).draft))),
  );
}

/** Each patient may be treated once after each combat. */
export function allowTreatment(fighters: readonly unknown[], userId: string): Promise<void> {
  const uuids = beingsAmong(fighters).map(({ uuid }) => uuid);
  return onWriter(
    () => editOwned(uuids, (desk, holder) => desk.change(holder, [{ kind: "tally", tally: "treated", set: 0 }])),
    userId,
  );
}

/** Whatever changed while the writer's page was loading has had no follow-up. */
export async function settleEveryone(): Promise<void> {
  await editOwned(
    game.actors.map(({ uuid }) => uuid),
    (desk, holder) => desk.open(holder),
  );
  await endBonds(isStranded);
}

const requestCatchUp = defineJob<{ actors: string[] }>("catchUp", ({ actors }) =>
  editOwned([actors].flat(), (desk, holder) => desk.keep(holder)),
);

/** Brings timers up to date before an edit, or a wound would start healing from before it was taken. */
export async function catchUp(actors: readonly Being[]): Promise<void> {
  const lags = (actor: Being): boolean =>
    !actor.pack && present() - actor.system.livedUntil >= MINUTE && isDriven(actor);
  const lagging = actors.filter(lags).map(({ uuid }) => uuid);
  if (lagging.length) await explaining(() => requestCatchUp({ actors: lagging }));
}

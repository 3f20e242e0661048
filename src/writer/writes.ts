/** Everything that a job will write, as plain data, and the requests that write it. Making one twice does no harm. */
import type { StoredLedger } from "../data/ledger.ts";
import { actorAt } from "../platform/actors.ts";
import type { FightFlags } from "../platform/fights.ts";
import { clockState, type ClockState, moveClock } from "../platform/present.ts";
import { statusEffectData, statusOf } from "../platform/status-effects.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { type Holder, holderAt } from "../platform/tribes.ts";
import { isSame, type Patch, type Value, valueAt, type ValueDelta } from "../rules/changes/patch.ts";
import type { Milestone } from "../rules/chronicle.ts";
import type { Cause } from "../rules/statuses/row.ts";
import type { StatusId } from "../rules/statuses/table.ts";
import { createChild } from "./newborn.ts";
import { settled } from "./settled.ts";

export interface ActorWrite {
  uuid: string;
  /** The ledger's mark before this job. While it is the same, the actor is still waiting for its writes. */
  mark: string;
  fields: ValueDelta[];
  ledger: Partial<StoredLedger>;
  statuses: { status: StatusId; causes: Cause[] }[];
  items: Patch["items"];
  newItems: { _id: string }[];
  goneItems: string[];
  chronicle?: Milestone[];
}

/** A write to something other than an open book. These come last, so a card never tells of what has yet to happen. */
export type Closing =
  | { kind: "clock"; from: number; seconds: number }
  | { kind: "clockState"; state: ClockState }
  | { kind: "born"; id: string; data: object }
  | { kind: "unborn"; id: string }
  | { kind: "post"; id: string; data: ChatMessage.CreateData }
  | { kind: "combat"; id: string; flags: FightFlags }
  | { kind: "amend"; id: string; update: object };

export type WriteRequest = () => Promise<unknown>;

/** A value that somebody has edited since the job read it is left as they made it. */
function untouched(source: unknown, deltas: readonly ValueDelta[]): Record<string, Value> {
  const standing = deltas.filter(({ path, from }) => isSame(valueAt(source, path) ?? from, from));
  return Object.fromEntries(standing.map(({ path, to }) => [`system.${path}`, to]));
}

function effectRequests(actor: Actor.Implementation, { statuses }: ActorWrite): WriteRequest[] {
  const remove: string[] = [];
  const create: ActiveEffect.CreateData[] = [];
  const update: ActiveEffect.UpdateData[] = [];
  for (const { status, causes } of statuses) {
    const effects = actor.effects.filter((effect) => statusOf(effect) === status);
    const kept = causes.length ? effects.shift() : undefined;
    remove.push(...effects.map(({ id }) => id ?? ""));
    if (!kept && causes.length) create.push(statusEffectData(status, causes));
    else if (kept && (kept.disabled || !isSame(kept.causes, causes)))
      update.push({ _id: kept.id, disabled: false, flags: { [SYSTEM_ID]: { causes } } });
  }
  return [
    remove.length && (() => actor.deleteEmbeddedDocuments("ActiveEffect", remove, settled())),
    create.length && (() => actor.createEmbeddedDocuments("ActiveEffect", create, settled({ keepId: true }))),
    // A token's own causes may equal those that it would inherit, and must be stored all the same.
    update.length && (() => actor.updateEmbeddedDocuments("ActiveEffect", update, settled({ diff: false }))),
  ].filter((request) => request !== 0);
}

function itemRequests(actor: Actor.Implementation, { items, newItems, goneItems }: ActorWrite): WriteRequest[] {
  const remove = goneItems.filter((id) => actor.items.has(id));
  const create = newItems.filter(({ _id }) => !actor.items.has(_id)) as Item.CreateData[];
  const update = [...new Set(items.map(({ item }) => item))].flatMap((_id): Item.UpdateData[] => {
    const item = remove.includes(_id) ? undefined : actor.items.get(_id);
    const values = item
      ? untouched(
          item._source.system,
          items.filter((delta) => delta.item === _id && delta.path !== "absent"),
        )
      : {};
    return foundry.utils.isEmpty(values) ? [] : [{ _id, ...values }];
  });
  return [
    remove.length && (() => actor.deleteEmbeddedDocuments("Item", remove, settled())),
    create.length && (() => actor.createEmbeddedDocuments("Item", create, settled({ keepId: true }))),
    update.length && (() => actor.updateEmbeddedDocuments("Item", update, settled())),
  ].filter((request) => request !== 0);
}

/** One list for each actor. Different actors' lists can be run at the same time. */
export function embeddedRequests(writes: readonly ActorWrite[]): WriteRequest[][] {
  return writes.map((write) => {
    const actor = actorAt(write.uuid);
    return actor ? [...effectRequests(actor, write), ...itemRequests(actor, write)] : [];
  });
}

function actorUpdate(actor: Holder, { fields, ledger, chronicle }: ActorWrite, mark?: string): object {
  const stored = mark ? { ...ledger, mark } : ledger;
  return {
    ...untouched(actor.system._source, fields),
    ...(chronicle && { "system.chronicle": chronicle }),
    ...(!foundry.utils.isEmpty(stored) && { "system.ledger": stored }),
  };
}

/** An actor's numbers and its ledger always land together. Tokens go first, because they inherit from world actors. */
export function actorRequests(writes: readonly ActorWrite[], mark?: string): WriteRequest[] {
  const updates = writes.flatMap((write) => {
    const actor = holderAt(write.uuid);
    const update = actor && actorUpdate(actor, write, mark);
    return actor && update && !foundry.utils.isEmpty(update) ? [{ actor, update }] : [];
  });
  const batch = updates.flatMap(({ actor, update }) => (actor.isToken ? [] : [{ _id: actor.id, ...update }]));
  return [
    ...updates
      .filter(({ actor }) => actor.isToken)
      .map(
        ({ actor, update }) =>
          () =>
            actor.update(update, settled()),
      ),
    ...(batch.length ? [() => Actor.implementation.updateDocuments(batch, settled())] : []),
  ];
}

async function close(closing: Closing): Promise<unknown> {
  switch (closing.kind) {
    case "clock": {
      // A calendar may have ticked meanwhile, so the clock has moved if it is past halfway.
      const progress = (game.time.worldTime - closing.from) / closing.seconds;
      return progress < 0.5 && moveClock(closing.seconds);
    }
    case "clockState":
      return !isSame(clockState(), closing.state) && game.settings.set(SYSTEM_ID, "clock", closing.state);
    case "born":
      return !game.actors.has(closing.id) && createChild(closing.id, closing.data);
    case "unborn":
      return game.actors.get(closing.id)?.delete();
    case "post":
      return (
        !game.messages.has(closing.id) &&
        ChatMessage.implementation.create({ ...closing.data, _id: closing.id }, { keepId: true })
      );
    case "combat":
      return game.combats.get(closing.id)?.update({ flags: { [SYSTEM_ID]: closing.flags } });
    case "amend":
      return game.messages.get(closing.id)?.update(closing.update);
  }
}

export function closingRequests(closings: readonly Closing[]): WriteRequest[] {
  return closings.map((closing) => () => close(closing));
}

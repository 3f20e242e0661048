/** From changed state back to documents. Only the writer's jobs call this. */
import type { Being } from "../documents/actor.ts";
import { stateOf } from "../platform/gather.ts";
import { statusEffectData, statusOf } from "../platform/status-effects.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import type { Ledger } from "../rules/cards/ledger.ts";
import { diff, type Patch } from "../rules/changes/patch.ts";
import { type ActorState, draftOf } from "../rules/state.ts";
import { causesOf } from "../rules/statuses/active.ts";
import { type Cause, FOREIGN } from "../rules/statuses/row.ts";
import type { StatusId } from "../rules/statuses/table.ts";

/** Marks the writer's own writes, whose consequences are already worked out. */
const SETTLED = "umbralSettled";

export function isSettled(options: object): boolean {
  return SETTLED in options;
}

export function settled<T extends object>(options?: T): T {
  return { ...options, [SETTLED]: true } as T;
}

export interface Edit {
  actor: Being;
  stored: ActorState;
  draft: ActorState;
  ledger: Ledger;
}

export function beginEdit(actor: Being): Edit {
  const stored = stateOf(actor);
  return { actor, stored, draft: draftOf(stored), ledger: actor.system.storedLedger };
}

async function writeEffects({ actor, draft }: Edit, patch: Patch): Promise<void> {
  const remove: string[] = [];
  const create: ActiveEffect.CreateData[] = [];
  const update: { id: string; status: StatusId; causes: Cause[] }[] = [];
  for (const status of new Set(patch.causes.map((delta) => delta.status))) {
    const causes = causesOf(draft, status).filter(({ source }) => source !== FOREIGN);
    const ids = actor.effects.filter((effect) => statusOf(effect) === status).map(({ id }) => id ?? "");
    const kept = causes.length ? ids.shift() : undefined;
    remove.push(...ids);
    if (kept) update.push({ id: kept, status, causes });
    else if (causes.length) create.push(statusEffectData(status, causes));
  }

  const changes = update.map(({ id, causes }) => ({ _id: id, disabled: false, flags: { [SYSTEM_ID]: { causes } } }));
  if (remove.length) await actor.deleteEmbeddedDocuments("ActiveEffect", remove, settled());
  if (create.length) await actor.createEmbeddedDocuments("ActiveEffect", create, settled({ keepId: true }));
  if (changes.length)
    await actor.updateEmbeddedDocuments("ActiveEffect", changes as ActiveEffect.UpdateData[], settled());
}

async function writeItems({ actor }: Edit, patch: Patch): Promise<void> {
  const updates = new Map<string, Record<string, unknown>>();
  for (const { item, path, to } of patch.items)
    updates.set(item, { _id: item, ...updates.get(item), [`system.${path}`]: to });
  if (updates.size) await actor.updateEmbeddedDocuments("Item", [...updates.values()] as Item.UpdateData[], settled());
}

function actorUpdate({ actor, ledger }: Edit, patch: Patch): Record<string, unknown> {
  const update: Record<string, unknown> = Object.fromEntries(
    patch.fields.map(({ path, to }) => [`system.${path}`, to]),
  );
  if (ledger !== actor.system.storedLedger) update["system.ledger"] = ledger;
  return update;
}

/**
 * Effects go first because writing them twice does no harm: if the writer drops out halfway, there is no receipt yet,
 * and the card can be applied again. Pools and their receipt always land together.
 */
export async function commit(edits: readonly Edit[], otherUpdates: readonly Actor.UpdateData[] = []): Promise<void> {
  const planned = edits.map((edit) => ({ edit, patch: diff(edit.stored, edit.draft) }));
  await Promise.all(planned.map(({ edit, patch }) => writeEffects(edit, patch)));

  const batch = [...otherUpdates];
  for (const { edit, patch } of planned) {
    const update = actorUpdate(edit, patch) as Actor.UpdateData;
    if (foundry.utils.isEmpty(update)) continue;
    if (edit.actor.isToken) await edit.actor.update(update, settled());
    else batch.push({ _id: edit.actor.id, ...update });
  }
  if (batch.length) await Actor.implementation.updateDocuments(batch, settled());

  await Promise.all(planned.map(({ edit, patch }) => writeItems(edit, patch)));
}

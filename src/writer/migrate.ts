/**
 * Saves an older world in this release's format, once, on the writer. Documents migrate as they load, so nothing waits
 * for this. Cards are many and are left as they were stored.
 */
import { FORMAT_VERSION, isSource, migrate, sourcesIn } from "../data/migrations.ts";
import { notify } from "../platform/i18n.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { isSame } from "../rules/changes/patch.ts";
import { label } from "../rules/label.ts";
import { settled } from "./settled.ts";

interface Savable {
  name: string;
  update(changes: object, options: object): Promise<unknown>;
}

type Save = [document: Savable, changes: object];

/** A module's own types of actor and item are not ours to save. */
function systemSaves(document: Actor.Implementation | Item.Implementation): Save[] {
  const { system } = document.toObject();
  return "formatVersion" in system ? [[document, { system }]] : [];
}

function effectSaves(effect: ActiveEffect.Implementation): Save[] {
  const { flags } = effect.toObject();
  return SYSTEM_ID in flags ? [[effect, { flags }]] : [];
}

function actorSaves(actor: Actor.Implementation): Save[] {
  return [
    ...systemSaves(actor),
    ...actor.items.contents.flatMap(systemSaves),
    ...actor.effects.contents.flatMap(effectSaves),
  ];
}

/** An unlinked token saves only what is its own, so that the rest goes on following its base actor. */
function tokenSaves(token: TokenDocument.Implementation): Save[] {
  const { actor } = token;
  const delta: unknown = token.toObject().delta;
  if (!actor?.isToken || !isSource(delta)) return [];
  const own = new Set([delta.items, delta.effects].flatMap(sourcesIn).map(({ _id }) => _id));
  // A delta has no data model, so nothing has migrated it yet.
  const system = isSource(delta.system) ? migrate("actor", structuredClone(delta.system)) : delta.system;
  const deltaSaves: Save[] = isSame(system, delta.system) ? [] : [[token, { delta: { ...delta, system } }]];
  return [
    ...deltaSaves,
    ...actor.items.filter(({ id }) => own.has(id)).flatMap(systemSaves),
    ...actor.effects.filter(({ id }) => own.has(id)).flatMap(effectSaves),
  ];
}

async function save([document, changes]: Save): Promise<boolean> {
  try {
    // What Foundry holds is already migrated, so a diff would be empty, and a merge would leave the old keys behind.
    await document.update(changes, settled({ diff: false, recursive: false }));
    return true;
  } catch (error) {
    console.error(error);
    notify("error", label("UMBRAL.Migration.Failed", { name: document.name }));
    return false;
  }
}

/** Such a world may hold things that this release would misread, so starting up writes nothing to it. */
export function isFromNewerRelease(): boolean {
  return game.settings.get(SYSTEM_ID, "formatVersion") > FORMAT_VERSION;
}

export async function migrateWorld(): Promise<void> {
  const stored = game.settings.get(SYSTEM_ID, "formatVersion");
  if (isFromNewerRelease()) return notify("warn", label("UMBRAL.Migration.Newer"));
  if (stored === FORMAT_VERSION) return;

  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  // Each document is read just before it is saved, because the table may be playing meanwhile.
  const plans = [
    ...game.items.map((item) => () => systemSaves(item)),
    ...game.actors.map((actor) => () => actorSaves(actor)),
    ...tokens.map((token) => () => tokenSaves(token)),
  ];
  let complete = true;
  for (const plan of plans) for (const one of plan()) complete = (await save(one)) && complete;
  if (complete) await game.settings.set(SYSTEM_ID, "formatVersion", FORMAT_VERSION);
}

// Every client's half of a write: bring the documents up to date, then tell them, the hooks and the open sheets.
import { deepClone, type Data } from "../../../common/objects.ts";
import type { Operation, Source, World } from "../../../common/protocol.ts";
import { applyOperation, byId, childrenOf, EMBEDDED, resolvePath, WORLD_TYPES } from "../../../common/world.ts";
import { refreshCanvas } from "../canvas.ts";
import { configOf } from "../config.ts";
import { decodeOperators } from "../data/operators.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { state } from "../state.ts";
import { fromUuidSync } from "../uuid.ts";
import type { Actor } from "./actor.ts";
import type { Document } from "./document.ts";
import { watchRegions } from "./region-events.ts";

const VERBS = { create: "Create", update: "Update", delete: "Delete" } as const;

/** An error is logged and goes no further: one bad document or override must not stop the rest. */
function guarded(step: () => void): void {
  try {
    step();
  } catch (error) {
    console.error(error);
  }
}

function rebuild(document: Document, stored: Data): void {
  document.adoptSource((document.constructor as typeof Document).buildSource(stored));
}

/** A write to a document leaves its children's sources alone, so they are not cleaned and validated again. */
function rebuildWithoutChildren(document: Document, stored: Data): void {
  const keys = Object.keys(document.collections);
  const childless = { ...stored, ...Object.fromEntries(keys.map((key) => [key, []])) };
  const source = (document.constructor as typeof Document).buildSource(childless);
  for (const key of keys) source[key] = document._source[key];
  document.adoptSource(source);
}

/** Likewise, a write to some children builds the sources of those alone. */
function rebuildChildren(parent: Document, stored: Data, { type, entries, options }: Operation): void {
  const key = EMBEDDED[parent.documentName]?.[type] ?? "";
  const sources = childrenOf(stored, key).map((child) => {
    const untouched = !byId(entries, child._id) && parent.getEmbeddedDocument(type, child._id)?._source;
    return untouched || configOf(type).documentClass.buildSource(child);
  });
  parent.adoptSource({ [key]: sources, ...(options.combatTurn !== undefined && { turn: stored.turn }) });
}

function syncWorldDocument(type: string, id: string, refresh = rebuild): void {
  const collection = state.collections.get(type);
  const [stored, document] = [byId(state.world.documents[type], id), collection?.get(id)];
  if (!stored) collection?.delete(id);
  else if (document) refresh(document, stored);
  else collection?.set(id, new (configOf(type).documentClass)(stored));
}

export function buildWorldDocuments(): void {
  for (const type of WORLD_TYPES) {
    for (const { _id } of state.world.documents[type] ?? []) guarded(() => syncWorldDocument(type, _id));
  }
  state.stage = "prepare";
  for (const type of WORLD_TYPES) state.collections.get(type)?.forEach((document) => document.prepareSafely());
}

/** Jumps to another state of the world, calling no hook. A document that is in both states stays the same object. */
export function replaceWorld(world: World): void {
  const before = state.world;
  state.world = world;
  state.viewedSceneId = null;
  // A combat remembers its last turn, which belongs to the other state.
  state.collections.get("Combat")?.clear();
  for (const [type, collection] of WORLD_TYPES.map((type) => [type, state.collections.get(type)] as const)) {
    const known = new Map(collection?.entries());
    collection?.clear();
    for (const stored of world.documents[type] ?? []) {
      const document = known.get(stored._id);
      if (document) collection?.set(stored._id, document);
      // A scene's unlinked tokens also depend on their actors.
      const same =
        type !== "Scene" && JSON.stringify(stored) === JSON.stringify(byId(before.documents[type], stored._id));
      if (!document || !same) syncWorldDocument(type, stored._id);
    }
  }
  refreshCanvas();
}

/** Returns the token actors that changed along with their base actor. */
function sync(operation: Operation): Actor[] {
  const { type, parentUuid, entries } = operation;
  const [root, child] = resolvePath(state.world, parentUuid);
  const [rootType, ids] = root ? [root.type, [root.source._id]] : [type, entries.map(({ _id }) => _id)];
  const changedToken = child?.type === "Token" && game.scenes.get(ids[0])?.tokens.get(child.source._id);
  const refresh: typeof rebuild = (document, stored) => {
    if (child) rebuild(document, stored);
    else if (root) rebuildChildren(document, stored, operation);
    else rebuildWithoutChildren(document, stored);
  };
  if (changedToken) rebuild(changedToken, child.source);
  else for (const id of ids) guarded(() => syncWorldDocument(rootType, id, refresh));
  if (rootType !== "Actor") return [];
  const followers = game.scenes.contents
    .flatMap(({ tokens }) => tokens.contents)
    .filter(({ actorId, actorLink }) => !actorLink && ids.includes(actorId ?? ""));
  followers.forEach((follower) => follower.reset());
  return followers.flatMap(({ actor }) => actor ?? []);
}

function closeApps(document: Document): void {
  for (const app of Object.values(document.apps)) void app.close({ submit: false });
  for (const children of Object.values(document.collections)) children.forEach(closeApps);
}

export function receiveWrite(operation: Operation, userId: string): Document[] {
  const { action, type, parentUuid, entries } = operation;
  const locate = ({ _id }: Source): Document | null =>
    fromUuidSync([parentUuid, type, _id].filter(Boolean).join(".")) as Document | null;
  const doomed = action === "delete" && entries.map(locate);
  const tellRegions = watchRegions(operation, userId);
  applyOperation(state.world, operation);
  const followers = sync(operation);
  if (type === "Scene" || type === "Token") refreshCanvas();

  const found = doomed || entries.map(locate);
  const documents = found.filter((document) => document !== null);
  const parent = documents[0]?.parent ?? null;
  const options: Data = { ...operation.options, parent };
  const payloads = entries.map((entry) => (action === "delete" ? entry._id : decodeOperators(deepClone(entry))));
  found.forEach((document, index) => {
    if (!document) return;
    if (action === "delete") {
      guarded(() => document._onDelete(options, userId));
      Hooks.callAll(`delete${type}`, document, options, userId);
      return closeApps(document);
    }
    const payload = payloads[index] as Data;
    guarded(() => document[`_on${VERBS[action]}`](payload, options, userId));
    Hooks.callAll(`${action}${type}`, document, ...(action === "update" ? [payload] : []), options, userId);
    if (options.renderSheet && userId === game.user.id) document.sheet?.render({ force: true });
  });

  const key = parent && EMBEDDED[parent.documentName]?.[type];
  const ancestors: Document[] = [];
  for (let ancestor = parent; key && ancestor; ancestor = ancestor.parent) ancestors.push(ancestor);
  for (const ancestor of ancestors) {
    guarded(() =>
      ancestor[`_on${VERBS[action]}DescendantDocuments`](parent, key, documents, payloads, options, userId),
    );
  }
  guarded(tellRegions);
  const stale = [...(action === "update" ? documents : []), ...ancestors, ...followers];
  if (options.render !== false)
    for (const document of stale) document.render(false, { renderContext: `${action}${type}` });
  return documents;
}

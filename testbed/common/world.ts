// The stored world and how an operation changes it. The server and every client run the same code on their own copy.
import { applyDiff, deepClone, type Data } from "./objects.ts";
import type { Operation, Source, World } from "./protocol.ts";

export const WORLD_TYPES = [
  "User",
  "Actor",
  "Item",
  "Scene",
  "Combat",
  "JournalEntry",
  "RollTable",
  "Macro",
  "ChatMessage",
];

/** For each document type, the key under which it keeps each type of child. */
export const EMBEDDED: Record<string, Record<string, string>> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: { Token: "tokens", Region: "regions", AmbientLight: "lights", Level: "levels" },
  Region: { RegionBehavior: "behaviors" },
  Combat: { Combatant: "combatants" },
  JournalEntry: { JournalEntryPage: "pages" },
  RollTable: { TableResult: "results" },
};

export const DEFAULT_LEVEL = { _id: "defaultLevel0000", name: "Level" };

export interface Step {
  type: string;
  source: Source;
}

export const byId = (sources: Source[] | undefined, id: unknown): Source | undefined =>
  sources?.find((source) => source._id === id);

export const childrenOf = (source: Data, key: string): Source[] => (source[key] ?? []) as Source[];

/** An unlinked token's actor: the base actor, overlaid with what the token has changed. */
export function tokenActor(world: World, token: Data): Source | undefined {
  const base = byId(world.documents.Actor, token.actorId);
  if (!base) return undefined;
  const delta = (token.delta ?? {}) as Data;
  const actor = applyDiff(deepClone(base), { ...delta, _id: undefined, items: undefined, effects: undefined });
  for (const key of ["items", "effects"]) {
    const merged = new Map([...childrenOf(base, key), ...childrenOf(delta, key)].map((child) => [child._id, child]));
    actor[key] = deepClone([...merged.values()].filter((child) => !child._tombstone));
  }
  return actor as Source;
}

export function siblingsUnder(world: World, parent: Step | undefined, type: string): Source[] {
  const key = parent && EMBEDDED[parent.type]?.[type];
  if (parent && key) return (parent.source[key] ??= []) as Source[];
  if (!parent && WORLD_TYPES.includes(type)) return (world.documents[type] ??= []);
  if (parent?.type === "Token" && type === "Actor") return [tokenActor(world, parent.source) ?? []].flat();
  throw new Error(`${parent?.type ?? "The world"} holds no ${type} documents.`);
}

/** Every document on the way to a UUID, outermost first. */
export function resolvePath(world: World, uuid: string | null): Step[] {
  const parts = uuid ? uuid.split(".") : [];
  const path: Step[] = [];
  while (parts.length) {
    const [type = "", id] = parts.splice(0, 2);
    const source = byId(siblingsUnder(world, path.at(-1), type), id);
    if (!source) throw new Error(`${type} "${id}" does not exist.`);
    path.push({ type, source });
  }
  return path;
}

/** Without `recursive`, each top-level value replaces the stored one. The stamps are always merged. */
function diffOf(entry: Source, { options }: Operation): Data {
  if (options.recursive !== false) return entry;
  return Object.fromEntries(Object.entries(entry).map(([key, value]) => [key === "_stats" ? key : `==${key}`, value]));
}

export function applyOperation(world: World, operation: Operation): void {
  const { action, type, entries } = operation;
  const path = resolvePath(world, operation.parentUuid);
  const siblings = siblingsUnder(world, path.at(-1), type);
  for (const entry of entries) {
    const index = siblings.findIndex((source) => source._id === entry._id);
    if (action === "create") siblings.push(deepClone(entry));
    else if (action === "update") applyDiff(siblings[index] as Source, diffOf(entry, operation));
    else siblings.splice(index, 1);
  }
  const { combatTurn } = operation.options;
  if (type === "Combatant" && path[0] && combatTurn !== undefined) path[0].source.turn = combatTurn;
  if (path[1]?.type === "Token") recordInDelta(path, operation);
}

/** A token's actor is rebuilt on every read, so its changes are kept on the token. A touched child is kept whole. */
function recordInDelta([, token, actor, item]: Step[], { type, entries }: Operation): void {
  const delta = ((token as Step).source.delta ??= {}) as Data;
  if (!actor) return entries.forEach((entry) => applyDiff(delta, { ...entry, _id: undefined }));
  const key = item || type === "Item" ? "items" : "effects";
  const kept = new Map(childrenOf(delta, key).map((child) => [child._id, child]));
  for (const { _id } of item ? [item.source] : entries) {
    kept.set(_id, byId(childrenOf(actor.source, key), _id) ?? { _id, _tombstone: true });
  }
  delta[key] = [...kept.values()];
}

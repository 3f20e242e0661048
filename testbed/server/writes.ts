import { isId, type Data } from "../common/objects.ts";
import { LEVELS, mayWrite } from "../common/permissions.ts";
import {
  RELEASES,
  type Generation,
  type Manifest,
  type Operation,
  type Source,
  type World,
} from "../common/protocol.ts";
import { byId, resolvePath, siblingsUnder } from "../common/world.ts";
import { sanitize } from "./sanitize.ts";

/** Where ids and timestamps come from. */
export interface Stamps {
  now(): number;
  newId(): string;
}

export interface Table {
  stamps: Stamps;
  world: World;
  manifest: Manifest;
  generation: Generation;
}

/** Checks an operation and completes it in place with ids, stamps and clean HTML. Throws to refuse all of it. */
export function admit(table: Table, user: Source, { action, type, parentUuid, entries, options }: Operation): void {
  const { world, manifest } = table;
  const parents = resolvePath(world, parentUuid);
  const siblings = siblingsUnder(world, parents.at(-1), type);
  const seen = new Set<string>();
  for (const entry of entries) {
    if (action === "create" && !(options.keepId && isId(entry._id))) entry._id = table.stamps.newId();
    const stored = byId(siblings, entry._id);
    const repeated = action !== "update" && seen.has(entry._id);
    if (action === "create" && (stored || repeated)) throw new Error(`The ${type} id "${entry._id}" already exists.`);
    if (action !== "create" && (!stored || repeated)) throw new Error(`${type} "${entry._id}" does not exist.`);
    seen.add(entry._id);

    const source = stored ?? entry;
    if (!mayWrite(world, user, action, [...parents, { type, source }], action === "update" ? entry : {})) {
      throw new Error(`User ${String(user.name)} lacks permission to ${action} ${type} [${entry._id}].`);
    }
    if (action === "delete") continue;
    sanitize(manifest, type, source.type, entry);
    if (source._stats) stamp(table, user, entry, action === "create");
    if (action === "create" && !parentUuid && entry.ownership) (entry.ownership as Data)[user._id] ??= LEVELS.OWNER;
  }
}

function stamp({ manifest, generation, stamps }: Table, user: Source, entry: Source, isNew: boolean): void {
  const now = stamps.now();
  entry._stats = {
    ...(entry._stats as Data | undefined),
    ...(isNew && { createdTime: now }),
    coreVersion: `${generation}.${RELEASES[generation].build}`,
    systemId: manifest.id,
    systemVersion: manifest.version,
    modifiedTime: now,
    lastModifiedBy: user._id,
  };
}

import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { randomID } from "../common/objects.ts";
import { ROLES } from "../common/permissions.ts";
import { TIME_SETTING, type Manifest, type World } from "../common/protocol.ts";
import { DEFAULT_LEVEL, WORLD_TYPES } from "../common/world.ts";

export interface Store {
  world: World;
  save(): void;
}

const USERS = [
  { name: "Gamemaster", role: ROLES.GAMEMASTER, color: "#b5651d" },
  { name: "Assistant", role: ROLES.ASSISTANT, color: "#7a5c99" },
  { name: "Player 1", role: ROLES.PLAYER, color: "#2e7d6b" },
  { name: "Player 2", role: ROLES.PLAYER, color: "#3b6ea5" },
];

export function newWorld(manifest: Manifest, awaitsDemo: boolean, newId: () => string = randomID): World {
  const documents: World["documents"] = Object.fromEntries(WORLD_TYPES.map((type) => [type, []]));
  documents.User = USERS.map((user) => ({ _id: newId(), ...user }));
  const ground = { width: 2400, height: 1600, padding: 0, grid: { ...manifest.grid }, levels: [{ ...DEFAULT_LEVEL }] };
  documents.Scene = [{ _id: newId(), name: "Scene", active: true, ...ground, tokens: [] }];
  return { documents, settings: { [TIME_SETTING]: 0 }, awaitsDemo };
}

/** Opens the world saved in a folder. Without a folder, the world lives in memory. */
export function openStore(folder: string | undefined, manifest: Manifest, wantsDemo: boolean): Store {
  if (!folder) return { world: newWorld(manifest, wantsDemo), save: () => undefined };
  mkdirSync(folder, { recursive: true });
  const file = join(folder, "world.json");
  const world = existsSync(file) ? (JSON.parse(readFileSync(file, "utf8")) as World) : newWorld(manifest, wantsDemo);
  const save = (): void => {
    // Renaming is atomic, so an interrupted save leaves the previous world intact.
    writeFileSync(`${file}.new`, JSON.stringify(world));
    renameSync(`${file}.new`, file);
  };
  save();
  return { world, save };
}

import { PAUSE_SETTING, RELEASES } from "../../common/protocol.ts";
import { Collection } from "./collection.ts";
import { request } from "./connection.ts";
import type { Actor } from "./documents/actor.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import type { Combat } from "./documents/combat.ts";
import type { Item } from "./documents/item.ts";
import type { JournalEntry } from "./documents/journal.ts";
import type { Macro } from "./documents/macro.ts";
import type { RollTable } from "./documents/roll-table.ts";
import type { User } from "./documents/user.ts";
import { bootstrap, generation, manifest } from "./environment.ts";
import { i18n } from "./i18n.ts";
import type { CompendiumCollection } from "./packs.ts";
import { settings } from "./settings.ts";
import { socket } from "./socket.ts";
import { hasReached, requireStage, state } from "./state.ts";
import { fault, strict } from "./strict.ts";
import { time } from "./time.ts";
import { Combats, Scenes, Users, WorldCollection } from "./world-collections.ts";

const version = `${generation}.${RELEASES[generation].build}`;

const afterInit = {
  users: new Users("User"),
  actors: new WorldCollection<Actor>("Actor"),
  items: new WorldCollection<Item>("Item"),
  messages: new WorldCollection<ChatMessage>("ChatMessage"),
  tables: new WorldCollection<RollTable>("RollTable"),
  macros: new WorldCollection<Macro>("Macro"),
  journal: new WorldCollection<JournalEntry>("JournalEntry"),
  scenes: new Scenes("Scene"),
  combats: new Combats("Combat"),
  packs: new Collection<CompendiumCollection>(),
  time,
  get user(): User {
    return this.users.get(bootstrap.userId) as User;
  },
  get combat(): Combat | null {
    return this.combats.viewed;
  },
};

const always = {
  version,
  release: strict("game.release", { ...RELEASES[generation], version }),
  system: strict("game.system", { flags: {}, ...manifest }, ["api"]),
  world: strict("game.world", { id: "testbed" }),
  modules: new Collection(
    bootstrap.modules.map((module) => [
      module.id,
      strict(`game.modules.get("${module.id}")`, { flags: {}, ...module, active: true }, ["api"]),
    ]),
  ),
  userId: bootstrap.userId,
  i18n,
  settings,
  socket,
  get paused(): boolean {
    return state.world.settings[PAUSE_SETTING] === true;
  },
  togglePause(paused: boolean, { broadcast = false } = {}): boolean {
    if (!broadcast) fault("Pausing one client alone is not modelled.");
    void request({ kind: "setting", key: PAUSE_SETTING, value: paused, options: {} });
    return paused;
  },
  get ready(): boolean {
    return hasReached("ready");
  },
};

for (const name of Object.keys(afterInit) as (keyof typeof afterInit)[]) {
  Object.defineProperty(always, name, {
    get() {
      requireStage("documents", `game.${name}`);
      return afterInit[name];
    },
  });
}

export const game = strict("game", always as typeof always & typeof afterInit, ["dice3d", "babele"]);

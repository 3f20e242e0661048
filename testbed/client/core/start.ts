import type { Welcome } from "../../common/protocol.ts";
import { refreshCanvas } from "./canvas.ts";
import { CONFIG } from "./config.ts";
import { connect, listen } from "./connection.ts";
import { buildWorldDocuments } from "./documents/replication.ts";
import { manifest, packages } from "./environment.ts";
import { game } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { loadTranslations, localizeDataModels } from "./i18n.ts";
import { handleNotice } from "./notices.ts";
import { CompendiumCollection } from "./packs.ts";
import { state } from "./state.ts";

/** Takes a page from connecting to `ready`, in Foundry's order. The globals must be installed first. */
export async function startGame(load: (url: string) => unknown, mountInterface: () => unknown): Promise<Welcome> {
  const [welcome] = await Promise.all([connect(), loadTranslations()]);
  state.world = welcome.world;
  state.activeUserIds = new Set(welcome.activeUserIds);
  for (const owner of packages) for (const path of owner.manifest.esmodules ?? []) await load(owner.root + path);
  Hooks.callAll("init");

  state.stage = "i18nInit";
  localizeDataModels(CONFIG);
  Hooks.callAll("i18nInit");

  state.stage = "documents";
  for (const metadata of manifest.packs ?? []) {
    const pack = new CompendiumCollection(metadata, welcome.packIndexes[metadata.name] ?? []);
    game.packs.set(pack.collection, pack);
  }
  buildWorldDocuments();

  state.stage = "setup";
  Hooks.callAll("setup");
  refreshCanvas();
  await mountInterface();
  listen(handleNotice);

  state.stage = "ready";
  Hooks.callAll("ready");
  return welcome;
}

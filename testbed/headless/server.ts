import { join } from "node:path";
import { idFrom } from "../common/objects.ts";
import type { Generation, Manifest, Source, World } from "../common/protocol.ts";
import { Hub } from "../server/hub.ts";
import { type InstalledModule, readModules } from "../server/modules.ts";
import { indexOf } from "../server/pack-index.ts";
import { newWorld, type Store } from "../server/store.ts";
import { HeadlessClient, type Host } from "./client.ts";
import { Loop } from "./loop.ts";
import { seededRandom, seedOf } from "./random.ts";
import type { Script } from "./scripts.ts";

/** A system that is ready to run without a browser. It is plain data, so one process can make it for others. */
export interface HeadlessSystem {
  /** Where its templates and languages are. */
  folder: string;
  manifest: Manifest;
  packs: Record<string, Source[]>;
  /** A bundle for each of the manifest's `esmodules`. */
  scripts: Record<string, Script>;
  /** The bundle of page.ts. */
  page: Script;
}

/** The real hub and its clients, in one process. The same actions always give the same ids and timestamps. */
export class HeadlessServer implements Host {
  readonly problems: string[] = [];
  readonly loop = new Loop((error) => this.problems.push(String((error as Error).stack ?? error)));
  readonly scripts = new Map<string, Script>();
  readonly folders = new Map<string, string>();
  readonly crypto = { getRandomValues: (draws: Uint32Array) => draws.map(() => this.#random() * 2 ** 32) };
  readonly hub: Hub;
  readonly page: Script;
  readonly #store: Store;
  #clients: HeadlessClient[] = [];
  #modules: InstalledModule[] = [];
  #random = seededRandom(1);

  constructor(
    private readonly system: HeadlessSystem,
    readonly generation: Generation,
  ) {
    const { folder, manifest, packs, scripts, page } = system;
    const stamps = { now: () => this.loop.now, newId: () => idFrom(this.crypto.getRandomValues(new Uint32Array(16))) };
    const packIndexes = Object.fromEntries(Object.entries(packs).map(([name, sources]) => [name, indexOf(sources)]));
    this.#store = { world: newWorld(manifest, false, stamps.newId), save: () => undefined };
    this.hub = new Hub(this.#store, { folder, manifest, packs, packIndexes }, generation, false, stamps);
    this.page = page;
    this.folders.set(`/systems/${manifest.id}/`, folder);
    for (const [path, script] of Object.entries(scripts)) this.scripts.set(`/systems/${manifest.id}/${path}`, script);
  }

  get world(): World {
    return this.#store.world;
  }

  get clients(): HeadlessClient[] {
    return (this.#clients = this.#clients.filter(({ closed }) => !closed));
  }

  /** Switches on these modules, and no others, for the clients that join from now on. */
  async setModules(folders: string[]): Promise<void> {
    this.#modules = readModules(folders);
    for (const { folder, manifest } of this.#modules) {
      // The bundler is slow to load, and most tables have no modules.
      const { bundle } = await import("../server/bundle.ts");
      const root = `/modules/${manifest.id}/`;
      this.folders.set(root, folder);
      for (const path of manifest.esmodules ?? []) {
        this.scripts.set(root + path, { name: root + path, code: await bundle(join(folder, path), "cjs") });
      }
    }
  }

  /** The client is yet to be started. */
  createClient(name: string, language: string): HeadlessClient {
    const user = this.world.documents.User?.find((one) => one.name === name);
    if (!user) throw new Error(`The world has no user called ${name}.`);
    const client = new HeadlessClient(this, user, {
      generation: this.generation,
      language,
      theme: "dark",
      manifest: structuredClone(this.system.manifest),
      modules: this.#modules.map(({ manifest }) => structuredClone(manifest)),
      userId: user._id,
    });
    this.#clients.push(client);
    return client;
  }

  /** Swaps the stored world for this JSON, on the server and on every client. No hook is called. */
  replaceWorld(json: string): void {
    this.#store.world = JSON.parse(json) as World;
    this.#random = seededRandom(seedOf(json));
    for (const client of this.clients) client.replaceWorld(JSON.parse(json) as World);
  }
}

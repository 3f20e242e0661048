import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join, resolve } from "node:path";
import { WebSocketServer } from "ws";
import type { Generation } from "../common/protocol.ts";
import { byId } from "../common/world.ts";
import { bundle } from "./bundle.ts";
import { CLIENT_FOLDER, isLocal, serve, type Site } from "./http.ts";
import { Hub } from "./hub.ts";
import type { Delay } from "./latency.ts";
import { readModules } from "./modules.ts";
import { openStore } from "./store.ts";
import { loadSystem } from "./system.ts";

export interface TestbedOptions {
  /** The built system folder. */
  system: string;
  /** The folders of the modules that are switched on. */
  modules?: string[];
  /** By default, any free port. */
  port?: number;
  generation?: Generation;
  lang?: string;
  /** The folder that keeps the world. Without one, it lives in memory. */
  data?: string;
  /** A browser module whose default export fills a new world, on the first GM's page. */
  demo?: string;
}

export interface Testbed {
  url: string;
  setDelay(delay: Delay): void;
  /** Switches modules on or off, as Manage Modules does. A page sees the change when it next loads. */
  setModules(folders: string[]): void;
  writeRequests(): number;
  writeBytes(): number;
  close(): Promise<void>;
}

export async function startTestbed(options: TestbedOptions): Promise<Testbed> {
  const { port = 0, generation = 14, lang = "en", data, demo } = options;
  const system = await loadSystem(options.system);
  const modules = readModules(options.modules ?? []);
  const scripts = new Map([["/testbed/client.js", await bundle(join(CLIENT_FOLDER, "main.ts"))]]);
  if (demo) scripts.set("/testbed/demo.js", await bundle(resolve(demo)));
  const store = openStore(data, system.manifest, Boolean(demo));
  const site: Site = { system, modules, world: store.world, generation, language: lang, scripts };
  const hub = new Hub(store, system, generation, Boolean(demo));

  const sockets = new WebSocketServer({ noServer: true });
  const server = createServer((request, response) => void serve(site, request, response));
  server.on("upgrade", (request, socket, head) => {
    const userId = new URLSearchParams(request.url?.split("?")[1]).get("user");
    const user = byId(store.world.documents.User, userId);
    if (!user || !request.headers.origin || !isLocal(request)) socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    else sockets.handleUpgrade(request, socket, head, (connection) => hub.connect(connection, user));
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    setDelay: (delay) => hub.latency.set(delay),
    setModules: (folders) => void (site.modules = readModules(folders)),
    writeRequests: () => hub.writeRequests,
    writeBytes: () => hub.writeBytes,
    async close() {
      for (const connection of sockets.clients) connection.terminate();
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}

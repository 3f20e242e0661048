import { readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { createRequire } from "node:module";
import { extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { packagesOf } from "../common/packages.ts";
import type { Bootstrap, Generation, World } from "../common/protocol.ts";
import type { InstalledModule } from "./modules.ts";
import type { BuiltSystem } from "./system.ts";

export const CLIENT_FOLDER = fileURLToPath(new URL("../client", import.meta.url));
const HANDLEBARS = createRequire(import.meta.url).resolve("handlebars/dist/handlebars.min.js");
const CORE_LAYERS = "reset, variables, elements, blocks, applications, compatibility, system, modules";
const PLACEHOLDER = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><rect width="64" height="64" fill="#555"/><circle cx="32" cy="32" r="16" fill="#aaa"/></svg>`;

const MEDIA_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

export interface Site {
  system: BuiltSystem;
  modules: InstalledModule[];
  world: World;
  generation: Generation;
  language: string;
  scripts: Map<string, string>;
}

interface Reply {
  status?: number;
  extension?: string;
  body: string | Buffer;
}

/** Refuses other sites' pages, including those that point a name of their own at this address. */
export function isLocal({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const known = [`127.0.0.1:${socket.localPort}`, `localhost:${socket.localPort}`].includes(host ?? "");
  return known && (origin === undefined || origin === `http://${host}`);
}

async function file(folder: string, path: string): Promise<Reply> {
  const full = join(folder, path);
  const body = full.startsWith(folder + sep) ? await readFile(full).catch(() => undefined) : undefined;
  return body ? { extension: extname(full), body } : { status: 404, body: "Not found." };
}

async function gamePage(
  { system: { manifest }, modules, world, generation, language }: Site,
  query: URLSearchParams,
): Promise<Reply> {
  const users = world.documents.User ?? [];
  const user = users.find(({ name }) => name === (query.get("user") ?? "Gamemaster"));
  if (!user) return { status: 404, body: `No such user. Choose from: ${users.map(({ name }) => name).join(", ")}.` };
  const bootstrap: Bootstrap = {
    generation,
    language: query.get("lang") ?? language,
    theme: query.get("theme") === "light" ? "light" : "dark",
    manifest,
    modules: modules.map((module) => module.manifest),
    userId: user._id,
  };
  const imports = packagesOf(bootstrap).flatMap((owner) =>
    (owner.manifest.styles ?? []).map((style) => {
      const { src, layer = owner.layer } = typeof style === "string" ? { src: style } : style;
      return `@import url("${owner.root}${src}")${layer ? ` layer(${layer})` : ""};`;
    }),
  );
  const head = `<style>${imports.join("")}</style>
    <script>globalThis.TESTBED = ${JSON.stringify(bootstrap).replaceAll("<", "\\u003c")};</script>
    <script src="/testbed/handlebars.js"></script>
    <script type="module" src="/testbed/client.js"></script>`;
  const html = (await readFile(join(CLIENT_FOLDER, "index.html"), "utf8"))
    .replace("<head>", `<head><style>@layer ${CORE_LAYERS};</style>`)
    .replace("</head>", () => `${head}</head>`);
  return { extension: ".html", body: html };
}

async function route(site: Site, request: IncomingMessage): Promise<Reply> {
  if (!isLocal(request)) return { status: 403, body: "The testbed only answers its own pages." };
  const url = new URL(request.url ?? "/", "http://127.0.0.1");
  const path = decodeURIComponent(url.pathname);
  const systemRoot = `/systems/${site.system.manifest.id}/`;
  const script = site.scripts.get(path);
  if (script) return { extension: ".js", body: script };
  if (path === "/" || path === "/game") return gamePage(site, url.searchParams);
  if (path === "/testbed/handlebars.js") return { extension: ".js", body: await readFile(HANDLEBARS) };
  if (path.startsWith("/testbed/") && path.endsWith(".css")) return file(CLIENT_FOLDER, path.slice("/testbed/".length));
  if (path.startsWith(systemRoot)) return file(site.system.folder, path.slice(systemRoot.length));
  for (const { folder, manifest } of site.modules) {
    const root = `/modules/${manifest.id}/`;
    if (path.startsWith(root)) return file(folder, path.slice(root.length));
  }
  if (path.startsWith("/icons/") || path === "/favicon.ico") return { extension: ".svg", body: PLACEHOLDER };
  return { status: 404, body: "Not found." };
}

export async function serve(site: Site, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const reply = await route(site, request).catch((error: Error): Reply => ({ status: 400, body: error.message }));
  const type = MEDIA_TYPES[reply.extension ?? ""] ?? "text/plain; charset=utf-8";
  response.writeHead(reply.status ?? 200, { "content-type": type, "cache-control": "no-store" }).end(reply.body);
}

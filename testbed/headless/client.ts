import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { format } from "node:util";
import Handlebars from "handlebars";
import type { Data } from "../common/objects.ts";
import type { Bootstrap, Request, Source, World } from "../common/protocol.ts";
import { type Hub, isWrite, type Line } from "../server/hub.ts";
import type { Loop } from "./loop.ts";
import type { Notification } from "./notifications.ts";
import type * as Page from "./page.ts";
import { runScript, type Script } from "./scripts.ts";

/** What a client needs of the table that it joins. */
export interface Host {
  loop: Loop;
  hub: Hub;
  page: Script;
  /** The packages' scripts, by URL. */
  scripts: Map<string, Script>;
  /** The packages' folders, by the start of their URLs. */
  folders: Map<string, string>;
  problems: string[];
  /** What ids are drawn from. */
  crypto: { getRandomValues(draws: Uint32Array): Uint32Array };
}

const SERVER = { stalled: false };

/** One user's page, without a browser. */
export class HeadlessClient {
  /** Its `globalThis`. */
  readonly globals: Data;
  /** What each package's script exports, by URL. */
  readonly exports = new Map<string, Data>();
  readonly notifications: Notification[] = [];
  stalled = false;
  closed = false;
  readonly #host: Host;
  readonly #page: typeof Page;
  #line: Line | undefined;
  #cut: { writesLeft: number; done(): void } | undefined;

  constructor(
    host: Host,
    readonly user: Source,
    bootstrap: Bootstrap,
  ) {
    this.#host = host;
    const { loop, crypto } = host;
    const stored = new Map<string, string>();
    const ignore = (): void => undefined;
    this.globals = {
      TESTBED: bootstrap,
      Handlebars: Handlebars.create(),
      HTMLElement: Object,
      customElements: { define: ignore },
      location: { host: "headless" },
      localStorage: { getItem: (key: string) => stored.get(key) ?? null, setItem: stored.set.bind(stored) },
      console: { ...console, error: (...parts: unknown[]) => this.#report(format(...parts)) },
      crypto,
      fetch: async (url: string) => this.#fetch(url),
      WebSocket: this.#socketClass(),
      setTimeout: (run: () => void, delay?: number) => (this.closed ? 0 : loop.setTimeout(this, run, delay)),
      clearTimeout: (id: number) => loop.clearTimeout(id),
      setInterval: undefined,
      performance: { now: () => loop.now },
      Date: new Proxy(Date, {
        get: (target, key) => (key === "now" ? () => loop.now : Reflect.get(target, key)),
        construct: (target, given) => Reflect.construct(target, given.length ? given : [loop.now]),
      }),
    };
    this.globals.globalThis = this.globals;
    this.#page = runScript(host.page, this.globals);
  }

  /** Resolves after the `ready` hook. */
  start(): Promise<void> {
    const load = (url: string): unknown =>
      this.exports.set(url, runScript(this.#host.scripts.get(url) as Script, this.globals));
    return this.#page.start(load, (shown) => this.closed || this.notifications.push(shown));
  }

  replaceWorld(world: World): void {
    this.#page.replaceWorld(world);
  }

  /** What it has already sent still arrives. Its timers and pending promises never come to anything. */
  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.#host.loop.forget(this);
    this.#host.loop.post(SERVER, () => this.#line?.close());
  }

  /** Closes the page instead of sending its nth write from now, counting from 1. Resolves if that happens. */
  cutBefore(nth: number): Promise<void> {
    if (!Number.isInteger(nth) || nth < 1) throw new Error(`Writes are counted from 1, so there is no write ${nth}.`);
    return new Promise((done) => (this.#cut = { writesLeft: nth, done }));
  }

  cancelCut(): void {
    this.#cut = undefined;
  }

  #report(problem: string): void {
    if (!this.closed) this.#host.problems.push(`${String(this.user.name)}: ${problem}`);
  }

  #fetch(url: string): object {
    const [root = "", folder] = [...this.#host.folders].find(([start]) => url.startsWith(start)) ?? [];
    const file = folder && join(folder, url.slice(root.length));
    const text = file && existsSync(file) ? readFileSync(file, "utf8") : undefined;
    return {
      ok: text !== undefined,
      text: async () => text,
      json: async (): Promise<unknown> => JSON.parse(text ?? ""),
    };
  }

  #send(text: string): void {
    if (this.#cut && isWrite(JSON.parse(text) as Request) && !--this.#cut.writesLeft) {
      this.close();
      this.#cut.done();
    }
    if (!this.closed) this.#host.loop.post(SERVER, () => this.#line?.receive(text));
  }

  #socketClass(): object {
    const { loop, hub } = this.#host;
    const send = (text: string): void => this.#send(text);
    const connect = (deliver: (text: string) => void): void => {
      this.#line = hub.attach(this.user, (text) => this.closed || loop.post(this, () => deliver(text)));
    };
    return class {
      static OPEN = 1;
      readyState = 1;
      send = send;
      onmessage?: (event: { data: string }) => void;
      constructor() {
        connect((data) => this.onmessage?.({ data }));
      }
    };
  }
}

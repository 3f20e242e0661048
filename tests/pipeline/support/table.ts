// A table without a browser: the real system, on the testbed's real documents and server.
import { onTestFinished } from "vitest";
import { HeadlessServer } from "../../../testbed/headless/server.ts";
import { Client } from "./client.ts";
import { Dice } from "./dice.ts";
import { headlessSystem } from "./system.ts";

export const GENERATIONS = [13, 14] as const;

export interface TableOptions {
  generation?: 13 | 14;
  /** The language of clients that name none. */
  lang?: string;
  /** The folders of the modules that are on. */
  modules?: string[];
  /** A snapshot to open instead of a new world. */
  world?: string;
}

export class Table {
  readonly dice = new Dice();
  readonly #server: HeadlessServer;
  readonly #lang: string;
  readonly #clients = new Set<Client>();
  readonly #allowed: (RegExp | string)[] = [];

  /** For a table that outlives one test, whose owner calls `assertNoErrors` and `close`. Otherwise use `openTable`. */
  static async open({ generation = 14, lang = "en", modules = [], world }: TableOptions = {}) {
    const server = new HeadlessServer(headlessSystem(), generation);
    if (world) server.replaceWorld(world);
    await server.setModules(modules);
    return new Table(server, lang);
  }

  private constructor(server: HeadlessServer, lang: string) {
    this.#server = server;
    this.#lang = lang;
  }

  get generation() {
    return this.#server.generation;
  }

  /** The server's own copy. Read it, and leave it as it is. */
  get world() {
    return this.#server.world;
  }

  /** The requests to change a document or a setting that have reached the server so far. */
  get writes() {
    const { writeRequests: count, writeBytes: bytes } = this.#server.hub;
    return { count, bytes };
  }

  /** The users are Gamemaster, Assistant, Player 1 and Player 2. One user may join twice. */
  async join(name = "Gamemaster", { lang = this.#lang } = {}) {
    const client = new Client(name, lang);
    await this.#load(client);
    return client;
  }

  async leave(client: Client) {
    this.#clients.delete(client);
    client.page.close();
    await this.settle();
  }

  /** Gives the client a new page, even after it has left or been cut. Documents from its old page are dead. */
  async reload(client: Client) {
    await this.leave(client);
    await this.#load(client);
  }

  /** Restarts the same world with only these modules on. */
  async setModules(folders: string[]) {
    const present = [...this.#clients].filter(({ closed }) => !closed);
    for (const { page } of present) page.close();
    await this.#server.setModules(folders);
    for (const client of present) await this.reload(client);
  }

  /** Waits for every message and short timer, except a stalled client's. Time limits of over 5 s are left running. */
  settle() {
    return this.#server.loop.settle();
  }

  /** Lets so much of the clients' time go by, at once. This is not the world's clock. */
  async wait(milliseconds: number) {
    await new Promise<void>((resolve) => this.#server.loop.setTimeout({ stalled: false }, resolve, milliseconds));
    await this.settle();
  }

  /**
   * Closes the client's page just before its nth write from now, counting from 1. Whatever that page was doing never
   * resolves, so await `settle` instead, and then see whether `client.closed`.
   */
  cutBefore(client: Client, nth: number) {
    return client.page.cutBefore(nth);
  }

  /** Calls off a cut that has not happened. */
  cancelCut(client: Client) {
    client.page.cancelCut();
  }

  /** Holds back the client's incoming messages and its timers. */
  stall(client: Client) {
    client.page.stalled = true;
  }

  resume(client: Client) {
    client.page.stalled = false;
    return this.settle();
  }

  /** The stored world, as JSON. */
  snapshot() {
    return JSON.stringify(this.world);
  }

  /**
   * Goes back to a snapshot of this table, ending any stall and calling off any cut. Nobody reloads, so the system's
   * own variables stay as they are, and so do the documents that are in both states, except combats.
   */
  async reset(snapshot: string) {
    for (const { page } of this.#clients) {
      page.cancelCut();
      page.stalled = false;
    }
    await this.settle();
    this.#server.replaceWorld(snapshot);
    for (const { notifications } of this.#clients) notifications.length = 0;
  }

  /** Declares errors that this test provokes. Any other fails it. */
  allowErrors(...patterns: (RegExp | string)[]) {
    this.#allowed.push(...patterns);
  }

  /** Throws if a client has logged an error or met a testbed fault since this was last called. */
  assertNoErrors() {
    const isAllowed = (text: string) =>
      this.#allowed.some((pattern) => (typeof pattern === "string" ? text.includes(pattern) : pattern.test(text)));
    const problems = this.#server.problems.splice(0).filter((text) => !isAllowed(text));
    if (problems.length) throw new Error(`Errors at the table:\n${problems.join("\n")}`);
  }

  async close() {
    await this.settle();
    for (const page of this.#server.clients) page.close();
    this.assertNoErrors();
  }

  async #load(client: Client) {
    const page = this.#server.createClient(client.name, client.lang);
    const started = page.start();
    this.#clients.add(Object.assign(client, page.globals, { page }));
    this.dice.rig(client);
    await started;
    await this.settle();
  }
}

/** A table that closes when the test ends, and fails it if any client logged an error. */
export async function openTable(options?: TableOptions) {
  const table = await Table.open(options);
  onTestFinished(() => table.close());
  return table;
}

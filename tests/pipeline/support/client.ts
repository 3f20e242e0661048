import type { HeadlessClient } from "../../../testbed/headless/client.ts";
import { wordsOf } from "../../../testbed/headless/words.ts";

/** One user's page. Foundry's globals are its members: `client.game`, `client.Actor`, `client.fromUuidSync`. */
export class Client {
  declare game;
  declare foundry;
  declare CONFIG;
  declare Hooks;
  declare Actor;
  declare Combat;
  declare fromUuidSync;
  page: HeadlessClient;

  constructor(
    readonly name: string,
    readonly lang: string,
  ) {}

  /** Each is `{ level, text }`, oldest first. */
  get notifications() {
    return this.page.notifications;
  }

  get closed() {
    return this.page.closed;
  }

  get api() {
    return this.game.system.api;
  }

  /** This client's own copy of a document that any client holds. */
  own(document: { uuid: string }) {
    return this.fromUuidSync(document.uuid);
  }

  /** This client's own instance of a module, by its path inside `src/`. */
  import(path: string) {
    const [{ modules }] = this.page.exports.values();
    if (!modules[`./${path}`]) throw new Error(`There is no src/${path}.`);
    return modules[`./${path}`]();
  }

  /** A card as this user sees it: its markup, its words, and the `data-action` of each button. */
  async read(message: { uuid: string }) {
    const html: string = (await this.own(message).renderHTML()).querySelector(".message-content").innerHTML;
    const actions = [...html.matchAll(/<button[^>]*\sdata-action="([^"]*)"/g)].map(([, action]) => action);
    return { html, words: wordsOf(html), actions };
  }
}

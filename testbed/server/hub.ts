import type { WebSocket } from "ws";
import { getProperty, type Data } from "../common/objects.ts";
import { isGM, LEVELS, packLevel } from "../common/permissions.ts";
import {
  TIME_SETTING,
  type Envelope,
  type Generation,
  type Notice,
  type Request,
  type Source,
} from "../common/protocol.ts";
import { applyOperation } from "../common/world.ts";
import { Latency } from "./latency.ts";
import type { Store } from "./store.ts";
import type { BuiltSystem } from "./system.ts";
import { admit } from "./writes.ts";

interface Client {
  user: Source;
  send(notice: Envelope<Notice>): void;
}

/** Puts every client's requests in one order, and tells all clients the outcome. */
export class Hub {
  readonly latency = new Latency();
  /** How many requests to change a document or a setting have arrived, refused ones included. */
  writeRequests = 0;
  readonly #clients = new Set<Client>();

  constructor(
    private readonly store: Store,
    private readonly system: BuiltSystem,
    private readonly generation: Generation,
    private readonly hasDemo: boolean,
  ) {}

  connect(socket: WebSocket, user: Source): void {
    const [inbound, outbound] = [this.latency.lane(), this.latency.lane()];
    const client: Client = {
      user,
      send(notice) {
        const text = JSON.stringify(notice);
        outbound(() => socket.send(text));
      },
    };
    if (!this.#isOnline(user)) this.#broadcast({ kind: "presence", userId: user._id, active: true });
    this.#clients.add(client);
    this.#welcome(client);
    socket.on("message", (text) => inbound(() => this.#receive(client, String(text))));
    socket.on("error", () => socket.terminate());
    socket.on("close", () =>
      inbound(() => {
        this.#clients.delete(client);
        if (!this.#isOnline(user)) this.#broadcast({ kind: "presence", userId: user._id, active: false });
      }),
    );
  }

  #isOnline(user: Source): boolean {
    return [...this.#clients].some((client) => client.user === user);
  }

  #broadcast(notice: Notice, except?: Client): void {
    for (const client of this.#clients) if (client !== except) client.send(notice);
  }

  #welcome(client: Client): void {
    const { world } = this.store;
    const runDemo = this.hasDemo && world.awaitsDemo && isGM(client.user);
    if (runDemo) world.awaitsDemo = false;
    const activeUserIds = [...this.#clients].map(({ user }) => user._id);
    client.send({ kind: "welcome", world, activeUserIds, packIndexes: this.system.packIndexes, runDemo });
  }

  #receive(client: Client, text: string): void {
    let requestId: number | undefined;
    try {
      const request = JSON.parse(text) as Envelope<Request>;
      requestId = request.requestId;
      if (request.kind === "write" || request.kind === "setting") this.writeRequests++;
      client.send({ ...this.#answer(client, request), requestId });
    } catch (error) {
      client.send({ kind: "refusal", reason: (error as Error).message, requestId });
    }
  }

  #answer(client: Client, request: Request): Notice {
    const { user } = client;
    const { manifest, packs } = this.system;
    const { world } = this.store;
    switch (request.kind) {
      case "write": {
        const { operation } = request;
        admit({ world, manifest, generation: this.generation }, user, operation);
        applyOperation(world, operation);
        const delta = operation.type === "Combat" && Number(getProperty(operation.options, "worldTime.delta"));
        if (delta) this.#broadcast(this.#set(user, TIME_SETTING, Number(world.settings[TIME_SETTING]) + delta, {}));
        return this.#publish(client, { kind: "write", operation, userId: user._id });
      }
      case "setting":
        if (!isGM(user))
          throw new Error(`User ${String(user.name)} lacks permission to update Setting ${request.key}.`);
        return this.#publish(client, this.#set(user, request.key, request.value, request.options));
      case "pack": {
        const pack = manifest.packs?.find(({ name }) => name === request.name);
        if (pack && packLevel(pack, user) >= LEVELS.LIMITED) return { kind: "pack", sources: packs[pack.name] ?? [] };
        throw new Error(`User ${String(user.name)} lacks permission to read the pack ${request.name}.`);
      }
      case "emit":
        if (!manifest.socket || request.channel !== `system.${manifest.id}`) {
          throw new Error(`The manifest does not open the socket channel ${request.channel}.`);
        }
        this.#broadcast({ kind: "emit", channel: request.channel, args: request.args, userId: user._id }, client);
        return { kind: "done" };
      default:
        throw new Error("Unknown request.");
    }
  }

  #set(user: Source, key: string, value: unknown, options: Data): Notice {
    this.store.world.settings[key] = value;
    return { kind: "setting", key, value, options, userId: user._id };
  }

  #publish(origin: Client, notice: Notice): Notice {
    this.store.save();
    this.#broadcast(notice, origin);
    return notice;
  }
}

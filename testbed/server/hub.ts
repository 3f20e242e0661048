import type { WebSocket } from "ws";
import { getProperty, randomID, type Data } from "../common/objects.ts";
import { isGM, LEVELS, packLevel } from "../common/permissions.ts";
import {
  TIME_SETTING,
  type Envelope,
  type Generation,
  type Notice,
  type Request,
  type Source,
} from "../common/protocol.ts";
import { applyOperation, byId } from "../common/world.ts";
import { Latency } from "./latency.ts";
import type { Store } from "./store.ts";
import type { BuiltSystem } from "./system.ts";
import { admit, type Stamps } from "./writes.ts";

interface Client {
  userId: string;
  send(notice: Envelope<Notice>): void;
}

/** The server's end of one connection. */
export interface Line {
  receive(text: string): void;
  close(): void;
}

export const isWrite = ({ kind }: Request): boolean => kind === "write" || kind === "setting";

/** Puts every client's requests in one order, and tells all clients the outcome. */
export class Hub {
  readonly latency = new Latency();
  /** How many requests to change a document or a setting have arrived, refused ones included. */
  writeRequests = 0;
  /** The size of those requests. */
  writeBytes = 0;
  readonly #clients = new Set<Client>();

  constructor(
    private readonly store: Store,
    private readonly system: BuiltSystem,
    private readonly generation: Generation,
    private readonly hasDemo: boolean,
    private readonly stamps: Stamps = { now: Date.now, newId: randomID },
  ) {}

  connect(socket: WebSocket, user: Source): void {
    const [inbound, outbound] = [this.latency.lane(), this.latency.lane()];
    const line = this.attach(user, (text) => outbound(() => socket.send(text)));
    socket.on("message", (text) => inbound(() => line.receive(String(text))));
    socket.on("error", () => socket.terminate());
    socket.on("close", () => inbound(line.close));
  }

  /** Lets a user in, whatever carries their messages. */
  attach(user: Source, send: (text: string) => void): Line {
    const client: Client = { userId: user._id, send: (notice) => send(JSON.stringify(notice)) };
    const announce = (active: boolean): void => {
      if (!this.#isOnline(user._id)) this.#broadcast({ kind: "presence", userId: user._id, active });
    };
    announce(true);
    this.#clients.add(client);
    this.#welcome(client);
    return {
      receive: (text) => this.#receive(client, text),
      close: () => {
        this.#clients.delete(client);
        announce(false);
      },
    };
  }

  #userOf({ userId }: Client): Source {
    const user = byId(this.store.world.documents.User, userId);
    if (!user) throw new Error(`User "${userId}" does not exist.`);
    return user;
  }

  #isOnline(userId: string): boolean {
    return [...this.#clients].some((client) => client.userId === userId);
  }

  #broadcast(notice: Notice, except?: Client): void {
    for (const client of this.#clients) if (client !== except) client.send(notice);
  }

  #welcome(client: Client): void {
    const { world } = this.store;
    const runDemo = this.hasDemo && world.awaitsDemo && isGM(this.#userOf(client));
    if (runDemo) world.awaitsDemo = false;
    const activeUserIds = [...this.#clients].map(({ userId }) => userId);
    client.send({ kind: "welcome", world, activeUserIds, packIndexes: this.system.packIndexes, runDemo });
  }

  #receive(client: Client, text: string): void {
    let requestId: number | undefined;
    try {
      const request = JSON.parse(text) as Envelope<Request>;
      requestId = request.requestId;
      if (isWrite(request)) {
        this.writeRequests++;
        this.writeBytes += Buffer.byteLength(text);
      }
      client.send({ ...this.#answer(client, request), requestId });
    } catch (error) {
      client.send({ kind: "refusal", reason: (error as Error).message, requestId });
    }
  }

  #answer(client: Client, request: Request): Notice {
    const user = this.#userOf(client);
    const { manifest, packs } = this.system;
    const { world } = this.store;
    switch (request.kind) {
      case "write": {
        const { operation } = request;
        admit({ world, manifest, generation: this.generation, stamps: this.stamps }, user, operation);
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

/** The system's socket channel. The server names each message's true sender; nothing in a message can. */
import { SYSTEM_ID } from "../platform/system.ts";

const CHANNEL = `system.${SYSTEM_ID}`;

export type Packet = Record<string, unknown>;
type Listener = (packet: Packet, sender: User.Implementation) => void;

const listeners = new Map<string, Listener>();

export function listen(topic: string, listener: Listener): void {
  listeners.set(topic, listener);
}

export function send(topic: string, packet: Packet): void {
  game.socket.emit(CHANNEL, { ...packet, topic });
}

/** Jobs read their values with `String`, which an object can only break by having a `toString` of its own. */
function isPrintable(packet: Packet): boolean {
  return !JSON.stringify(packet).includes('"toString":');
}

let namesSenders = true;
let onNameless = (): void => undefined;

/** False once a message has come with no sender. Nobody's rights can be checked then, so no request is served. */
export function knowsSenders(): boolean {
  return namesSenders;
}

/** The server never echoes a message, so it takes two to find out: each page greets the others as it starts. */
export function proveSenders(onFailure: () => void): void {
  onNameless = onFailure;
  send("greeting", {});
}

function receive(packet: Packet | null, senderId: unknown): void {
  const wasSound = namesSenders;
  namesSenders = typeof senderId === "string";
  if (typeof senderId !== "string") {
    // The answer arrives with no sender either, which is how the other page learns of it.
    if (packet?.topic !== "nameless") send("nameless", {});
    if (wasSound) onNameless();
    return;
  }
  const sender = game.users.get(senderId);
  if (sender && packet && isPrintable(packet)) listeners.get(String(packet.topic))?.(packet, sender);
}

export function openChannel(): void {
  game.socket.on(CHANNEL, receive);
}

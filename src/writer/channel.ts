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

export function openChannel(): void {
  game.socket.on(CHANNEL, (packet: Packet | null, senderId: unknown) => {
    const sender = typeof senderId === "string" ? game.users.get(senderId) : undefined;
    if (sender && packet && isPrintable(packet)) listeners.get(String(packet.topic))?.(packet, sender);
  });
}

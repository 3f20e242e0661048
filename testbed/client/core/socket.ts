import { request } from "./connection.ts";
import { strict } from "./strict.ts";

type Listener = (...args: unknown[]) => unknown;

const listeners = new Map<string, Listener[]>();

export function deliver(channel: string, args: unknown[], senderId: string): void {
  for (const listener of listeners.get(channel) ?? []) listener(...args, senderId);
}

export const socket = strict("game.socket", {
  on(channel: string, listener: Listener): void {
    listeners.set(channel, [...(listeners.get(channel) ?? []), listener]);
  },
  off(channel: string, listener: Listener): void {
    listeners.set(channel, listeners.get(channel)?.filter((other) => other !== listener) ?? []);
  },
  emit(channel: string, payload: unknown): void {
    void request({ kind: "emit", channel, args: [payload] });
  },
});

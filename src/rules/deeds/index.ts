import { attack, repair } from "./attack.ts";
import { check } from "./check.ts";
import type { Deed } from "./deed.ts";
import { HARM_DEEDS } from "./harm.ts";

/** Every deed, by the id that cards store. */
export const DEEDS: Record<string, Deed> = { check, attack, repair, ...HARM_DEEDS };

export function deedById(id: string): Deed | undefined {
  return Object.hasOwn(DEEDS, id) ? DEEDS[id] : undefined;
}

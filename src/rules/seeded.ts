/** Chance that follows from a text, so that everyone who works it out gets the same. */
import type { Die } from "./dice.ts";

/** Scatters 32 bits, so that neighbouring seeds have nothing in common. */
function scatter(bits: number): number {
  let mixed = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

export function bitsOf(seed: string): number {
  let bits = 0;
  for (const character of seed) bits = scatter(bits + character.charCodeAt(0));
  return bits;
}

export function dieFrom(seed: string): Die {
  let thrown = 0;
  return (faces) => 1 + (bitsOf(`${seed}/${thrown++}`) % faces);
}

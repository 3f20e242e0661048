/** Where tokens stand, and how far apart. Nothing here needs the canvas. */
import type { Spot } from "../rules/statuses/row.ts";
import { tokenOf } from "./actors.ts";

const FEET = /^(ft|feet|foot|pies?)\b/i;
const METRES_PER_FOOT = 0.3048;

/** A length in the scene's own units, in metres. */
function inMetres(length: number, scene: Scene.Implementation): number {
  return Math.round(length * (FEET.test(scene.grid.units) ? METRES_PER_FOOT : 1) * 10) / 10;
}

export function elevationOf(actor: Actor.Implementation): number {
  const token = tokenOf(actor);
  return token?.parent ? Math.max(0, inMetres(token.elevation, token.parent)) : 0;
}

export function metresBetween(from: Actor.Implementation, to: Actor.Implementation): number | undefined {
  const [a, b] = [tokenOf(from), tokenOf(to)];
  const scene = a?.parent;
  if (!a || !b || !scene || scene !== b.parent) return undefined;
  const { size, distance } = scene.grid;
  const across = (a.x - b.x) / size + (a.width - b.width) / 2;
  const down = (a.y - b.y) / size + (a.height - b.height) / 2;
  return inMetres(Math.hypot(across * distance, down * distance, a.elevation - b.elevation), scene);
}

/** The centre of the actor's token. */
export function spotOf(actor: Actor.Implementation): Spot | undefined {
  const token = tokenOf(actor);
  if (!token?.parent?.id) return undefined;
  const { x, y, width, height, elevation, parent } = token;
  return {
    scene: token.parent.id,
    x: x + (width * parent.grid.size) / 2,
    y: y + (height * parent.grid.size) / 2,
    elevation,
  };
}

/** Where tokens stand, and how far apart. Nothing here needs the canvas. */
import type { Spot } from "../rules/statuses/row.ts";
import { tokenOf } from "./actors.ts";
import { floorUnder } from "./generation.ts";
import { METRES_PER_FOOT } from "../rules/typed-input.ts";

type Token = TokenDocument.Implementation;
type Point = Omit<Spot, "scene">;
/** From the middle of a token's first square to the middle of its last, along one axis. */
type Extent = readonly [number, number];

const FEET = /^(ft|feet|foot|pies?)\b/i;
const SQUARE_GRID = 1;

function metresPerUnit(scene: Scene.Implementation): number {
  return FEET.test(scene.grid.units) ? METRES_PER_FOOT : 1;
}

/** A length in the scene's own units, in metres. */
export function inMetres(length: number, scene: Scene.Implementation): number {
  return Math.round(length * metresPerUnit(scene) * 10) / 10;
}

export function inSceneUnits(metres: number, scene: Scene.Implementation): number {
  return metres / metresPerUnit(scene);
}

/** How far above the floor the actor's token is. */
export function elevationOf(actor: Actor.Implementation): number {
  const token = tokenOf(actor);
  return token?.parent ? Math.max(0, inMetres(token._source.elevation - floorUnder(token), token.parent)) : 0;
}

/** What the ruler usually says: on squares a diagonal step is one step, and elsewhere the way is straight. */
function estimate({ grid }: Scene.Implementation, a: Point, b: Point): number {
  const scale = grid.distance / grid.size;
  const sides = [(a.x - b.x) * scale, (a.y - b.y) * scale, a.elevation - b.elevation].map(Math.abs);
  return Number(grid.type) === SQUARE_GRID ? Math.max(...sides) : Math.hypot(...sides);
}

/** The scene's own grid measures, so that the rules agree with the ruler however it counts diagonals. */
function measure(scene: Scene.Implementation, a: Point, b: Point): number {
  try {
    const { distance } = scene.grid.measurePath([a, b], {});
    return Number.isFinite(distance) ? distance : estimate(scene, a, b);
  } catch {
    // An attack must not fail for want of a ruler. The Self-check reports it.
    return estimate(scene, a, b);
  }
}

function extent(start: number, squares: number, size: number): Extent {
  const inset = (Math.min(1, squares) * size) / 2;
  return [start + inset, start + squares * size - inset];
}

function within([first, last]: Extent, wanted: number): number {
  return Math.min(last, Math.max(first, wanted));
}

/** The middle of the token's square that is nearest to a point. `_source` is where a gliding token will come to rest. */
function nearestSquare({ _source: { x, y, width, height, elevation } }: Token, size: number, to: Point): Point {
  return { x: within(extent(x, width, size), to.x), y: within(extent(y, height, size), to.y), elevation };
}

/** A spear reaches a mammoth's flank, not its middle. */
export function metresBetween(from: Actor.Implementation, to: Actor.Implementation): number | undefined {
  const [a, b] = [tokenOf(from), tokenOf(to)];
  const scene = a?.parent;
  if (!a || !b || !scene || scene !== b.parent) return undefined;
  const { size } = scene.grid;
  const start = nearestSquare(a, size, nearestSquare(b, size, a._source));
  return inMetres(measure(scene, start, nearestSquare(b, size, start)), scene);
}

/** A spot on another scene is infinitely far. */
export function metresToSpot(token: Token, { scene: sceneId, ...point }: Spot): number {
  const scene = token.parent;
  if (scene?.id !== sceneId) return Infinity;
  return inMetres(measure(scene, nearestSquare(token, scene.grid.size, point), point), scene);
}

/** The centre of the actor's token. */
export function spotOf(actor: Actor.Implementation): Spot | undefined {
  const token = tokenOf(actor);
  if (!token?.parent?.id) return undefined;
  const { x, y, width, height, elevation } = token._source;
  const { size } = token.parent.grid;
  return { scene: token.parent.id, x: x + (width * size) / 2, y: y + (height * size) / 2, elevation };
}

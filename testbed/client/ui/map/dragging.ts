import type { Point } from "../../core/grid.ts";
import type { Scene, TokenDocument, TokenPlaceable } from "../../core/index.ts";
import { fill } from "../dom.ts";
import { rulerAlong } from "./ruler.ts";
import { s, scenePointOf } from "./svg.ts";

/** A press that moves fewer screen pixels than this is a click. */
const SLACK = 4;

export const rulerLayer = s("g", { class: "map-ruler" });

/** The nearest whole square at which the token is inside the scene. */
export function snapped({ x, y }: Point, token: TokenDocument, { dimensions }: Scene): Point {
  const { sceneX, sceneY, sceneWidth, sceneHeight, size } = dimensions;
  const { width, height } = token.getSize();
  const snap = (value: number, least: number, room: number): number =>
    Math.round(Math.max(least, Math.min(least + room, value)) / size) * size;
  return { x: snap(x, sceneX, sceneWidth - width), y: snap(y, sceneY, sceneHeight - height) };
}

/** Every square of a straight walk, both ends included. */
function pathBetween(from: Point, to: Point, size: number): Point[] {
  const steps = Math.ceil(Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) / size);
  const along = (axis: "x" | "y", step: number): number =>
    Math.round((from[axis] + ((to[axis] - from[axis]) * step) / steps) / size) * size;
  const squares = Array.from({ length: steps }, (_, index) => ({ x: along("x", index + 1), y: along("y", index + 1) }));
  return [{ x: from.x, y: from.y }, ...squares];
}

/** The token stops at each region's edge, so that one which it only crosses is entered and left too. */
async function walk(token: TokenDocument, path: Point[], { regions }: Scene): Promise<void> {
  const regionsAt = (place?: Point): string => regions.map((region) => token.testInsideRegion(region, place)).join();
  const stops = path
    .slice(1)
    .filter((place, index) => place === path.at(-1) || regionsAt(place) !== regionsAt(path[index]));
  for (const { x, y } of stops) await token.update({ x, y });
}

/** Follows the mouse from a press on a token until its release. Escape calls the move off. */
export function beginDrag(token: TokenPlaceable, scene: Scene, press: MouseEvent): void {
  const { document } = token;
  const grip = scenePointOf(press);
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let path: Point[] = [];

  const follow = (event: MouseEvent): void => {
    if (!path.length && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < SLACK) return;
    const { x, y } = scenePointOf(event);
    const goal = snapped({ x: document.x + x - grip.x, y: document.y + y - grip.y }, document, scene);
    path = pathBetween(document, goal, scene.grid.size);
    fill(rulerLayer, rulerAlong(token, path, scene.grid));
  };
  const stop = (): void => {
    listening.abort();
    fill(rulerLayer);
  };
  const release = (): void => {
    stop();
    if (scene.tokens.has(token.id)) void walk(document, path, scene);
  };
  const cancel = (event: KeyboardEvent): void => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    stop();
  };
  window.addEventListener("mousemove", follow, options);
  window.addEventListener("mouseup", release, options);
  window.addEventListener("keydown", cancel, options);
}

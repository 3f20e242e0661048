import type { Point } from "./grid.ts";
import { fault } from "./strict.ts";

export type Shape = { hole: boolean; rotation?: number } & (
  | { type: "rectangle"; x: number; y: number; width: number; height: number }
  | { type: "circle"; x: number; y: number; radius: number }
  | { type: "ellipse"; x: number; y: number; radiusX: number; radiusY: number }
  | { type: "polygon"; points: number[] }
);

const CURVE_CORNERS = 64;

function oval({ x, y }: Point, radiusX: number, radiusY: number): Point[] {
  return Array.from({ length: CURVE_CORNERS }, (_, index) => {
    const angle = (index / CURVE_CORNERS) * 2 * Math.PI;
    return { x: x + radiusX * Math.cos(angle), y: y + radiusY * Math.sin(angle) };
  });
}

export function outlineOf(shape: Shape): Point[] {
  if (shape.rotation) fault("Rotated shapes are not modelled.");
  switch (shape.type) {
    case "rectangle": {
      const { x, y, width, height } = shape;
      return [
        { x, y },
        { x: x + width, y },
        { x: x + width, y: y + height },
        { x, y: y + height },
      ];
    }
    case "circle":
      return oval(shape, shape.radius, shape.radius);
    case "ellipse":
      return oval(shape, shape.radiusX, shape.radiusY);
    case "polygon":
      return shape.points.flatMap((x, index) => (index % 2 ? [] : { x, y: shape.points[index + 1] ?? 0 }));
  }
}

/** A ray from an inner point crosses the outline an odd number of times. */
function encloses(outline: Point[], { x, y }: Point): boolean {
  const crossed = outline.filter((from, index) => {
    const to = outline.at(index - 1) ?? from;
    return from.y > y !== to.y > y && x < from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x);
  });
  return crossed.length % 2 === 1;
}

/** Later shapes lie over earlier ones, so a hole cuts only those before it. */
export const covers = (shapes: Shape[], point: Point): boolean =>
  shapes.findLast((shape) => encloses(outlineOf(shape), point))?.hole === false;

import type { Grid, Point } from "../../core/grid.ts";
import { CONFIG, type TokenPlaceable } from "../../core/index.ts";
import type { RulerWaypoint } from "../../core/token-ruler.ts";
import { cssColor, s } from "./svg.ts";

/** As in core, each square of the path is styled by its own waypoint, and the line by the last. */
export function rulerAlong(token: TokenPlaceable, path: Point[], grid: Grid): SVGElement[] {
  const { document } = token;
  const ruler = new CONFIG.Token.rulerClass(token);
  const waypoints = grid.measurePath(path).waypoints.map((measurement, index): RulerWaypoint => {
    const place = { x: 0, y: 0, elevation: document.elevation, ...path[index] };
    const plan = { action: "walk", stage: "planned", unreachable: false, previous: null, next: null } as const;
    return { ...place, ...plan, index, center: document.getCenterPoint(place), measurement };
  });
  for (const waypoint of waypoints) {
    waypoint.previous = waypoints[waypoint.index - 1] ?? null;
    waypoint.next = waypoints[waypoint.index + 1] ?? null;
  }
  const [start, end] = [waypoints[0], waypoints.at(-1)];
  if (!start || !end || start === end) return [];

  const size = document.getSize();
  const squares = waypoints.slice(1).map((waypoint) => {
    const { color, alpha } = ruler._getGridHighlightStyle(waypoint, grid.getOffset(waypoint));
    const { x, y } = waypoint;
    return s("rect", { class: "ruler-square", x, y, ...size, fill: cssColor(color), opacity: alpha });
  });
  const { color, alpha, width = 0 } = ruler._getSegmentStyle(end);
  const ends = { x1: start.center.x, y1: start.center.y, x2: end.center.x, y2: end.center.y };
  const label = `${Number(end.measurement.cost.toFixed(1))} ${grid.units}`;
  return [
    ...squares,
    s("line", { class: "ruler-line", ...ends, stroke: cssColor(color), "stroke-width": width, opacity: alpha }),
    s("image", { x: end.x, y: end.y, ...size, href: document.texture.src, opacity: 0.6 }),
    s("text", { x: end.center.x, y: end.y - grid.size / 6, "font-size": grid.size * 0.4 }, label),
  ];
}

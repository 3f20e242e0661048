import type { TokenPlaceable } from "./canvas.ts";
import { game } from "./game.ts";
import type { Measurement, Offset, Point } from "./grid.ts";

export interface RulerWaypoint extends Point {
  index: number;
  action: string;
  stage: "planned";
  unreachable: boolean;
  center: Point;
  measurement: Measurement;
  previous: RulerWaypoint | null;
  next: RulerWaypoint | null;
}

export interface RulerStyle {
  /** A number, a CSS colour or a `Color`. */
  color?: unknown;
  alpha?: number;
  width?: number;
}

/** Says how a dragged token's path looks. The map does the drawing. */
export class TokenRuler {
  constructor(readonly token: TokenPlaceable) {}

  _getSegmentStyle(_waypoint: RulerWaypoint): RulerStyle {
    return { width: 4, color: game.user.color, alpha: 1 };
  }

  _getGridHighlightStyle(_waypoint: RulerWaypoint, _offset: Offset): RulerStyle {
    return { color: game.user.color, alpha: 0.5 };
  }
}

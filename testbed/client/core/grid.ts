import { manifest } from "./environment.ts";
import { fault } from "./strict.ts";

export interface Point {
  x: number;
  y: number;
  elevation?: number;
}

/** A square's row, column and, where the point had an elevation, layer. */
export interface Offset {
  i: number;
  j: number;
  k?: number;
}

export interface Measurement {
  distance: number;
  cost: number;
  spaces: number;
}

export const GRID_TYPES = { GRIDLESS: 0, SQUARE: 1, HEXODDR: 2, HEXEVENR: 3, HEXODDQ: 4, HEXEVENQ: 5 };
export const GRID_DIAGONALS = {
  EQUIDISTANT: 0,
  EXACT: 1,
  APPROXIMATE: 2,
  RECTILINEAR: 3,
  ALTERNATING_1: 4,
  ALTERNATING_2: 5,
  ILLEGAL: 6,
};

/** What diagonal steps add to a path's length, in squares. A flat one crosses two axes, and a steep one all three. */
function surcharge(rule: number, flat: number, steep: number): number {
  switch (rule) {
    case GRID_DIAGONALS.EQUIDISTANT:
      return 0;
    case GRID_DIAGONALS.EXACT:
      return flat * (Math.SQRT2 - 1) + steep * (Math.sqrt(3) - 1);
    case GRID_DIAGONALS.APPROXIMATE:
      return flat * 0.5 + steep * 0.75;
    case GRID_DIAGONALS.ALTERNATING_1:
      return Math.floor((flat + steep * 1.5) / 2);
    case GRID_DIAGONALS.ALTERNATING_2:
      return Math.ceil((flat + steep * 1.5) / 2);
    default:
      return flat + steep * 2;
  }
}

/** A scene's grid, which needs no canvas. Hexagons are not modelled. */
export class Grid {
  declare type: number;
  declare size: number;
  declare distance: number;
  declare units: string;
  declare color: string;
  declare alpha: number;
  readonly diagonals = manifest.grid?.diagonals ?? GRID_DIAGONALS.EQUIDISTANT;

  constructor(source: object) {
    Object.assign(this, source);
  }

  get sizeX(): number {
    return this.size;
  }
  get sizeY(): number {
    return this.size;
  }
  get isGridless(): boolean {
    return this.type === GRID_TYPES.GRIDLESS;
  }
  get isSquare(): boolean {
    return this.type === GRID_TYPES.SQUARE;
  }
  get isHexagonal(): boolean {
    return !this.isGridless && !this.isSquare;
  }

  /** Without a grid, each pixel counts as a space. */
  private get space(): number {
    if (this.isHexagonal) fault("Hexagonal grids are not modelled.");
    return this.isGridless ? 1 : this.size;
  }

  getOffset(place: Point | Offset): Offset {
    if ("i" in place) return { ...place };
    const { x, y, elevation } = place;
    const layer = elevation !== undefined && { k: Math.floor((elevation / this.distance) * (this.size / this.space)) };
    return { i: Math.floor(y / this.space), j: Math.floor(x / this.space), ...layer };
  }

  getTopLeftPoint(place: Point | Offset): Point {
    const { i, j, k } = this.getOffset(place);
    const height = k !== undefined && { elevation: (k * this.distance * this.space) / this.size };
    return { x: j * this.space, y: i * this.space, ...height };
  }

  getCenterPoint(place: Point | Offset): Point {
    const corner = this.getTopLeftPoint(place);
    if (this.isGridless) return corner;
    const height = corner.elevation !== undefined && { elevation: corner.elevation + this.distance / 2 };
    return { x: corner.x + this.size / 2, y: corner.y + this.size / 2, ...height };
  }

  /** Each waypoint's measurement runs from the start of the path. */
  measurePath(path: (Point | Offset)[]): Measurement & { waypoints: Measurement[] } {
    const offsets = path.map((place) => this.getOffset(place));
    let [spaces, flat, steep, straightLine] = [0, 0, 0, 0];
    const waypoints = offsets.map((to, index): Measurement => {
      const from = offsets[index - 1] ?? to;
      const steps = [to.i - from.i, to.j - from.j, (to.k ?? 0) - (from.k ?? 0)].map(Math.abs);
      const [most = 0, middle = 0, least = 0] = steps.sort((a, b) => b - a);
      spaces += most;
      flat += middle - least;
      steep += least;
      straightLine += Math.hypot(...steps) / this.size;
      const squares = this.isGridless ? straightLine : spaces + surcharge(this.diagonals, flat, steep);
      return { distance: squares * this.distance, cost: squares * this.distance, spaces: this.isGridless ? 0 : spaces };
    });
    return { distance: 0, cost: 0, spaces: 0, ...waypoints.at(-1), waypoints };
  }
}

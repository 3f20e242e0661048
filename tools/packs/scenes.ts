/** A packed scene holds no tokens, as their actors are not in the world yet. Its `staging` says where they will stand. */
import type { SceneEntry, Square } from "../../packs/types.ts";
import { SYSTEM_ID } from "../project.ts";
import { stableId } from "./ids.ts";
import type { Translated } from "./translate.ts";

/** Makes the scene's embedded documents of one kind, with their ids and keys. */
export type Embed = <Entry extends { slug: string }>(
  children: string,
  entries: Entry[],
  fields: (entry: Entry, embed: Embed) => object,
) => object[];

const PIXELS = 100;
const SQUARE_GRID = 1;
const REGION_COLOURS = { water: "#2f6f9f", drop: "#8a4b1c" };

function pointAt([column, row]: Square): { x: number; y: number } {
  return { x: column * PIXELS, y: row * PIXELS };
}

function pixelsOf(line: string): number[] {
  return line.split(/[\s,]+/).map((squares) => Math.round(Number(squares) * PIXELS));
}

function darkness({ wall, daylight }: NonNullable<SceneEntry["underground"]>, embed: Embed): object {
  const corners = pixelsOf(wall);
  const stretches = Array.from({ length: corners.length / 2 - 1 }, (_, index) => ({
    slug: `wall-${index}`,
    c: corners.slice(index * 2, index * 2 + 4),
  }));
  return {
    environment: { darknessLevel: 0.6, globalLight: { enabled: false } },
    walls: embed("walls", stretches, ({ c }) => ({ c })),
    lights: embed("lights", [{ slug: "daylight", ...daylight }], ({ at, radius }) => ({
      ...pointAt(at),
      config: { bright: radius, dim: radius + 1 },
    })),
  };
}

export function scene(entry: Translated<SceneEntry>, embed: Embed): object {
  const picture = `systems/${SYSTEM_ID}/scenes/${entry.slug}.svg`;
  const { x: width, y: height } = pointAt(entry.size);
  const beasts = entry.beasts.map(({ slug, at, hidden = false }) => ({
    actor: stableId("creatures", slug),
    ...pointAt(at),
    hidden,
  }));
  return {
    width,
    height,
    padding: 0,
    background: { src: picture },
    thumb: picture,
    grid: { type: SQUARE_GRID, size: PIXELS, distance: 1, units: "m" },
    // Without token vision, Foundry would let the blinded see.
    tokenVision: true,
    environment: { globalLight: { enabled: true } },
    ...(entry.underground && darkness(entry.underground, embed)),
    regions: embed("regions", entry.regions, ({ name, system, outlines }, inRegion) => ({
      name,
      color: REGION_COLOURS[system.hazard],
      shapes: outlines.map((outline) => ({ type: "polygon", points: pixelsOf(outline) })),
      behaviors: inRegion("behaviors", [{ slug: "hazard" }], () => ({ name, type: "hazard", system })),
    })),
    flags: { [SYSTEM_ID]: { staging: { picture, beasts, hunters: entry.hunters.map(pointAt) } } },
  };
}

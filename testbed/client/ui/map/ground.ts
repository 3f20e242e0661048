// What lies under the tokens: the picture, the grid, regions and lights.
import type { LightData } from "../../core/data/map-fields.ts";
import type { Point } from "../../core/grid.ts";
import { canvas, CONST, game, type Scene } from "../../core/index.ts";
import { outlineOf } from "../../core/shapes.ts";
import { s } from "./svg.ts";

export function groundOf(scene: Scene): SVGElement[] {
  const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height, size } = scene.dimensions;
  const { src, color } = canvas.level?.background ?? { src: scene.background.src, color: scene.backgroundColor };
  const area = { x, y, width, height };
  const { grid } = scene;
  const lines = s("path", { d: `M${size} 0H0V${size}`, fill: "none", stroke: grid.color, "stroke-width": size / 25 });
  return [
    s("pattern", { id: "map-square", width: size, height: size, patternUnits: "userSpaceOnUse" }, lines),
    s("rect", { ...area, fill: color?.css }),
    ...(src ? [s("image", { ...area, class: "map-background", href: src, preserveAspectRatio: "none" })] : []),
    ...(grid.isSquare ? [s("rect", { ...area, fill: "url(#map-square)", opacity: grid.alpha })] : []),
  ];
}

/** There are no layers to switch to, so a GM sees every region. */
export function regionsOf({ regions }: Scene): SVGElement[] {
  const shown = regions.filter(({ visibility }) => game.user.isGM || visibility === CONST.REGION_VISIBILITY.ALWAYS);
  return shown.map(({ id, name, color, shapes }) => {
    const outlines = shapes.map((shape) => outlineOf(shape).map(({ x, y }) => `${x} ${y}`));
    const d = outlines.map((corners) => `M${corners.join("L")}Z`).join("");
    return s("path", { class: "map-region", "data-region": id, d, color: color.css }, s("title", {}, name));
  });
}

export function lightsOf({ lights, tokens, dimensions }: Scene): SVGElement[] {
  const glow = (id: string, { x, y }: Point, { bright, dim, color }: LightData): SVGElement | [] => {
    const reach = Math.max(bright, dim);
    if (!reach) return [];
    const stop = (offset: number, opacity: number): SVGElement =>
      s("stop", { offset, "stop-color": color?.css ?? "#fff3d0", "stop-opacity": opacity });
    return s(
      "g",
      { class: "map-light", "data-light": id },
      s("radialGradient", { id: `glow-${id}` }, stop(0, 0.65), stop(bright / reach, 0.3), stop(1, 0)),
      s("circle", { cx: x, cy: y, r: reach * dimensions.distancePixels, fill: `url(#glow-${id})` }),
    );
  };
  return [
    ...lights.contents.flatMap((light) => (light.hidden ? [] : glow(light.id, light, light.config))),
    ...tokens.contents.flatMap((token) => (token.hidden ? [] : glow(token.id, token.getCenterPoint(), token.light))),
  ];
}

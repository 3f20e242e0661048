import type { Point } from "../../core/grid.ts";
import { type Attributes, type Child, dress } from "../dom.ts";

/** Like `h`, for SVG. */
export function s<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export const cssColor = (color: unknown): string =>
  typeof color === "number" ? `#${color.toString(16).padStart(6, "0")}` : String(color);

/** The map's units are the scene's own pixels. */
export const paper = s("svg", { id: "map" });

export function scenePointOf({ clientX, clientY }: MouseEvent): Point {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(paper.getScreenCTM()?.inverse());
  return { x, y };
}

import { inSceneUnits } from "../../platform/distances.ts";

/** Light settings for a flame that lights so many metres, the nearer half of them brightly. */
export function flame(metres: number, scene: Scene.Implementation): object {
  const dim = inSceneUnits(metres, scene);
  return { dim, bright: dim / 2, color: "#ff9a3c", alpha: 0.25, animation: { type: "torch", speed: 3, intensity: 3 } };
}

import { canvas, game } from "../../core/index.ts";
import { button, type Child } from "../dom.ts";
import { t } from "../strings.ts";

/** A GM may look at any scene, and activate it to bring everyone there. */
export function sceneButtons(): Child {
  const { scene: viewed } = canvas;
  if (!game.user.isGM || (game.scenes.size < 2 && viewed?.active)) return [];
  return [
    game.scenes.map((scene) =>
      button(`${scene.active ? "● " : ""}${scene.name}`, () => scene.view(), {
        "data-scene-id": scene.id,
        "aria-pressed": String(scene.isView),
      }),
    ),
    viewed && !viewed.active && button(t("activate"), () => viewed.activate(), { "data-action": "activate" }),
  ];
}

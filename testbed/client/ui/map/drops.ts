import type { Point } from "../../core/grid.ts";
import { type Actor, canvas, fromUuid, game, Hooks } from "../../core/index.ts";
import { importDocument } from "../compendium.ts";
import { notifications } from "../notifications.ts";
import { t } from "../strings.ts";
import { snapped } from "./dragging.ts";

async function placeToken(uuid: string, { x, y }: Point): Promise<void> {
  if (!game.user.isGM) return void notifications.warn(t("gmPlacesTokens"));
  const dropped = await fromUuid(uuid);
  const actor = (dropped?.pack ? await importDocument(dropped) : dropped) as Actor | null | undefined;
  const [token, { scene }] = [await actor?.getTokenDocument(), canvas];
  if (!token || !scene) return;
  const { size } = scene.grid;
  const corner = snapped({ x: x - (token.width * size) / 2, y: y - (token.height * size) / 2 }, token, scene);
  await scene.createEmbeddedDocuments("Token", [{ ...token.toObject(), ...corner }]);
}

/** Packages hear of a drop first. Unless one of them takes it, an actor becomes a token there. */
export async function dropOnScene(data: Record<string, unknown>, { x, y }: Point, event: DragEvent): Promise<void> {
  if (!data.type || !canvas.scene) return;
  if (Hooks.call("dropCanvasData", canvas, { ...data, x, y }, event) && data.type === "Actor")
    await placeToken(String(data.uuid), { x, y });
}

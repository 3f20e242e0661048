// The viewed scene, drawn whole. It has no walls, vision or zoom.
import { canvas, game, type Scene, type TokenPlaceable } from "../../core/index.ts";
import { acceptDrops, byId, fill, h, refill } from "../dom.ts";
import { openDocument } from "../open.ts";
import { keepDrawn } from "../panel.ts";
import { t } from "../strings.ts";
import { beginDrag, rulerLayer } from "./dragging.ts";
import { dropOnScene } from "./drops.ts";
import { groundOf, lightsOf, regionsOf } from "./ground.ts";
import { sceneButtons } from "./navigation.ts";
import { paper, s, scenePointOf } from "./svg.ts";
import { tokenFigures } from "./tokens.ts";

const RIGHT_BUTTON = 2;
const TOKEN_DOCUMENTS = ["Token", "Actor", "Item", "ActiveEffect", "Combat", "Combatant"];

/** The view takes in the scene's picture, and any token that stands outside it. */
function frame({ dimensions: { sceneX, sceneY, sceneWidth, sceneHeight } }: Scene): void {
  const tokens = canvas.tokens.placeables.filter(({ visible }) => visible).map(({ document }) => document);
  const left = Math.min(sceneX, ...tokens.map(({ x }) => x));
  const top = Math.min(sceneY, ...tokens.map(({ y }) => y));
  const right = Math.max(sceneX + sceneWidth, ...tokens.map((token) => token.x + token.getSize().width));
  const bottom = Math.max(sceneY + sceneHeight, ...tokens.map((token) => token.y + token.getSize().height));
  paper.setAttribute("viewBox", `${left} ${top} ${right - left} ${bottom - top}`);
}

function layer(draw: (scene: Scene) => SVGElement[], documentNames: string[], hooks: string[] = []): SVGElement {
  const group = s("g");
  keepDrawn(() => refill(group, canvas.scene && draw(canvas.scene)), ["Scene", ...documentNames], hooks);
  return group;
}

function tokenUnder({ target }: MouseEvent): TokenPlaceable | undefined {
  return canvas.tokens.get((target as Element).closest<SVGElement>("[data-map-token]")?.dataset.mapToken ?? "");
}

/** Selecting redraws the tokens, which would lose a `dblclick`. So a second press is told by its count. */
function onPress(event: MouseEvent): void {
  const [token, { scene }] = [tokenUnder(event), canvas];
  if (event.button === RIGHT_BUTTON) token?.setTarget(!token.isTargeted, { releaseOthers: !event.shiftKey });
  else if (!token || !scene) canvas.tokens.releaseAll();
  else if (event.detail === 2) void (token.actor?.visible && openDocument(token.actor));
  else if (event.shiftKey && token.controlled) token.release();
  else if (token.control({ releaseOthers: !event.shiftKey }) && (game.user.isGM || !game.paused))
    beginDrag(token, scene, event);
}

export function mountMap(): void {
  const navigation = h("nav", { id: "scene-navigation", "aria-label": t("scenes") });
  keepDrawn(() => fill(navigation, sceneButtons()), ["Scene"]);
  keepDrawn(() => canvas.scene && frame(canvas.scene), ["Scene", "Token"]);
  paper.append(
    layer(groundOf, ["Level"]),
    layer(regionsOf, ["Region"]),
    layer(lightsOf, ["AmbientLight", "Token"]),
    layer(({ grid }) => tokenFigures(grid.size), TOKEN_DOCUMENTS, ["controlToken", "targetToken"]),
    rulerLayer,
  );
  paper.addEventListener("mousedown", onPress);
  paper.addEventListener("contextmenu", (event) => event.preventDefault());
  paper.addEventListener("dragstart", (event) => event.preventDefault());
  fill(byId("board"), paper, navigation, h("p", { class: "map-hint" }, t("mapHint")));
  acceptDrops(byId("board"), (data, event) => dropOnScene(data, scenePointOf(event), event));
}

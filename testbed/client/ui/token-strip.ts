import {
  type ActiveEffect,
  type Actor,
  canvas,
  fromUuid,
  game,
  generation,
  Hooks,
  type TokenPlaceable,
} from "../core/index.ts";
import { importDocument } from "./compendium.ts";
import { acceptDrops, button, byId, fill, h, iconButton, picture } from "./dom.ts";
import { notifications } from "./notifications.ts";
import { openDocument } from "./open.ts";
import { keepDrawn } from "./panel.ts";
import { t } from "./strings.ts";
import { barsOf, drawHud, toggleHud } from "./token-hud.ts";

const SHOW_ICON = { ifTemporary: 1, always: 2 };

const gridSize = (): number => canvas.scene?.grid.size ?? 100;

function shownEffects(actor: Actor): ActiveEffect[] {
  if (generation === 13) return actor.temporaryEffects;
  return actor.appliedEffects.filter(
    ({ showIcon, isTemporary }) => showIcon === SHOW_ICON.always || (showIcon === SHOW_ICON.ifTemporary && isTemporary),
  );
}

function tokenCard(token: TokenPlaceable): HTMLElement {
  const { document, actor } = token;
  const owned = document.isOwner;
  const targeted = game.user.targets.has(token);
  const select = ({ shiftKey }: MouseEvent): unknown =>
    shiftKey && canvas.tokens.controlled.includes(token)
      ? token.release()
      : owned && token.control({ releaseOthers: !shiftKey });
  const icons = actor ? shownEffects(actor).filter(({ img }) => img) : [];
  const meters = owned ? barsOf(token) : [];
  return h(
    "li",
    { class: "token", "data-token-id": token.id },
    button([picture(document.texture.src), h("span", {}, token.name)], select, {
      "data-action": "select",
      ondblclick: () => openDocument(actor),
    }),
    meters.map(({ name, label, value, max }) =>
      h("meter", { class: name, value, max, "aria-label": label, "data-tooltip-text": `${value} / ${max}` }),
    ),
    h(
      "div",
      { class: "token-effects" },
      icons.map(({ img, name }) => picture(img, { alt: name, "data-tooltip-text": name })),
    ),
    h(
      "div",
      { class: "token-controls" },
      iconButton("◎", t("target"), () => token.setTarget(!game.user.targets.has(token), { releaseOthers: false }), {
        "data-action": "target",
        "aria-pressed": String(targeted),
      }),
      actor?.visible && iconButton("☰", t("openSheet"), () => openDocument(actor), { "data-action": "sheet" }),
      owned && iconButton("⚙", t("hud"), () => toggleHud(token), { "data-action": "hud" }),
    ),
  );
}

const tokenAt = (element: Element): TokenPlaceable | undefined => {
  const id = element.closest<HTMLElement>("[data-token-id]")?.dataset.tokenId;
  return canvas.tokens.placeables.find((token) => token.id === id);
};

/** Marks cards in place, as redrawing between two clicks would lose a double click. */
function markTokens(): void {
  for (const card of byId("token-strip").querySelectorAll(".token")) {
    const token = tokenAt(card);
    if (!token) continue;
    card
      .querySelector("[data-action=select]")
      ?.setAttribute("aria-pressed", String(canvas.tokens.controlled.includes(token)));
    card.querySelector("[data-action=target]")?.setAttribute("aria-pressed", String(game.user.targets.has(token)));
  }
}

function drawStrip(): void {
  const visible = canvas.tokens.placeables.filter((token) => token.visible);
  fill(
    byId("token-strip"),
    visible.map(tokenCard),
    game.user.isGM && h("li", { class: "testbed-hint" }, t("dropActor")),
  );
  markTokens();
  drawHud();
}

async function placeToken(uuid: string, x: number): Promise<void> {
  if (!game.user.isGM) return void notifications.warn(t("gmPlacesTokens"));
  const dropped = await fromUuid(uuid);
  const actor = (dropped?.pack ? await importDocument(dropped) : dropped) as Actor | null | undefined;
  const token = await actor?.getTokenDocument({ x, y: 0 });
  if (token) await canvas.scene?.createEmbeddedDocuments("Token", [token.toObject()]);
}

/** A drop on a card lands on its token's centre; any other, on the next free square of the first row. */
async function onDrop(data: Record<string, unknown>, event: DragEvent): Promise<void> {
  if (!data.type) return;
  const size = gridSize();
  const free = Math.max(0, ...canvas.tokens.placeables.map(({ document }) => document.x + document.width * size));
  const { x, y, width, height } = tokenAt(event.target as Element)?.document ?? { x: free, y: 0, width: 1, height: 1 };
  const dropped = { ...data, x: x + (width * size) / 2, y: y + (height * size) / 2 };
  if (Hooks.call("dropCanvasData", canvas, dropped, event) && data.type === "Actor")
    await placeToken(String(data.uuid), free);
}

export function mountTokenStrip(): void {
  const strip = byId("token-strip");
  strip.ariaLabel = t("tokens");
  for (const area of [strip, byId("board")]) acceptDrops(area, onDrop);
  byId("board").addEventListener("click", () => [...canvas.tokens.controlled].forEach((token) => token.release()));
  keepDrawn(drawStrip, ["Scene", "Token", "Actor", "ActorDelta", "Item", "ActiveEffect"], ["canvasReady"]);
  keepDrawn(markTokens, [], ["controlToken", "targetToken"]);
}

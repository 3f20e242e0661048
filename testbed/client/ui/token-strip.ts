// A card for each token of the scene, so that one under a window or under another token can still be reached.
import { type ActiveEffect, type Actor, canvas, game, generation, type TokenPlaceable } from "../core/index.ts";
import { acceptDrops, button, byId, fill, h, iconButton, picture } from "./dom.ts";
import { dropOnScene } from "./map/drops.ts";
import { openDocument } from "./open.ts";
import { keepDrawn } from "./panel.ts";
import { t } from "./strings.ts";
import { barsOf, drawHud, toggleHud } from "./token-hud.ts";

const SHOW_ICON = { ifTemporary: 1, always: 2 };

export function shownEffects(actor: Actor | null): ActiveEffect[] {
  const pictured = (effects: ActiveEffect[] = []): ActiveEffect[] => effects.filter(({ img }) => img);
  if (generation === 13) return pictured(actor?.temporaryEffects);
  return pictured(actor?.appliedEffects).filter(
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
  const icons = shownEffects(actor);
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

/** A drop on a card lands on its token's centre; any other, on the square after the last token of the first row. */
async function onDrop(data: Record<string, unknown>, event: DragEvent): Promise<void> {
  if (!canvas.scene) return;
  const { sceneX, sceneY, size } = canvas.scene.dimensions;
  const firstRow = canvas.scene.tokens.filter(({ y }) => y === sceneY);
  const free = Math.max(sceneX, ...firstRow.map(({ x, width }) => x + width * size));
  await dropOnScene(
    data,
    tokenAt(event.target as Element)?.center ?? { x: free + size / 2, y: sceneY + size / 2 },
    event,
  );
}

export function mountTokenStrip(): void {
  const strip = byId("token-strip");
  strip.ariaLabel = t("tokens");
  acceptDrops(strip, onDrop);
  keepDrawn(drawStrip, ["Scene", "Token", "Actor", "ActorDelta", "Item", "ActiveEffect"]);
  keepDrawn(markTokens, [], ["controlToken", "targetToken"]);
}

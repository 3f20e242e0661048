import { canvas, CONFIG, game, type TokenPlaceable } from "../core/index.ts";
import { button, byId, field, fill, h, iconButton, picture } from "./dom.ts";
import { t, translateIfKey } from "./strings.ts";

interface Bar {
  name: string;
  label: string;
  attribute: string;
  value: number;
  max: number;
}

let bound: TokenPlaceable | undefined;

export function barsOf({ document }: TokenPlaceable): Bar[] {
  return (["bar1", "bar2"] as const).flatMap((name, index) => {
    const bar = document.getBarAttribute(name);
    return bar?.type === "bar" ? [{ ...bar, name, label: t("bar", index + 1) } as Bar] : [];
  });
}

/** "+3" and "-3" are deltas; "3" and "=-3" are values. */
function barInput(token: TokenPlaceable, { name, label, attribute, value, max }: Bar): HTMLElement {
  const input = h("input", { name, value, inputmode: "numeric" });
  input.addEventListener("change", () => {
    const text = input.value.trim();
    const amount = Number(text.replace(/^=/, ""));
    if (text && Number.isFinite(amount))
      void token.actor?.modifyTokenAttribute(attribute, amount, /^[+-]/.test(text), true);
    input.value = String(value);
  });
  return field(`${label} / ${max}`, input);
}

function positionInput({ document }: TokenPlaceable, name: "x" | "y" | "elevation"): HTMLElement {
  const input = h("input", { name, type: "number", value: document[name] });
  input.addEventListener("change", () => void document.update({ [name]: Number(input.value) }));
  return field(name === "elevation" ? t(name) : `${name} (px)`, input);
}

/** As in core, a status is lit by an effect of its own, and not by one that merely includes it. */
function palette({ actor }: TokenPlaceable): HTMLElement[] {
  if (!actor) return [];
  return [...CONFIG.statusEffects]
    .filter(({ hud }) => hud !== false)
    .map(({ id, _id, name, img }) => {
      const active = actor.effects.some((effect) =>
        _id ? effect.id === _id : effect.statuses.size === 1 && effect.statuses.has(id),
      );
      return button([picture(img), translateIfKey(name)], () => actor.toggleStatusEffect(id, { active: !active }), {
        class: `effect-control${active ? " active" : ""}`,
        "data-status-id": id,
        "aria-pressed": String(active),
      });
    });
}

export function drawHud(): void {
  const hud = byId("token-hud");
  const token = canvas.tokens.placeables.find(({ id }) => id === bound?.id);
  hud.hidden = !token;
  if (!token) return fill(hud);
  fill(
    hud,
    h(
      "header",
      { class: "testbed-row" },
      h("strong", {}, token.name),
      game.user.isGM && button(t("delete"), () => token.document.delete()),
      iconButton("×", t("close"), () => toggleHud(token), { "data-action": "close" }),
    ),
    h(
      "div",
      { class: "hud-fields" },
      barsOf(token).map((bar) => barInput(token, bar)),
      (["x", "y", "elevation"] as const).map((name) => positionInput(token, name)),
    ),
    h("div", { class: "status-effects" }, palette(token)),
  );
}

export function toggleHud(token: TokenPlaceable): void {
  bound = bound?.id === token.id ? undefined : token;
  drawHud();
}

import { canvas, game, type TokenPlaceable } from "../../core/index.ts";
import { barsOf } from "../token-hud.ts";
import { shownEffects } from "../token-strip.ts";
import { s } from "./svg.ts";

/** A token is drawn as if each square were this wide, and then scaled to the scene's grid. */
const SQUARE = 100;
const ICON = 28;
const BAR = 9;
const SIDES: Record<number, string> = { [-1]: "hostile", 0: "neutral", 1: "friendly" };

function bars(token: TokenPlaceable, width: number, height: number): SVGElement[] {
  return (token.document.isOwner ? barsOf(token) : []).flatMap(({ name, value, max }, index) => {
    const bar = { x: 8, y: height - BAR * (2 - index), width: width - 16, height: BAR, rx: 3 };
    const share = max > 0 ? Math.min(1, Math.max(0, value / max)) : 0;
    return [s("rect", { ...bar, class: "bar" }), s("rect", { ...bar, class: name, width: bar.width * share })];
  });
}

function icons({ actor }: TokenPlaceable, height: number): SVGElement[] {
  const perColumn = Math.max(1, Math.floor(height / ICON));
  return shownEffects(actor).map(({ img, name }, index) => {
    const box = { x: Math.floor(index / perColumn) * ICON, y: (index % perColumn) * ICON, width: ICON, height: ICON };
    const picture = s("image", { ...box, href: img }, s("title", {}, name));
    return s("g", { class: "map-effect" }, s("rect", { ...box, rx: 5 }), picture);
  });
}

function figure(token: TokenPlaceable, scale: number): SVGElement {
  const { document } = token;
  const [width, height] = [document.width * SQUARE, document.height * SQUARE];
  const marks = {
    owned: document.isOwner,
    controlled: token.controlled,
    targeted: token.isTargeted,
    unseen: document.hidden,
    defeated: document.combatant?.isDefeated,
    acting: game.combat?.started && game.combat.combatant?.tokenId === token.id,
  };
  const classes = Object.entries(marks).flatMap(([name, on]) => (on ? name : []));
  const face = { x: 5, y: 5, width: width - 10, height: height - 10 };
  return s(
    "g",
    {
      class: ["map-token", SIDES[document.disposition], ...classes].join(" "),
      "data-map-token": token.id,
      transform: `translate(${document.x} ${document.y}) scale(${scale})`,
    },
    s("rect", { class: "frame", width, height, rx: 10 }),
    s("rect", { ...face, class: "base", rx: Math.min(width, height) / 2 }),
    document.texture.src && s("image", { ...face, class: "face", href: document.texture.src }),
    bars(token, width, height),
    icons(token, height),
    s("text", { x: width / 2, y: height + 26 }, token.name),
  );
}

/** The small lie over the large, so that each can be picked up. */
export function tokenFigures(gridSize: number): SVGElement[] {
  const area = ({ document }: TokenPlaceable): number => document.width * document.height;
  const shown = canvas.tokens.placeables.filter(({ visible }) => visible).sort((a, b) => area(b) - area(a));
  return shown.map((token) => figure(token, gridSize / SQUARE));
}

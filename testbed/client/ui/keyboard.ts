// Core's own keys. It leaves a key to the browser only while something that it counts as a control has the focus.
import { topWindow } from "../applications/frame.ts";
import { canvas, game, Hooks } from "../core/index.ts";
import { byId } from "./dom.ts";
import { t } from "./strings.ts";

const TYPING = "input, select, textarea, [contenteditable=true]";

/** The attribute counts on the focused element itself, and not on those around it. */
function controlHasFocus(): boolean {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement)) return false;
  const { keyboardFocus } = focused.dataset;
  if (keyboardFocus !== undefined) return keyboardFocus !== "false";
  return focused.matches(TYPING) || (focused instanceof HTMLButtonElement && focused.form !== null);
}

function selectNextToken(backwards: boolean): void {
  const owned = canvas.tokens.placeables.filter(({ document, visible }) => visible && document.isOwner);
  if (backwards) owned.reverse();
  owned[(owned.findIndex(({ controlled }) => controlled) + 1) % owned.length]?.control();
}

function onKey(event: KeyboardEvent): void {
  if (event.defaultPrevented) return;
  if (event.key === "Escape" && !document.activeElement?.matches(TYPING)) void topWindow()?.close();
  if (controlHasFocus()) return;
  if (event.key === "Tab") selectNextToken(event.shiftKey);
  else if (event.key === " " && game.user.isGM) game.togglePause(!game.paused, { broadcast: true });
  else return;
  event.preventDefault();
}

export function mountKeyboard(): void {
  const banner = Object.assign(byId("pause"), { textContent: t("paused"), hidden: !game.paused });
  Hooks.on("pauseGame", (paused: boolean) => (banner.hidden = !paused));
  window.addEventListener("keydown", onKey);
}

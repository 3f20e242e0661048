/**
 * Foundry keeps Tab and Space for its own key bindings, so Space on Apply would pause the game. It lets them through
 * only for inputs, for buttons in a form, and for an element with `data-keyboard-focus`.
 */
import { guardClicksWithin } from "./press.ts";
import { isHtmlElement } from "./windows.ts";

function markFocused({ target }: Event): void {
  if (!isHtmlElement(target) || !target.closest(".umbral")) return;
  // A click on a card's text focuses the card too, and must not switch off the keys that move a token.
  if (target.matches("a, button, summary, :focus-visible")) target.dataset.keyboardFocus = "true";
  else delete target.dataset.keyboardFocus;
}

/** Covers the keys and clicks of whatever of ours is inside, now or later. Listeners move with it into a popped-out window. */
export function keepKeysWithin(element: HTMLElement): void {
  element.addEventListener("focusin", markFocused);
  guardClicksWithin(element);
}

/** Links can be in anybody's window: a journal, the chat log, a module's. */
export function keepKeysInWindows(): void {
  Hooks.on("renderApplicationV2", (_application, element) => keepKeysWithin(element));
  // With the sidebar closed, a message is shown outside every window.
  Hooks.on("renderChatMessageHTML", (_message, element) => keepKeysWithin(element));
}

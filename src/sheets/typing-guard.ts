/** Someone else's change redraws a sheet at any moment. This keeps it from disturbing whoever is typing or clicking in it. */
import { isPressed, pressOver } from "../platform/press.ts";
import { isTextBox } from "../views/field-view.ts";

function isBeingEdited(part: HTMLElement): boolean {
  const focused = part.ownerDocument.activeElement;
  const typing = isTextBox(focused) && part.contains(focused) && focused.value !== focused.defaultValue;
  const choosing = CSS.supports("selector(:open)") && !!part.querySelector("select:open");
  return typing || choosing || !!part.querySelector("prose-mirror [contenteditable=true]");
}

export class TypingGuard {
  /** Whether a part was left undrawn, and is now out of date. */
  private holding = false;
  /** A drawing that began during a click may show what that click has since changed, such as the editing mode. */
  private begunUnderPress = false;
  private redraw = (): void => undefined;
  private catchingUp: Promise<void> | undefined;

  beginDrawing(): void {
    this.begunUnderPress = isPressed();
  }

  /** Wraps the swap of a sheet's parts. A part under a press or with unsaved typing is left as it is, and the caret is put back. */
  swap(
    fresh: Record<string, HTMLElement>,
    content: HTMLElement,
    replace: (parts: Record<string, HTMLElement>) => void,
  ): void {
    const pressed = this.begunUnderPress || isPressed();
    const ready = Object.entries(fresh).filter(([id]) => {
      const current = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
      return !current || !(pressed || isBeingEdited(current));
    });
    this.holding = ready.length < Object.keys(fresh).length;
    if (pressed && this.holding) {
      this.catchingUp ??= pressOver().then(() => {
        this.catchingUp = undefined;
        this.redraw();
      });
    }

    const before = content.ownerDocument.activeElement;
    const caret = isTextBox(before) ? ([before.selectionStart, before.selectionEnd] as const) : undefined;
    const hadFocus = content.contains(before);
    // Replacing a focused part fires `focusout`, which must not ask for yet another redraw.
    const { holding } = this;
    this.holding = false;
    replace(Object.fromEntries(ready));
    this.holding = holding;
    // The button that was pressed may be gone, and a keyboard would then start again from the top of the page.
    if (hadFocus && !content.contains(content.ownerDocument.activeElement)) {
      content
        .querySelector<HTMLElement>("nav .active, button:enabled:not(.umbral-portrait)")
        ?.focus({ preventScroll: true });
    }
    const after = content.ownerDocument.activeElement;
    if (caret && after !== before && isTextBox(after)) after.setSelectionRange(...caret);
  }

  /** Catches up once the typing is over. */
  watch(element: HTMLElement, redraw: () => void): void {
    this.redraw = redraw;
    element.addEventListener("focusout", () => {
      if (this.holding) setTimeout(redraw);
    });
  }
}

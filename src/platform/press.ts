/**
 * A click takes a tenth of a second, and a browser drops it if its button is redrawn or moved meanwhile. Pressing also
 * leaves whichever box was being typed in, which starts a save. This makes every click on something of ours land once,
 * and after that save.
 */
import { isHtmlElement } from "./windows.ts";

/** A release or a server's answer may never come, and nothing may stay frozen for it. */
const LONGEST_WAIT_MS = 3000;
/** How far a hand drifts during a click. */
const DRIFT_PX = 5;
const RELEASES = ["pointerup", "pointercancel", "contextmenu"] as const;

const presses = new Set<Promise<unknown>>();
const saves = new Set<Promise<unknown>>();
/** Windows nest, as a card does in the chat log, so an event can be heard twice. */
const heard = new WeakSet<Event>();

/** Whether the latest single click was on a button, which may since have put something else in its place. */
let clickedButton = false;
let openAtClick = new WeakSet<object>();

function after(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

function keepIn(pending: Set<Promise<unknown>>, work: Promise<unknown>): void {
  const bounded = Promise.race([work, after(LONGEST_WAIT_MS)]).finally(() => pending.delete(bounded));
  pending.add(bounded);
}

async function emptied(pending: Set<Promise<unknown>>): Promise<void> {
  while (pending.size) await Promise.allSettled(pending);
}

export function isPressed(): boolean {
  return presses.size > 0;
}

/** Resolves when a redraw would cost nobody a click. */
export function pressOver(): Promise<void> {
  return emptied(presses);
}

/** Makes clicks wait for this save, so that they act on what was typed. */
export function saveBeforeClicks(saving: Promise<unknown>): void {
  keepIn(saves, saving);
}

function buttonOf({ target }: Event): HTMLElement | null {
  // An SVG icon has a `dataset` too. A rich text editor's menu is core's own.
  const button = isHtmlElement(target) ? target.closest<HTMLElement>("button, .umbral-link") : null;
  return button?.closest(".umbral") && !button.closest("prose-mirror menu") ? button : null;
}

async function clickOnceSaved(button: HTMLElement, { shiftKey, ctrlKey, altKey, metaKey }: MouseEvent): Promise<void> {
  await emptied(saves);
  const click = new PointerEvent("click", { bubbles: true, cancelable: true, shiftKey, ctrlKey, altKey, metaKey });
  heard.add(click);
  button.dispatchEvent(click);
}

/** Core redraws a message when it is updated and scrolls the log for a new one, and neither can be held back. */
function rescue(button: HTMLElement | null, down: MouseEvent, up: MouseEvent): void {
  const still = up.type === "pointerup" && Math.hypot(up.x - down.x, up.y - down.y) <= DRIFT_PX;
  if (button && still && buttonOf(up) !== button && !button.matches(":disabled"))
    keepIn(presses, clickOnceSaved(button, up));
}

/** The second press of a double click raises its sheet over the dialog that the first has opened, and takes the focus. */
function keepOpenedInFront(press: MouseEvent): void {
  press.preventDefault();
  for (const opened of foundry.applications.instances.values())
    if (!openAtClick.has(opened) && opened.rendered && opened.element.matches(".umbral")) opened.bringToFront();
}

function onPress(down: MouseEvent): void {
  const { target, view } = down;
  // An open drop-down keeps the release to itself.
  if (heard.has(down) || down.button || !isHtmlElement(target) || target.closest("select")) return;
  if (!target.closest(".umbral")) return;
  heard.add(down);
  let button = buttonOf(down);
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  // `pointerdown` does not count clicks.
  const onMouseDown = (event: MouseEvent): void => {
    if (event.detail < 2) return;
    button = null;
    if (clickedButton) keepOpenedInFront(event);
  };
  view?.addEventListener("mousedown", onMouseDown, options);
  const released = new Promise<MouseEvent>((resolve) => {
    for (const type of RELEASES) view?.addEventListener(type, resolve, options);
  });
  const over = released.then(async (up) => {
    listening.abort();
    rescue(button, down, up);
    // The click follows its release within one task, and may itself start a save.
    await after(0);
    await emptied(saves);
  });
  keepIn(presses, over);
}

function onClick(event: MouseEvent): void {
  const button = buttonOf(event);
  if (event.detail === 1)
    [clickedButton, openAtClick] = [!!button, new WeakSet(foundry.applications.instances.values())];
  const isOurs = isHtmlElement(event.target) && !!event.target.closest(".umbral");
  const isRepeat = event.detail > 1 && (!!button || (clickedButton && isOurs));
  if (heard.has(event) || !(isRepeat || (button && saves.size))) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (button && !isRepeat) keepIn(presses, clickOnceSaved(button, event));
}

/** A held Enter would click many times a second. */
function onKey(event: KeyboardEvent): void {
  if (!event.repeat || !["Enter", " "].includes(event.key) || !buttonOf(event)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Covers whatever of ours is inside, now or later. The listeners move with their element into a popped-out window. */
export function guardClicksWithin(element: HTMLElement): void {
  element.addEventListener("pointerdown", onPress, true);
  element.addEventListener("click", onClick, true);
  element.addEventListener("keydown", onKey, true);
}

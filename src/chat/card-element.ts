/** Draws cards, and keeps every copy of them current: Foundry shows one message in several places. */
import type { CardMessage } from "../documents/chat-message.ts";
import { actorAt } from "../platform/actors.ts";
import { diceHaveLanded, isThrowing } from "../platform/dice-so-nice.ts";
import { keepKeysWithin } from "../platform/keyboard.ts";
import { pressOver } from "../platform/press.ts";
import { entryStates, isPending } from "../writer/cards/entries.ts";
import { answerTo } from "../writer/cards/replay.ts";
import { cardHtml, mayHaveProse } from "./card-html.ts";
import { CardNames } from "./card-names.ts";
import { reopenFolds, watchFolds } from "./folds.ts";

interface Copy {
  message: string;
  element: WeakRef<HTMLElement>;
  html: string;
  drawings: number;
  /** The receipt that each entry had when it was last drawn, or its standing. */
  shown: unknown[];
}

const drawn = new Set<Copy>();

async function onClick(message: CardMessage, event: MouseEvent): Promise<void> {
  const button = (event.target as HTMLElement).closest<HTMLElement>("button[data-action]");
  // A description is its writer's HTML, and may hold anything that looks like a button of ours.
  if (!button || button.closest(".umbral-prose")) return;
  // The chat log has actions of its own.
  event.stopPropagation();
  if (button.ariaBusy) return;
  button.ariaBusy = "true";
  try {
    const { CARD_ACTIONS } = await import("./card-actions.ts");
    await CARD_ACTIONS[button.dataset.action ?? ""]?.(message, button, event);
  } finally {
    button.ariaBusy = null;
  }
}

function replaceKeepingPlace(message: string, content: HTMLElement, html: string): void {
  const focused = content.ownerDocument.activeElement as HTMLElement | null;
  const hadFocus = content.contains(focused);
  content.innerHTML = html;
  reopenFolds(message, content);
  if (!focused || !hadFocus) return;
  const fold = CSS.escape(focused.parentElement?.dataset.fold ?? "");
  const places = [
    `[data-fold="${fold}"] > summary`,
    `[data-action="${focused.dataset.action}"]`,
    "footer button",
    ".umbral-card",
  ];
  places
    .map((selector) => content.querySelector<HTMLElement>(selector))
    .find(Boolean)
    ?.focus({ preventScroll: true });
}

function standingsOf(message: CardMessage): unknown[] {
  return entryStates(message).map(({ actor, receipt, standing }) => actor && (receipt ?? standing));
}

/** Core heads a message with the name that its speaker had when it was posted. */
function nameSpeaker(message: CardMessage, content: HTMLElement): void {
  const sender = content.parentElement?.querySelector(".message-sender");
  const name = sender && message.isContentVisible ? new CardNames(message).speaker : undefined;
  if (sender && name && name !== (sender.textContent ?? "").trim()) sender.textContent = name;
}

async function draw(copy: Copy, message: CardMessage, content: HTMLElement): Promise<void> {
  const drawing = ++copy.drawings;
  if (copy.html) await diceHaveLanded(message);
  copy.shown = standingsOf(message);
  const html = await cardHtml(message);
  if (copy.html) await pressOver();
  nameSpeaker(message, content);
  // A drawing that began later knows more, unless there is nothing on show yet.
  if (html === copy.html || (copy.html && drawing !== copy.drawings)) return;
  copy.html = html;
  replaceKeepingPlace(copy.message, content, html);
}

export async function drawCard(message: CardMessage, content: HTMLElement): Promise<void> {
  const copy = { message: message.id ?? "", element: new WeakRef(content), html: "", drawings: 0, shown: [] };
  // While an answer's 3D dice are in the air, the card stays as it was.
  const earlier = isThrowing(message) ? [...drawn].findLast((other) => other.message === message.id)?.html : undefined;
  if (earlier) replaceKeepingPlace(copy.message, content, (copy.html = earlier));
  drawn.add(copy);
  watchFolds(copy.message, content);
  keepKeysWithin(content);
  content.addEventListener("click", (event) => void onClick(message, event));
  const drawing = draw(copy, message, content);
  if (!earlier) await drawing;
}

/** A card that waits previews its actors, and its buttons depend on them. Any other changes only with its receipts. */
function isStale({ shown, html }: Copy, message: CardMessage, changed: ReadonlySet<string>): boolean {
  const { entries, offers, asks, actor: doer, item, span } = message.system;
  if (span.journey && changed.has(span.journey.tribe)) return true;
  if (changed.has(`${doer}.Item.${item}`)) return true;
  // A group's verdict stops waiting for someone who has died.
  if (asks.some((ask) => changed.has(ask.actor) && !answerTo(message, ask))) return true;
  if (offers.some(({ actor = "", target = "" }) => changed.has(actor) || changed.has(target))) return true;

  if (!entries.some(({ actor }) => changed.has(actor))) return false;
  // A player's Undo of their help goes once something later relies on it.
  const mayLoseUndo =
    html.includes('data-action="undo"') && entries.some(({ actor }) => changed.has(actor) && !actorAt(actor)?.isOwner);
  return (
    mayLoseUndo ||
    entryStates(message).some(isPending) ||
    standingsOf(message).some((standing, index) => standing !== shown[index])
  );
}

function redraw(isDue: (message: CardMessage, copy: Copy) => boolean = () => true): void {
  for (const copy of drawn) {
    const content = copy.element.deref();
    const message = game.messages.get(copy.message);
    if (!content || !message?.isCard()) drawn.delete(copy);
    else if (isDue(message, copy)) void draw(copy, message, content);
  }
}

/** For a change of setting, which may alter any card. */
export function redrawCards(): void {
  redraw();
}

let redrawing = false;

/** A token's name may be on any card, and one update can hide a whole pack. */
export function redrawCardsSoon(): void {
  if (redrawing) return;
  redrawing = true;
  queueMicrotask(() => {
    redrawing = false;
    redraw();
  });
}

/** A card shows its item's description as it is now. Call this at `ready`: cards drawn before it have no prose yet. */
export function keepDescriptionsCurrent(): void {
  redraw(mayHaveProse);
  Hooks.on("updateItem", ({ uuid }) => redrawCardsOf(uuid));
  Hooks.on("deleteItem", ({ uuid }) => redrawCardsOf(uuid));
}

/** One update can change a whole tribe, and its cards are looked at once. */
const changedActors = new Set<string>();

export function redrawCardsOf(uuid: string): void {
  if (!changedActors.size)
    queueMicrotask(() => {
      redraw((message, copy) => isStale(copy, message, changedActors));
      changedActors.clear();
    });
  changedActors.add(uuid);
}

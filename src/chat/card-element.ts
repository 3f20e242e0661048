/** Draws cards, and keeps every copy of them current: Foundry shows one message in several places. */
import type { CardMessage } from "../documents/chat-message.ts";
import { diceHaveLanded, isThrowing } from "../platform/dice-so-nice.ts";
import { CARD_ACTIONS } from "./card-actions.ts";
import { cardHtml } from "./card-html.ts";

interface Copy {
  message: string;
  element: WeakRef<HTMLElement>;
  html: string;
  drawings: number;
}

const drawn = new Set<Copy>();

async function onClick(message: CardMessage, event: MouseEvent): Promise<void> {
  const button = (event.target as HTMLElement).closest<HTMLElement>("button[data-action]");
  const action = CARD_ACTIONS[button?.dataset.action ?? ""];
  if (!button || !action) return;
  // The chat log has actions of its own.
  event.stopPropagation();
  // The second half of a double click could land on the Undo that has replaced Apply.
  if (event.detail > 1 || button.ariaBusy) return;
  button.ariaBusy = "true";
  try {
    await action(message, button, event);
  } finally {
    button.ariaBusy = null;
  }
}

function replaceKeepingPlace(content: HTMLElement, html: string): void {
  const focused = content.ownerDocument.activeElement as HTMLElement | null;
  const hadFocus = content.contains(focused);
  const open = [...content.querySelectorAll("details")].map((details) => details.open);
  content.innerHTML = html;
  content.querySelectorAll("details").forEach((details, index) => (details.open = !!open[index]));
  if (!hadFocus) return;
  const places = [`[data-action="${focused?.dataset.action}"]`, "footer button", ".umbral-card"];
  places
    .map((selector) => content.querySelector<HTMLElement>(selector))
    .find(Boolean)
    ?.focus({ preventScroll: true });
}

async function draw(copy: Copy, message: CardMessage, content: HTMLElement): Promise<void> {
  const drawing = ++copy.drawings;
  if (copy.html) await diceHaveLanded(message);
  const html = await cardHtml(message);
  // A drawing that began later knows more, unless there is nothing on show yet.
  if (html === copy.html || (copy.html && drawing !== copy.drawings)) return;
  copy.html = html;
  replaceKeepingPlace(content, html);
}

export async function drawCard(message: CardMessage, content: HTMLElement): Promise<void> {
  const copy = { message: message.id ?? "", element: new WeakRef(content), html: "", drawings: 0 };
  // While an answer's 3D dice are in the air, the card stays as it was.
  const earlier = isThrowing(message) ? [...drawn].findLast((other) => other.message === message.id)?.html : undefined;
  if (earlier) content.innerHTML = copy.html = earlier;
  drawn.add(copy);
  content.addEventListener("click", (event) => void onClick(message, event));
  const drawing = draw(copy, message, content);
  if (!earlier) await drawing;
}

function concerns({ system: { entries, offers } }: CardMessage, uuid: string): boolean {
  return (
    entries.some(({ actor }) => actor === uuid) || offers.some(({ actor, target }) => actor === uuid || target === uuid)
  );
}

/** What a card shows depends on its actors, which hold its receipts, so it is redrawn when one of them changes. */
export function redrawCards(actorUuid?: string): void {
  for (const copy of drawn) {
    const content = copy.element.deref();
    const message = game.messages.get(copy.message);
    if (!content || !message?.isCard()) drawn.delete(copy);
    else if (!actorUuid || concerns(message, actorUuid)) {
      void draw(copy, message, content);
    }
  }
}

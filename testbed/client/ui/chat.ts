import { ChatMessage, game, generation, Hooks, Roll } from "../core/index.ts";
import { byId, field, fill, h, select } from "./dom.ts";
import { t } from "./strings.ts";

const MODES = { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" } as const;

const log = h("ol", { class: "chat-log themed theme-light" });
const scroller = h("div", { class: "chat-scroll", tabindex: 0, "data-keyboard-focus": "true" }, log);
let queue: Promise<unknown> = Promise.resolve();

/** One change at a time, so that messages keep their order however long each takes to draw. */
function enqueue(task: () => Promise<void> | void): Promise<unknown> {
  queue = queue.then(task).catch((error: unknown) => console.error("A chat message failed to render:", error));
  return queue;
}

const elementOf = (message: ChatMessage): Element | null =>
  log.querySelector(`:scope > [data-message-id="${message.id}"]`);

/** The scroller is laid out in reverse, so 0 is its end and it stays there as content grows. */
export function scrollBottom(): void {
  scroller.scrollTop = 0;
}

export function updateMessage(message: ChatMessage): Promise<unknown> {
  return enqueue(async () => {
    if (!message.visible || !game.messages.has(String(message.id))) return elementOf(message)?.remove();
    const html = await message.renderHTML();
    const prior = elementOf(message);
    if (prior) return prior.replaceWith(html);
    const later = game.messages.contents.slice(game.messages.contents.indexOf(message) + 1);
    log.insertBefore(html, later.map(elementOf).find(Boolean) ?? null);
  });
}

function visibilitySelector(): HTMLElement {
  const setting = generation === 13 ? "rollMode" : "messageMode";
  const choices = (Object.keys(MODES) as (keyof typeof MODES)[]).map((mode): [string, string] => [
    generation === 13 ? MODES[mode] : mode,
    t(mode),
  ]);
  const control = select({ id: "roll-privacy" }, choices, game.settings.get("core", setting));
  control.addEventListener("change", () => void game.settings.set("core", setting, control.value));
  Hooks.on("clientSettingChanged", () => void (control.value = String(game.settings.get("core", setting))));
  return field(t("visibility"), control);
}

async function say(text: string): Promise<void> {
  const speaker = ChatMessage.getSpeaker();
  const formula = /^\/r(?:oll)? (.+)/.exec(text)?.[1];
  if (formula) await new Roll(formula).toMessage({ speaker });
  else if (text) await ChatMessage.create({ speaker, content: h("p", {}, text).innerHTML });
}

export async function mountChat(): Promise<void> {
  const input = h("input", { id: "chat-message", placeholder: t("say"), "aria-label": t("say"), autocomplete: "off" });
  input.addEventListener("keydown", ({ key }) => {
    if (key !== "Enter") return;
    void say(input.value.trim());
    input.value = "";
  });
  fill(byId("chat"), scroller, h("div", { class: "chat-form" }, visibilitySelector(), input));
  Hooks.on("createChatMessage", (message: ChatMessage) => void updateMessage(message).then(scrollBottom));
  Hooks.on("updateChatMessage", (message: ChatMessage) => void updateMessage(message));
  Hooks.on("deleteChatMessage", (message: ChatMessage) => void enqueue(() => elementOf(message)?.remove()));
  await Promise.all(game.messages.map(updateMessage));
}

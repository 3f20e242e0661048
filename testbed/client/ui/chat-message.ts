import { TextEditor } from "../applications/text-editor.ts";
import { ChatMessage, game, Hooks, language } from "../core/index.ts";
import { h, iconButton, parseHTML } from "./dom.ts";
import { t } from "./strings.ts";

interface MessageOptions {
  canDelete?: boolean;
}

async function renderRolls(message: ChatMessage, isPrivate: boolean): Promise<string> {
  return (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate })))).join("");
}

async function renderContent(message: ChatMessage, concealed: boolean): Promise<string> {
  if (concealed) return renderRolls(message, true);
  const actor = ChatMessage.getSpeakerActor(message.speaker);
  const options = { rollData: actor?.getRollData(), secrets: actor?.isOwner ?? game.user.isGM };
  const content = await TextEditor.enrichHTML(message.content, options);
  return message.rolls.length && !parseHTML(content).childElementCount ? renderRolls(message, false) : content;
}

function markup(element: HTMLElement, html: string): HTMLElement {
  element.innerHTML = html;
  return element;
}

/** Core's message: a header and the content, which a roll that the viewer may not see replaces with question marks. */
export async function renderMessage(message: ChatMessage, options: MessageOptions = {}): Promise<HTMLElement> {
  const model = message.system as { renderHTML?: (options: MessageOptions) => Promise<HTMLElement> };
  if ("renderHTML" in model && model.renderHTML) {
    const own = await model.renderHTML(options);
    Hooks.callAll("renderChatMessageHTML", message, own);
    return own;
  }
  const { canDelete = game.user.isGM } = options;
  const concealed = message.rolls.length > 0 && !message.isContentVisible;
  const author = message.author?.name ?? "";
  const alias = concealed ? author : message.alias;
  const whisperTo = message.whisper.map((id) => game.users.get(id)?.name).join(", ");
  const flavor = h("span", { class: "flavor-text" }, t("rolledPrivately", author));
  const html = h(
    "li",
    { class: "chat-message message flexcol", "data-message-id": message.id },
    h(
      "header",
      { class: "message-header" },
      h("h4", { class: "message-sender" }, alias),
      h(
        "span",
        { class: "message-metadata" },
        h("time", {}, new Date(message.timestamp).toLocaleTimeString(language, { timeStyle: "short" })),
        canDelete && iconButton("×", t("delete"), () => message.delete(), { class: "icon message-delete" }),
      ),
      whisperTo !== "" &&
        h("span", { class: "whisper-to" }, t("whisperTo", whisperTo), message.blind && ` · ${t("blind")}`),
      concealed ? flavor : !!message.flavor && markup(flavor, message.flavor),
    ),
    markup(h("div", { class: "message-content" }), await renderContent(message, concealed)),
  );
  html.classList.toggle("whisper", message.whisper.length > 0);
  html.classList.toggle("blind", message.blind);
  Hooks.callAll("renderChatMessageHTML", message, html, { message: message.toObject(), alias, canDelete, whisperTo });
  return html;
}

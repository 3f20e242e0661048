/** The card that greets a new world. */
import type { CardMessage } from "../documents/chat-message.ts";
import { iconPath, SYSTEM_ID } from "../platform/system.ts";
import { label, type Label } from "../rules/label.ts";
import { postCard } from "../writer/cards/post.ts";

/** With the chat closed, Foundry shows a new message for only a few seconds. */
function openChat(): void {
  ui.sidebar?.expand?.();
  ui.chat?.activate?.();
}

export function postWelcome(): Promise<unknown> {
  openChat();
  return postCard(
    {
      kind: "welcome",
      deed: "welcome",
      heading: { text: label("UMBRAL.Welcome.Title") },
      img: iconPath("cave-entrance"),
    },
    { visibility: "public" },
  );
}

const OPEN_PACKS = ["weapons", "clothing", "gear", "traits", "powers"];

interface WelcomeView {
  title: Label;
  img: string;
  isGM: boolean;
  packs: string[];
}

export function welcomeView({ system: { heading, img } }: CardMessage): WelcomeView {
  const { isGM } = game.user;
  return { title: heading.text, img, isGM, packs: [...OPEN_PACKS, ...(isGM ? ["creatures"] : [])] };
}

export async function welcomeOnce(): Promise<void> {
  if (game.settings.get(SYSTEM_ID, "welcomed")) return;
  await postWelcome();
  await game.settings.set(SYSTEM_ID, "welcomed", true);
}

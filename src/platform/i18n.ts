import { label, type Label, Refusal } from "../rules/label.ts";

function word(value: Label | number): string {
  if (typeof value !== "number") return translate(value);
  return value.toLocaleString(game.i18n.lang, { useGrouping: false, maximumFractionDigits: 2 }).replace("-", "−");
}

/** Plain text, never HTML. Labels come from cards too, so an unknown key is shown as it is. */
export function translate(text: Label | undefined): string {
  if (!text || typeof text !== "object") return String(text ?? "");
  if (!game.i18n.has(String(text.key))) return String(text.key);
  if (!text.args) return game.i18n.localize(text.key);
  return game.i18n.format(
    text.key,
    Object.fromEntries(Object.entries(text.args).map(([name, value]) => [name, word(value)])),
  );
}

export function t(key: string, args?: Record<string, Label | number>): string {
  return translate(label(key, args));
}

export function listOf(texts: readonly Label[]): string {
  return new Intl.ListFormat(game.i18n.lang).format(texts.map(translate));
}

/** Notifications are HTML. */
export function notify(level: "info" | "warn" | "error", text: Label): void {
  ui.notifications?.[level](foundry.utils.escapeHTML(translate(text)), { console: false });
}

/** Runs a user's request. A refusal becomes a notification, and the result is then null. */
export async function explaining<T>(task: () => T | Promise<T>): Promise<T | null> {
  try {
    return await task();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify("error", error.reason);
    return null;
  }
}

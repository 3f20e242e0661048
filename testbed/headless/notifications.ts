import { i18n } from "../client/core/i18n.ts";
import { strict } from "../client/core/strict.ts";
import { escapeHTML } from "../client/core/utils.ts";
import type { Data } from "../common/objects.ts";
import { wordsOf } from "./words.ts";

export interface Notification {
  level: "info" | "success" | "warning" | "error";
  text: string;
}

interface Options {
  localize?: boolean;
  format?: Data;
  console?: boolean;
}

function textOf(message: string, { localize, format }: Options): string {
  if (!format) return wordsOf(localize ? i18n.localize(message) : message);
  const values = Object.entries(format).map(([name, value]) => [name, escapeHTML(value)]);
  return wordsOf(i18n.format(message, Object.fromEntries(values)));
}

/** A `ui.notifications` that hands over what it would have shown. */
export function recordingNotifications(record: (shown: Notification) => void): object {
  const ignore = (): void => undefined;
  const notify = (message: string | Error, level: Notification["level"] = "info", options: Options = {}): object => {
    const text = textOf(message instanceof Error ? message.message : message, options);
    record({ level, text });
    if (level === "error" && options.console !== false) console.error(text);
    return strict("Notification", { pct: 0, update: ignore, remove: ignore });
  };
  const at = (level: Notification["level"]) => (message: string | Error, options?: Options) =>
    notify(message, level, options);
  const levels = { info: at("info"), success: at("success"), warn: at("warning"), error: at("error") };
  return { notify, ...levels, remove: ignore, clear: ignore };
}

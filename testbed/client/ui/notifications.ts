import { game } from "../core/index.ts";
import { strict } from "../core/strict.ts";
import { byId, cleanHTML, h } from "./dom.ts";
import { translateIfKey } from "./strings.ts";

interface TextOptions {
  localize?: boolean;
  format?: Record<string, unknown>;
  escape?: boolean;
  clean?: boolean;
}

interface NotifyOptions extends TextOptions {
  permanent?: boolean;
  progress?: boolean;
  console?: boolean;
}

interface Notification {
  pct: number;
  update(change: TextOptions & { pct?: number; message?: string }): void;
  remove(): void;
}

const LIFETIME_MS = 5000;
const LOG_LEVELS = { info: "info", success: "info", warning: "warn", error: "error" } as const;

/** A message is HTML. Only the values passed in `format` are escaped. */
function toHTML(message: string, { localize, format, escape = true, clean = true }: TextOptions): string {
  let html = localize ? translateIfKey(message) : message;
  if (format) {
    const safe = (value: unknown): unknown => (escape ? h("p", {}, String(value)).innerHTML : value);
    html = game.i18n.format(
      message,
      Object.fromEntries(Object.entries(format).map(([key, value]) => [key, safe(value)])),
    );
  }
  return clean ? cleanHTML(html) : html;
}

function notify(
  message: string | Error,
  type: keyof typeof LOG_LEVELS = "info",
  options: NotifyOptions = {},
): Notification {
  const text = h("p");
  text.innerHTML = toHTML(message instanceof Error ? message.message : message, options);
  const bar = options.progress ? h("progress", { value: 0, max: 1 }) : undefined;
  const remove = (): void => element.remove();
  const element = h("li", { class: `notification ${type}`, onclick: remove }, text, bar);
  element.classList.toggle("permanent", options.permanent === true);
  byId("notifications").prepend(element);
  if (options.console !== false) console[LOG_LEVELS[type]](message instanceof Error ? message : text.textContent);
  if (!options.permanent && !bar) setTimeout(remove, LIFETIME_MS);
  const notification: Notification = {
    pct: 0,
    remove,
    update({ pct, message: update, ...textOptions }) {
      if (update !== undefined) text.innerHTML = toHTML(update, textOptions);
      if (!bar || pct === undefined) return;
      bar.value = notification.pct = pct;
      if (pct >= 1) setTimeout(remove, 500);
    },
  };
  return strict("Notification", notification);
}

export const notifications = {
  notify,
  info: (message: string, options?: NotifyOptions) => notify(message, "info", options),
  success: (message: string, options?: NotifyOptions) => notify(message, "success", options),
  warn: (message: string, options?: NotifyOptions) => notify(message, "warning", options),
  error: (message: string | Error, options?: NotifyOptions) => notify(message, "error", options),
  remove: (notification: Notification) => notification.remove(),
  clear: () => byId("notifications").replaceChildren(),
};

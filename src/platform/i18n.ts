import { type Form, formKey, isFeminine, label, type Label, Refusal } from "../rules/label.ts";
import { DAY, MINUTE } from "../rules/vocabulary.ts";
import { dateAt } from "./seasons.ts";

// Formatters are slow to make, and changing language reloads the page.
let numbers: Intl.NumberFormat | undefined;
let lists: Intl.ListFormat | undefined;

function word(value: Label | number, form: Form | undefined): string {
  if (typeof value !== "number") return translateAs(value, form);
  numbers ??= new Intl.NumberFormat(game.i18n.lang, { useGrouping: false, maximumFractionDigits: 2 });
  return numbers.format(value).replace("-", "−");
}

const lent = new Map<string, string>();

/** Lets a module's row word one of our keys, with a key of its own or with plain text. */
export function lendString(key: string, keyOrText: string): void {
  lent.set(key, keyOrText);
}

const typed = new Map<string, string>();

/** Words one of our keys with a user's text, which is never read as a key. A later call replaces an earlier one. */
export function lendText(key: string, text: string, feminine = ""): void {
  typed.set(key, text).set(formKey(key, "female"), feminine);
}

/** A module may lack a string, or be switched off while its cards remain. "deepCold" is then shown as "Deep cold". */
function standIn(key: string): string {
  const own = lent.get(key);
  if (own && game.i18n.has(own)) return game.i18n.localize(own);
  if (own && !/^[\w-]+(\.[\w-]+)+$/.test(own)) return own;
  if (key.startsWith("UMBRAL.StatusHelp.")) return "";
  const [, id] = /^UMBRAL\.(?:Status|Skill|Deed|HazardName|Field|Cause)\.([\w-]+)$/.exec(key) ?? [];
  if (!id) return key;
  return (
    id.charAt(0).toUpperCase() +
    id
      .slice(1)
      .replace(/-|(?=[A-Z])/g, " ")
      .toLowerCase()
  );
}

/** The key of the nearest form that the reader's own language has. Another language's would be worse than none. */
function keyFor(key: string, form: Form = "plain"): string {
  if (form === "plain") return key;
  const formed = formKey(key, form);
  if (game.i18n.has(formed, false) || lent.get(formed) || typed.get(formed)) return formed;
  if (form !== "femalePlural") return key;
  const plural = keyFor(key, "plural");
  return plural === key ? keyFor(key, "female") : plural;
}

/** Translates in one form throughout, whatever the labels within were marked with. */
export function translateAs(text: Label | undefined, given: Form | undefined): string {
  if (!text || typeof text !== "object") return String(text ?? "");
  const form = given ?? (isFeminine(text) ? "female" : undefined);
  const key = keyFor(String(text.key), form);
  if (!game.i18n.has(key)) return typed.get(key) ?? standIn(key);
  if (!text.args) return game.i18n.localize(key);
  return game.i18n.format(
    key,
    Object.fromEntries(Object.entries(text.args).map(([name, value]) => [name, word(value, form)])),
  );
}

/** Plain text, never HTML. Labels come from cards too, so an unknown key is no error. */
export function translate(text: Label | undefined): string {
  return translateAs(text, undefined);
}

export function t(key: string, args?: Record<string, Label | number>): string {
  return translate(label(key, args));
}

export function listOf(texts: readonly Label[]): string {
  lists ??= new Intl.ListFormat(game.i18n.lang);
  return lists.format(texts.map(translate));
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

/** A span of world time in its two largest units. */
export function durationText(seconds: number): string {
  const minutes = Math.max(1, Math.ceil(seconds / MINUTE));
  const parts = {
    day: Math.floor((minutes * MINUTE) / DAY),
    hour: Math.floor(minutes / 60) % 24,
    minute: minutes % 60,
  };
  const inUnit = ([unit, count]: [string, number]): string =>
    count.toLocaleString(game.i18n.lang, { style: "unit", unit, unitDisplay: unit === "day" ? "long" : "short" });
  return Object.entries(parts)
    .filter(([, count]) => count)
    .slice(0, 2)
    .map(inUnit)
    .join(" ");
}

/** A `Date` stands alone, and a `When` goes inside a sentence. */
export function dateText(time: number, style: "Date" | "When" = "Date"): string {
  const { hour, minute } = game.time.calendar.timeToComponents(time);
  const { year, season, day } = dateAt(time);
  const clock = `${hour}:${String(minute).padStart(2, "0")}`;
  const name = label(`UMBRAL.Season${style === "When" ? "Within" : ""}.${season}`);
  return t(`UMBRAL.Calendar.${style}${year ? "InYear" : ""}`, { season: name, year, day, clock });
}

/**
 * Items from our packs, in this reader's language, whichever language's pack they came from. Nothing stored changes, and
 * a text that somebody has edited is shown as they left it. tools/packs/strings.ts adds the strings at build time.
 */
import { fingerprint } from "../rules/fingerprint.ts";

interface Worded {
  name: string;
  system: object;
}

/** These keys are in no source file, so they have a root of their own. */
function packString(key: string): string | undefined {
  return game.i18n.has(`UMBRAL_PACKS.${key}`) ? game.i18n.localize(`UMBRAL_PACKS.${key}`) : undefined;
}

function reworded(slug: unknown, text: string): string {
  const known = typeof slug === "string" && slug && packString(`Items.${slug}.prints`);
  if (!known) return text;
  const print = fingerprint(text);
  const versions = known.split(" ").find((group) => group.split("-").includes(print));
  return (versions && packString(`Items.${slug}.${versions}`)) || text;
}

/** Every roll reads every item of its actors. Changing language reloads the page, so an answer stays good. */
const answers = new Map<string, string>();

function shownText({ system }: Worded, text: string): string {
  const slug = "slug" in system && system.slug;
  const key = `${String(slug)} ${text}`;
  const shown = answers.get(key) ?? reworded(slug, text);
  if (game.ready) answers.set(key, shown);
  return shown;
}

export function shownItemName(item: Worded): string {
  return shownText(item, item.name);
}

/** HTML, yet to be enriched. */
export function shownDescription(item: Worded): string {
  return "description" in item.system ? shownText(item, String(item.system.description)) : "";
}

/** The words that an item's state carries to sheets, dialogs and cards. */
export function shownWordsOf(item: Worded): { name: string; taboo?: string } {
  const { system } = item;
  return { name: shownItemName(item), ...("taboo" in system && { taboo: shownText(item, String(system.taboo)) }) };
}

/**
 * A card holds an item's name as its author read it, and may outlive the item. `owners` are those on the card: if one has
 * an item that this reader already knows by that name, such as a home-made one, the name stays.
 */
export function shownNameOnCard(text: string, owners: () => (Actor.Implementation | undefined)[]): string {
  const shown = reworded(packString(`Slugs.${fingerprint(text)}`), text);
  const stays = shown === text || owners().some((owner) => owner?.items.some((item) => shownItemName(item) === text));
  return stays ? text : shown;
}

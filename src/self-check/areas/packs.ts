import { isItem } from "../../platform/actors.ts";
import { type Checks, ensure, ensureSame } from "../check.ts";
import { posted, QUIETLY } from "../scratch.ts";

type Entry = foundry.abstract.Document.Any;

/** Every entry of every pack in the manifest. Core drops an invalid entry, which the count then gives away. */
async function allEntries(): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const { name } of game.system.packs) {
    const pack = game.packs.get(`${game.system.id}.${name}`);
    ensure(pack, `${name} is missing`);
    const documents = await pack.getDocuments();
    ensure(documents.length, `${name} is empty`);
    ensureSame(`entries of ${name}`, documents.length, (await pack.getIndex()).size);
    entries.push(...documents);
  }
  return entries;
}

/** Not `decode()`, which can stall while the tab is in the background. */
export function loads(src: string): Promise<boolean> {
  return new Promise((resolve) => {
    Object.assign(new Image(), { onload: () => resolve(true), onerror: () => resolve(false), src });
  });
}

export const packs: Checks = {
  async "every entry loads, with its icon"() {
    const images = (await allEntries()).map((entry): unknown => foundry.utils.getProperty(entry, "img"));
    const icons = new Set(images.flatMap((img) => (img && typeof img === "string" ? [img] : [])));
    ensure(icons.size, "no entry has an icon");
    const missing = await Promise.all([...icons].map(async (icon) => ((await loads(icon)) ? [] : [icon])));
    ensureSame("missing icons", missing.flat(), []);
  },

  async "a weapon from a pack can be owned and rolled"(scratch) {
    const original = (await allEntries()).find(
      (entry) =>
        foundry.utils.getProperty(entry, "type") === "weapon" && !foundry.utils.getProperty(entry, "system.people"),
    );
    ensure(isItem(original), "no pack has a weapon");
    const weapon = await scratch.item(await scratch.being(), original.toObject());
    const card = await posted(weapon.rollAttack(QUIETLY));
    ensureSame("the card's item", card.system.item, weapon.id);
  },
};

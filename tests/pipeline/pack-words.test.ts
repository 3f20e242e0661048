// Pack items that nobody has reworded are read in each reader's language.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { PACKS } from "../../packs/index.ts";
import { packStrings } from "../../tools/packs/strings.ts";
import { createCharacter, createCreature, openCamp, packedItem } from "./support/index.ts";
import { headlessSystem } from "./support/system.ts";

// This table reads the language files from the source, so a module brings what the build would add to them.
const folder = mkdtempSync(join(tmpdir(), "umbral-pack-words-"));
const languages = (["en", "es"] as const).map((lang) => {
  writeFileSync(join(folder, `${lang}.json`), JSON.stringify(packStrings(PACKS, lang)));
  return { lang, name: lang, path: `${lang}.json` };
});
writeFileSync(
  join(folder, "module.json"),
  JSON.stringify({ id: "pack-words", title: "Words", version: "1", languages }),
);
afterAll(() => rmSync(folder, { recursive: true }));

async function openBoth(items: (string | object)[] = []) {
  const camp = await openCamp({ items }, { modules: [folder] });
  return { ...camp, player: await camp.table.join("Player 1", { lang: "es" }) };
}

function itemsIn(lang: string) {
  const { manifest, packs } = headlessSystem();
  return manifest.packs
    .filter(({ name }) => name.endsWith(`-${lang}`))
    .flatMap(({ name, type }) => (type === "Item" ? packs[name] : packs[name].flatMap(({ items = [] }) => items)));
}

test("every item of every pack and packed actor reads as its reader's own pack has it", async () => {
  const { gm, player } = await openBoth();
  for (const reader of [gm, player]) {
    const { shownDescription, shownWordsOf } = await reader.import("platform/pack-words.ts");
    const own = itemsIn(reader.lang).map(({ name, system }) => [name, system.taboo, system.description]);
    expect(own.length).toBeGreaterThan(100);
    for (const lang of ["en", "es"])
      expect(
        itemsIn(lang).map((item) => [shownWordsOf(item).name, shownWordsOf(item).taboo, shownDescription(item)]),
      ).toEqual(own);
  }
});

test("a new name, an edited description and a home-made namesake are left as they are", async () => {
  const [rope, cuerda] = [packedItem("rope"), packedItem("rope", "es")];
  const edited = { ...rope, system: { ...rope.system, description: "<p>Frayed.</p>" } };
  const { player, aila } = await openBoth([{ ...rope, name: "Old Knotty" }, edited, { name: rope.name, type: "gear" }]);
  const { shownDescription, shownItemName } = await player.import("platform/pack-words.ts");
  expect(player.own(aila).items.map((item) => [item.name, shownItemName(item), shownDescription(item)])).toEqual([
    ["Old Knotty", "Old Knotty", cuerda.system.description],
    [rope.name, cuerda.name, "<p>Frayed.</p>"],
    [rope.name, rope.name, ""],
  ]);
});

test("one entry from both languages' packs makes one stack", async () => {
  const { gm, aila, settled } = await openBoth(["rope"]);
  const other = await createCharacter(gm, "Orok", { items: [packedItem("rope", "es")] });
  const { dropItem } = await gm.import("dialogs/handover-dialog.ts");
  await settled(dropItem(other.items.contents[0], aila));
  expect(aila.items.map(({ system }) => system.quantity)).toEqual([2]);
});

test("a card names a weapon in each reader's language, even once the weapon is gone", async () => {
  const { gm, player, aila, settled } = await openBoth(["stone-axe"]);
  const wolf = await settled(createCreature(gm, "Wolf"));
  const [axe] = aila.items.contents;
  const card = await settled(player.own(axe).use({ dialog: false, target: player.own(wolf) }));
  await settled(axe.delete());
  for (const reader of [gm, player]) {
    const { words } = await reader.read(card);
    expect(words).toContain(packedItem("stone-axe", reader.lang).name);
    expect(words).toContain("Wolf");
  }
});

test("a Spanish player's dose helps a friend, though the English GM checks its card", async () => {
  const dose = itemsIn("en").find(({ system }) => system.use === "antidote");
  const { gm, player, aila, settled } = await openBoth([dose]);
  const orok = await settled(createCharacter(gm, "Orok", { owner: "Player 2" }));
  await settled(orok.toggleStatusEffect("poisoned"));
  const [item] = aila.items.contents;
  const card = await settled(player.own(item).use({ dialog: false, target: player.own(orok) }));
  expect(player.notifications).toEqual([]);
  expect(orok.statuses.has("poisoned")).toBe(false);
  expect(item.system.quantity).toBe(dose.system.quantity - 1);
  expect((await gm.read(card)).words).not.toContain(packedItem(dose.system.slug, "es").name);
});

test("dialogs and sheets are given the reader's name for an item, and its stored name stays", async () => {
  const { player, aila } = await openBoth(["stone-axe"]);
  const { itemRows } = await player.import("sheets/item-list.ts");
  expect(itemRows(player.own(aila), "weapon").map(({ name }) => name)).toEqual([packedItem("stone-axe", "es").name]);
  expect(player.own(aila).items.contents[0].name).toBe("Stone axe");
});

import path from "node:path";
import { expect, test } from "vitest";
import { weapons } from "../../packs/weapons.ts";
import { compilePacks } from "../../tools/packs/compile.ts";
import { packDocuments } from "../../tools/packs/documents.ts";
import { packListing } from "../../tools/packs/listing.ts";
import { scratch } from "./support/scratch.ts";
import { unpack } from "./support/unpack.ts";

const text = (en, es = en) => ({ en, es });
const club = weapons.entries.find(({ slug }) => slug === "club");
const raider = (slug) => ({
  slug,
  type: "character",
  icon: "caveman",
  name: text("Raider", "Saqueador"),
  description: text("Age < 30 & angry"),
  system: { age: 29 },
  items: [club],
});
const foes = {
  name: "foes",
  label: text("Foes"),
  type: "Actor",
  gmOnly: true,
  entries: [raider("one"), raider("two")],
};
const guide = (content) => ({
  name: "guide",
  label: text("Guide"),
  type: "JournalEntry",
  entries: [
    { slug: "start", name: text("Start"), pages: [{ slug: "arms", name: text("Arms"), content: text(content) }] },
  ],
});

test("actors keep their translated items through LevelDB, even when two carry the same one", async () => {
  const out = scratch();
  await compilePacks([foes], out);
  const actors = await unpack(path.join(out, "packs/foes-es"));
  expect(actors).toHaveLength(2);
  for (const actor of actors) {
    expect(actor).toMatchObject({
      name: "Saqueador",
      system: { age: 29, biography: "<p>Age &lt; 30 &amp; angry</p>" },
    });
    expect(actor.items).toMatchObject([{ name: "Maza", _stats: { coreVersion: "13.351" } }]);
    expect(actor.items[0]._key).toBe(`!actors.items!${actor._id}.${actor.items[0]._id}`);
  }
});

test("a tribe keeps its stores and gear, and its token is linked", () => {
  const stores = { food: 12, water: null };
  const entries = [{ ...raider("band"), type: "tribe", system: { stores } }];
  expect(packDocuments({ ...foes, entries }, "en", [])).toMatchObject([
    { type: "tribe", system: { stores }, prototypeToken: { actorLink: true }, items: [{ name: "Club" }] },
  ]);
});

test("a journal page links to the entry in its own language", async () => {
  const out = scratch();
  await compilePacks([guide("@Entry[weapons.club]"), weapons], out);
  const [{ pages }] = await unpack(path.join(out, "packs/guide-es"));
  const maza = (await unpack(path.join(out, "packs/weapons-es"))).find(({ name }) => name === "Maza");
  expect(pages[0].text.content).toBe(`<p>@UUID[Compendium.umbral-2d6.weapons-es.Item.${maza._id}]</p>`);
});

test("a GM-only pack is closed to players and open to GMs", () => {
  const [secret, open] = packListing([foes, weapons]);
  expect(secret.ownership).toEqual({ PLAYER: "NONE", ASSISTANT: "OWNER" });
  expect(open.ownership).toEqual({ PLAYER: "OBSERVER", ASSISTANT: "OWNER" });
});

test("a dead link or a repeated slug fails the build", () => {
  expect(() => packDocuments(guide("@Entry[weapons.sword]"), "en", [weapons])).toThrow("@Entry[weapons.sword]");
  expect(() => packDocuments({ ...weapons, entries: [club, club] }, "en", [])).toThrow('"club" twice');
});

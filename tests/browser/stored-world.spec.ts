// Data that outlives a release: whole worlds, and exported actors.
// After adding a migration, run this file once with RECORD_WORLD=1, and commit the new fixtures beside the old.
import { mkdirSync } from "node:fs";
import { FORMAT_VERSION } from "../../src/data/migrations.ts";
import { ITEMS, playWorld } from "../fixtures/play-world.ts";
import { keepWorld, storedFormats, unpackWorld } from "../fixtures/stored-worlds.ts";
import { expectStatuses } from "./support/combat.ts";
import { notifications, onFoundry } from "./support/core.ts";
import { expect, test } from "./support/fixtures.ts";
import { DAY } from "./support/time.ts";
import { card, cardButton, createCharacter, expectPool, openSheet, readPool } from "./support/world.ts";

const ONE_ROUND = 6;
const NAMES_THE_FIELD = /people: martian is not a valid choice/;
const GARBLED = /UMBRAL\.|TYPES\.|undefined|NaN|\[object/;

async function expectSheetOpens(page, uuid: string) {
  const sheet = await openSheet(page, uuid);
  await expect(sheet.locator("[name=name]")).toHaveValue(await page.evaluate((uuid) => fromUuidSync(uuid).name, uuid));
  await expect(sheet).not.toContainText(GARBLED);
  await sheet.evaluate(({ id }) => void foundry.applications.instances.get(id).close({ animate: false }));
  await expect(sheet).toHaveCount(0);
}

const testOnDisk = (format?: number) =>
  test.extend({
    worldFolder: async ({ generation }, use, testInfo) => {
      const folder = testInfo.outputPath("world");
      mkdirSync(folder, { recursive: true });
      if (format) unpackWorld(format, generation, folder);
      await use(folder);
    },
  });

test.skip(onFoundry, "The fixtures are in the testbed's own storage format.");

if (process.env.RECORD_WORLD)
  testOnDisk()("record a world of this format", async ({ table, generation, worldFolder }) => {
    await playWorld(await table.join());
    expect(table.problems).toEqual([]);
    keepWorld(FORMAT_VERSION, generation, worldFolder);
  });

// The present format is always listed, so that a new one fails here until it has its fixture.
for (const format of new Set([...storedFormats(), FORMAT_VERSION]))
  testOnDisk(format)(`a world stored in format ${format} opens and plays on`, async ({ table }) => {
    const gm = await table.join();
    await gm.waitForFunction((now) => game.settings.get("umbral-2d6", "formatVersion") === now, FORMAT_VERSION);
    const { aila, orok, wolf, documents, cards, ...world } = await gm.evaluate(() => {
      const wolf = game.scenes.active.tokens.getName("Wolf").actor;
      const documents = [...game.actors, wolf, ...game.items, ...game.actors.getName("Aila").items];
      for (const document of [...documents, ...game.messages, game.combat]) document.validate({ strict: true });
      return {
        aila: game.actors.getName("Aila").uuid,
        orok: game.actors.getName("Orok").uuid,
        wolf: wolf.uuid,
        documents: documents.map(({ uuid, type, parent, system }) => ({
          uuid,
          type,
          owned: parent instanceof Actor,
          format: system.formatVersion,
        })),
        cards: game.messages.filter(({ type }) => type === "card").map(({ id, system }) => ({ id, deed: system.deed })),
        settings: ["catastrophe", "revealFoes"].map((key) => game.settings.get("umbral-2d6", key)),
        time: game.time.worldTime,
        turn: [game.combat.round, game.combat.combatant.name],
        tracking: game.actors.getName("Aila").system.skills.tracking.value,
        food: game.actors.getName("Clan").system.stores.food,
      };
    });
    // In format 1 a fire had no place, and so no keeper and no warmth for the wolf beside it.
    const fireside = format > 1 ? ["warmed", "fireKeeper"] : ["warmed"];
    const cardOf = (deed: string) => cards.find((card) => card.deed === deed).id;

    await test.step("every document is there, valid and current", async () => {
      expect(world).toEqual({
        settings: ["all", true],
        time: DAY + ONE_ROUND,
        turn: [2, "Aila"],
        tracking: 2,
        food: 7,
      });
      expect(documents.map(({ format }) => format)).toEqual(Array(format > 1 ? 23 : 15).fill(FORMAT_VERSION));
      await expectStatuses(gm, aila, "poisoned", "prone", ...fireside);
      await expectStatuses(gm, wolf, "blinded", ...(format > 1 ? ["warmed"] : []));
    });

    await test.step("sheets and cards are drawn", async () => {
      for (const { uuid } of documents.filter(({ owned }) => !owned)) await expectSheetOpens(gm, uuid);
      expect(new Set(cards.map(({ deed }) => deed)).size).toBeGreaterThanOrEqual(15);
      for (const { id, deed } of cards) {
        await expect(card(gm, id).locator(".umbral-title"), deed).not.toBeEmpty();
        await expect(card(gm, id), deed).not.toContainText(GARBLED);
      }
    });

    await test.step("a family, its chronicle and its party are as they were", async (step) => {
      step.skip(format < 2, "Format 1 had none.");
      const family = () =>
        gm.evaluate(() => {
          const [pim, oren, ford] = ["Pim", "Oren", "Ford"].map((name) => game.actors.getName(name));
          return {
            parents: pim && [pim.system.family.mother, pim.system.family.father].map((uuid) => fromUuidSync(uuid).name),
            oren: [fromUuidSync(oren.system.family.spouse).name, oren.system.prestige, oren.system.honours.length],
            chronicle: ford.system.milestones.map(({ kind }) => kind).join(),
            away: game.actors.find(({ system }) => system.partyOf === ford.uuid).system.members.length,
          };
        });
      const rest = { oren: ["Nara", 10, 1], away: 1 };
      expect(await family()).toEqual({
        ...rest,
        parents: ["Nara", "Oren"],
        chronicle: "marriage,death,kill,note,birth",
      });
      await cardButton(gm, cardOf("childbirth"), "undo").click();
      await expect.poll(family).toEqual({ ...rest, parents: undefined, chronicle: "marriage,death,kill,note" });
    });

    await test.step("old cards still undo, apply and take answers", async () => {
      expect([await readPool(gm, wolf), await readPool(gm, orok)]).toEqual([20, 21]);
      await cardButton(gm, cardOf("attack"), "undo").click();
      await expectPool(gm, wolf, 24);
      await cardButton(gm, cardOf("damage"), "undo").click();
      await expectPool(gm, orok, 24);
      await cardButton(gm, cardOf("damage"), "apply").click();
      await expectPool(gm, orok, 21);
      await cardButton(gm, cardOf("afflict"), "undo").click();
      await expectStatuses(gm, aila, "prone", ...fireside);
      await cardButton(gm, cardOf("request"), "answer").click({ modifiers: ["Shift"] });
      await expect(card(gm, cardOf("request")).locator("[data-outcome]")).toHaveCount(2);
    });
  });

/** Imports an actor's JSON as a new actor, or over `onto` as Import Data does. Gives its UUID, or the error's message. */
const importActor = (page, data: object, onto?: string): Promise<{ uuid?: string; error?: string }> =>
  page.evaluate(
    async ({ json, onto }) => {
      const { _id, ...data } = JSON.parse(json);
      try {
        if (!onto) return { uuid: (await Actor.implementation.create(data))?.uuid };
        const { ownership, _stats, _id, items, effects, ...whole } = new Actor.implementation(data).toObject();
        const actor = fromUuidSync(onto);
        // Foundry replaces these in the same update, which the testbed does not model.
        for (const [type, sources] of Object.entries({ Item: items, ActiveEffect: effects })) {
          await actor.deleteEmbeddedDocuments(
            type,
            actor[type === "Item" ? "items" : "effects"].map(({ id }) => id),
          );
          await actor.createEmbeddedDocuments(type, sources, { keepId: true });
        }
        await actor.update(whole, { diff: false, recursive: false });
        return { uuid: onto };
      } catch (error) {
        return { error: error.message };
      }
    },
    { json: JSON.stringify(data), onto },
  );

test("an exported actor imports whole, and a damaged one safely or not at all", async ({ table }) => {
  const gm = await table.join();
  table.allowErrors(NAMES_THE_FIELD);
  const exportOf = (uuid: string) =>
    gm.evaluate((uuid) => JSON.parse(JSON.stringify(fromUuidSync(uuid).toObject())), uuid);
  const strong = { "system.characteristics.constitution.value": 17, "system.stamina.max": 30 };
  const items = ITEMS.map((item) => ({ ...item, img: "systems/umbral-2d6/icons/stone-spear.svg" }));
  const aila = await createCharacter(gm, "Aila", { items, "system.biography": "<p>Ñandú</p>", ...strong });
  await gm.evaluate(async (uuid) => {
    await fromUuidSync(uuid).applyDamage(3);
    await game.time.advance(30);
    await fromUuidSync(uuid).addCondition("sick", { severity: 2 });
  }, aila);
  const exported = await exportOf(aila);
  const ways = {
    "as a new actor": undefined,
    "over another": await createCharacter(gm, "Blank", { items: [{ name: "Old", type: "gear" }] }),
  };

  for (const [way, onto] of Object.entries(ways)) {
    await test.step(`whole, ${way}, but for this world's receipts and time`, async () => {
      const essence = ({ name, img, system, prototypeToken, items, effects }) => ({
        ...{ name, img, system, prototypeToken },
        embedded: [...items, ...effects].map(({ _stats, ...rest }) => rest),
      });
      const { uuid, error } = await importActor(gm, exported, onto);
      expect(error).toBeUndefined();
      const imported = await exportOf(uuid);
      const { ledger } = imported.system;
      const texts = ({ steps, seen }) => [...Object.values(steps), ...Object.values(seen)].filter(Boolean);
      expect(texts(exported.system.ledger)).not.toEqual([]);
      expect([texts(ledger), ledger.receipts, ledger.closedAt]).toEqual([[], [], 0]);
      const system = { ...exported.system, ledger, livedUntil: 30 };
      expect.soft(essence(imported)).toEqual(essence({ ...exported, system }));
      await expectStatuses(gm, uuid, "sick");
      await expectSheetOpens(gm, uuid);
    });

    await test.step(`partial or damaged, ${way}`, async () => {
      const [sickness] = exported.effects;
      const withCauses = (causes) => ({
        effects: [{ ...sickness, flags: { "umbral-2d6": { status: "sick", causes } } }],
      });
      const mendable = [
        {},
        { system: { stamina: { max: 12 }, skills: { tracking: { value: 99 } }, ledger: { receipts: [{}] } } },
        {
          items: [{ name: "Bent", type: "weapon", system: { damage: "2d" } }],
          ...withCauses([null, 7, { id: "a", severity: "x" }]),
        },
      ];
      for (const data of mendable) {
        const { uuid, error } = await importActor(gm, { name: "Torn", type: "character", ...data }, onto);
        expect(error).toBeUndefined();
        await expectSheetOpens(gm, uuid);
        const { stamina, skills } = (await exportOf(uuid)).system;
        expect.soft(stamina.value, JSON.stringify(data)).toBe(stamina.max);
        expect(skills.tracking.value).toBeLessThanOrEqual(5);
        await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).applyDamage(1)), uuid);
        expect(await readPool(gm, uuid)).toBe(stamina.value - 1);
      }
      const everyone = () => gm.evaluate(() => game.actors.map((actor) => actor.toObject()));
      const before = await everyone();
      const { error } = await importActor(gm, { ...exported, system: { people: "martian" } }, onto);
      if (onto) expect(error).toMatch(NAMES_THE_FIELD);
      else await expect(notifications(gm, "error")).toContainText(NAMES_THE_FIELD);
      expect(await everyone()).toEqual(before);
    });
  }
});

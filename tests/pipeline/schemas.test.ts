// Data that anybody may have written: what is malformed is left out, and the rest plays on.
import { describe, expect, test } from "vitest";
import { storedWorlds } from "../fixtures/stored-worlds.ts";
import { createCharacter, GENERATIONS, openTable, storedWorld } from "./support/index.ts";

const plain = (value) => JSON.parse(JSON.stringify(value));
const MALFORMED = [
  ...[-1, 1.5, 2_000_001, "3", "abc", null, undefined].map((amount) => ({ kind: "damage", amount })),
  { kind: "damage", amount: 1, locations: ["head", "tail"] },
  { kind: "damage", amount: 1, locations: "head" },
  { kind: "lose", pool: "age", amount: 1 },
  { kind: "gain", status: "prone", cause: { turns: "2" } },
  { kind: "break", item: "a", name: "Club", broken: 1 },
  { kind: "wish" },
  null,
  [],
];
const UNREGISTERED = ["frostbitten", "toString"].map((status) => ({ kind: "gain", status }));
const HURT = { kind: "damage", amount: 2 };

describe.each(GENERATIONS)("on Foundry %i", (generation) => {
  async function camp() {
    const table = await openTable({ generation });
    const gm = await table.join();
    const aila = await createCharacter(gm, "Aila");
    await table.settle();
    const post = (system) => gm.CONFIG.ChatMessage.documentClass.create({ type: "card", system });
    const entry = (changes) => ({ id: "result", actor: aila.uuid, name: "Aila", changes });
    return { table, gm, aila, post, entry };
  }

  test.each(storedWorlds())("nothing is left out of a world that was played in format %s", async (format) => {
    const { game } = await (await openTable({ generation, world: storedWorld(format, generation) })).join();
    const cards = game.messages.filter(({ type }) => type === "card");
    expect(cards.length).toBeGreaterThan(15);
    for (const { system } of cards) expect(plain(system.toObject(false))).toEqual(plain(system.toObject()));
    for (const { system, effects } of game.actors) {
      expect(plain(system.storedLedger.oldReceipts)).toEqual(plain(system.ledger.receipts));
      for (const { causes, flags } of effects) expect(plain(causes)).toEqual(plain(flags["umbral-2d6"].causes));
    }
  });

  test("a card drops its malformed parts, and keeps but ignores a status that nobody has registered", async () => {
    const { gm, aila, post, entry } = await camp();
    const card = await post({
      heading: { text: 7 },
      entries: [{ id: "bad" }, entry([...MALFORMED, ...UNREGISTERED, HURT])],
      notes: [{ text: { args: {} } }, { text: "A rock falls." }],
      offers: [{ deed: 4 }],
      asks: [{ actor: aila.uuid, name: "Aila", spec: { ud: "seven" } }],
      targets: [{}],
      span: { seconds: -1, doing: "rest", actors: [], without: { food: [], water: [], sleep: [] } },
      scaling: "-4",
    });
    const { heading, entries, notes, offers, asks, targets, span, scaling } = card.system;
    expect(plain({ heading, entries, notes, offers, asks, targets, span, scaling })).toEqual({
      ...{ heading: { text: "" }, offers: [], asks: [], targets: [], span: {}, scaling: "" },
      entries: [entry([...UNREGISTERED, HURT])],
      notes: [{ text: "A rock falls." }],
    });
    expect((await gm.read(card)).words).toContain("A rock falls.");
    expect(await card.applyChanges()).toBe(true);
    expect([aila.system.stamina.value, aila.effects.size]).toEqual([22, 0]);
  });

  test("what a preApply listener hands back is read as strictly as a card", async () => {
    const { gm, aila, post, entry } = await camp();
    gm.Hooks.on("umbral-2d6.preApply", (_actor, changes) => {
      changes[0].amount = 5;
      changes.push(...MALFORMED, ...UNREGISTERED, { kind: "damage", amount: NaN });
    });
    await (await post({ entries: [entry([HURT])] })).applyChanges();
    expect([aila.system.stamina.value, aila.effects.size]).toEqual([19, 0]);
  });

  test("an actor outlives a damaged receipt, a damaged cause and a skill whose module is off", async () => {
    const { table, gm, aila } = await camp();
    await aila.update({ "system.skills.sailing.value": 2, "system.ledger.receipts": [{ card: 4 }] });
    const sound = { id: "a", source: "manual", since: 0 };
    const flags = { "umbral-2d6": { status: "prone", causes: [null, { ...sound, level: "high" }, sound] } };
    const [effect] = await aila.createEmbeddedDocuments("ActiveEffect", [{ name: "Prone", flags }]);
    expect(plain(effect.causes)).toEqual([sound]);
    await aila.applyDamage(3);
    await table.reload(gm);
    const { skills, stamina, storedLedger } = gm.own(aila).system;
    expect([skills.sailing.value, skills.dodge.value, stamina.value]).toEqual([2, 0, 21]);
    expect([storedLedger.oldReceipts.length, storedLedger.steps.length]).toEqual([0, 1]);
  });
});

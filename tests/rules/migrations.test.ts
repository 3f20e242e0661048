import { describe, expect, test } from "vitest";
import { FORMAT_VERSION, migrate } from "../../src/data/migrations.ts";
import { GENERATIONS, openTable, storedWorld } from "../pipeline/support/index.ts";

const MEANINGS = { sick: "phased", exposed: "ignites", pregnant: "overdue", sleepwalking: "outOfBed" };
const STATUSES = Object.keys(MEANINGS);
const cause = (key: string) => ({ id: "old", source: "manual", since: 86400, [key]: true });
const plain = (value) => JSON.parse(JSON.stringify(value));

const oldReceipt = (actor: string) => ({
  ...{ card: "gone", entry: "result", actor, posted: 1, by: "", help: false },
  patch: { fields: [], items: [], causes: STATUSES.map((status) => ({ status, from: null, to: cause("marked") })) },
});
const oldEffects = () =>
  STATUSES.map((status) => ({
    _id: `umb${status}`.padEnd(16, "0"),
    name: status,
    statuses: [status],
    flags: { "umbral-2d6": { status, causes: [cause("marked")] } },
  }));
const oldChanges = () => STATUSES.map((status) => ({ kind: "gain", status, cause: { marked: true } }));
const oldTimeCard = () => ({
  formatVersion: 1,
  deed: "time",
  params: { seconds: 60, askedBy: "rest" },
  entries: [{ id: "result", actor: "Actor.a", changes: oldChanges(), chronicle: { happenings: [], unresolved: [] } }],
});

describe("the steps", () => {
  test.each(["actor", "item", "card", "effect"])("add nothing to a partial update of an %s", (kind) => {
    for (const update of [{}, { spent: true }, { ledger: { closedAt: 3 } }, { entries: [null, 7] }])
      expect(migrate(kind, structuredClone(update))).toEqual(update);
  });

  test.each([
    ["actor", { formatVersion: 1, ledger: { receipts: [oldReceipt("Actor.a")] } }],
    ["card", oldTimeCard()],
    ["effect", { status: "sick", causes: [cause("marked")] }],
  ])("change an old %s once, and a newer one never", (kind, old) => {
    const once = migrate(kind, structuredClone(old));
    expect(once).not.toEqual(old);
    expect(migrate(kind, structuredClone(once))).toEqual(once);
    const newer = { ...old, formatVersion: FORMAT_VERSION + 1 };
    expect(migrate(kind, structuredClone(newer))).toEqual(newer);
  });

  test("give a card its kind, and passing time its summary", () => {
    expect(migrate("card", { deed: "welcome" })).toEqual({ deed: "welcome", kind: "welcome" });
    const { kind, summary, entries } = migrate("card", oldTimeCard());
    const chronicles = [{ actor: "Actor.a", happenings: [], unresolved: [] }];
    expect({ kind, summary }).toEqual({ kind: "time", summary: { seconds: 60, askedBy: "rest", chronicles } });
    expect(entries[0]).not.toHaveProperty("chronicle");
  });
});

describe.each(GENERATIONS)("on Foundry %i", (generation) => {
  /** The format 1 world, with every meaning of `marked` wherever a cause is stored. */
  function markedWorld() {
    const world = JSON.parse(storedWorld(1, generation));
    const { Actor, Scene, ChatMessage } = world.documents;
    const { delta } = Scene.flatMap(({ tokens }) => tokens).find(({ name }) => name === "Wolf");
    for (const bearer of [Actor.find(({ name }) => name === "Orok"), delta]) {
      bearer.effects.push(...oldEffects());
      bearer.system.ledger.receipts.push(oldReceipt("Actor.a"));
    }
    ChatMessage.find(({ system }) => system.deed === "afflict").system.entries[0].changes = oldChanges();
    return world;
  }

  test("a renamed field keeps its value through the model, in an import and in an update", async () => {
    const gm = await (await openTable({ generation })).join();
    const { MIGRATIONS, rename } = await gm.import("data/migrations.ts");
    MIGRATIONS.push({ actor: (system) => rename(system, "renown", "prestige") });
    const system = { formatVersion: 1, renown: 7 };
    const actor = await gm.Actor.implementation.create({ name: "Aila", type: "character", system });
    expect(plain(actor.toObject().system)).toMatchObject({ formatVersion: FORMAT_VERSION, prestige: 7 });
    await actor.update({ "system.renown": 9 });
    expect(actor.system.prestige).toBe(9);
  });

  test("each meaning of `marked` is read before any GM has saved the world", async () => {
    const table = await openTable({ generation, world: JSON.stringify(markedWorld()) });
    const { game } = await table.join("Player 2");
    const named = Object.values(MEANINGS);
    for (const actor of [game.actors.getName("Orok"), game.scenes.active.tokens.getName("Wolf").actor]) {
      const causes = oldEffects().flatMap(({ _id }) => actor.effects.get(_id).causes);
      expect(plain(causes)).toEqual(named.map(cause));
      const { patch } = actor.system.ledger.receipts.at(-1);
      expect(plain(patch.causes.map(({ to }) => to))).toEqual(named.map(cause));
    }
    const [{ changes }] = game.messages.find(({ system }) => system.deed === "afflict").system.entries;
    expect(plain(changes.map(({ cause }) => cause))).toEqual(named.map((key) => ({ [key]: true })));
  });

  test("the GM's client saves the world, and an unlinked token goes on following its base actor", async () => {
    const before = markedWorld();
    const table = await openTable({ generation, world: JSON.stringify(before) });
    await table.join();
    const { documents, settings } = plain(table.world);
    const { Actor, Item, Scene } = documents;
    expect(settings["umbral-2d6.formatVersion"]).toBe(FORMAT_VERSION);
    expect(JSON.stringify([Actor, Scene])).not.toContain("marked");
    const saved = [...Actor, ...Item, ...Actor.flatMap(({ items }) => items)];
    expect(saved.map(({ system }) => system.formatVersion)).toEqual(Array(14).fill(FORMAT_VERSION));
    const { delta } = Scene.flatMap(({ tokens }) => tokens).find(({ name }) => name === "Wolf");
    expect(Object.keys(delta.system).sort()).toEqual(["ledger", "stamina"]);
    expect(delta.system.stamina).toEqual({ value: 20 });
    const receipts = (actors) => actors.map(({ system }) => system.ledger.receipts.length);
    expect(receipts(Actor)).toEqual(receipts(before.documents.Actor));
  });

  test("a world from a newer release is left alone, with a warning", async () => {
    const world = JSON.parse(storedWorld(1, generation));
    world.settings["umbral-2d6.formatVersion"] = FORMAT_VERSION + 1;
    const table = await openTable({ generation, world: JSON.stringify(world) });
    const gm = await table.join();
    expect(gm.notifications.map(({ text }) => text)).toEqual([gm.game.i18n.localize("UMBRAL.Migration.Newer")]);
    expect(plain(table.world.documents)).toEqual(world.documents);
  });
});

import { describe, expect, test } from "vitest";
import {
  type Client,
  createCharacter,
  createCreature,
  GENERATIONS,
  openTable,
  packedItem,
  placeToken,
  startCombat,
} from "./support/index.ts";

const DAY = 86_400;
const GLARE = {
  description: '<section class="secret"><p>A curse.</p></section><p>Sun &amp; snow.</p><p>More.</p>',
  feminine: "Deslumbrada",
  modifiers: [{ fits: "characteristic.perception", ud: 2 }],
  forbids: ["run"],
  includes: ["disoriented"],
  tick: "1",
  duration: { formula: "3", unit: "turns" },
  exit: { by: "anyone", skill: "healing", ud: 9 },
};

const make = (client: Client, name: string, system = {}) =>
  client.Item.implementation.create({ name, type: "condition", system });
const hudOf = (client: Client, id: string) => client.CONFIG.statusEffects.find((entry) => entry.id === id);
const lastNotice = (client: Client) => JSON.stringify(client.notifications.at(-1));

async function viewsOf(client: Client, actor) {
  const [{ statusViews }, { stateOf }] = [
    await client.import("views/status-view.ts"),
    await client.import("platform/gather.ts"),
  ];
  return statusViews(stateOf(client.own(actor)));
}

async function seated(generation: 13 | 14 = 14, options = {}) {
  const table = await openTable({ generation, ...options });
  const [gm, player] = [await table.join(), await table.join("Player 1", { lang: "es" })];
  const sela = await createCharacter(gm, "Sela", { owner: "Player 1", system: { sex: "female" } });
  const item = await make(gm, "Deslumbrado", GLARE);
  await table.settle();
  return { table, gm, player, sela, item };
}

describe.each(GENERATIONS)("on %i", (generation) => {
  test("a GM's condition is a status on every page, at once and after a reload", async () => {
    const { table, gm, player, sela, item } = await seated(generation);
    expect(item.system.slug).toBe("deslumbrado");
    expect(hudOf(player, "deslumbrado")).toMatchObject({ name: "Deslumbrado", hud: true });
    await player.own(sela).toggleStatusEffect("deslumbrado");
    await table.settle();
    for (const reloads of [false, true]) {
      if (reloads) await table.reload(player);
      const own = player.own(sela);
      expect([...own.statuses].sort()).toEqual(["deslumbrado", "disoriented"]);
      expect(own.effects.contents[0]).toMatchObject({
        name: "Deslumbrada",
        description: "<p>Sun &amp; snow. Percepción: +2 UD. Impide correr. 1 de daño por turno.</p>",
        causes: [{ turns: 3 }],
      });
      expect((await own.rollCheck({ characteristic: "perception", dialog: false })).rolls[0].ud).toBe(9);
    }
    table.dice.script(6, 5);
    await player.own(sela).perform("deslumbrado_exit", { dialog: false });
    await table.settle();
    expect([...gm.own(sela).statuses]).toEqual([]);
  });

  test("it hurts and counts down each turn, and a helper can end it", async () => {
    const { table, gm, player, sela } = await seated(generation);
    const bran = await createCharacter(gm, "Bran", { owner: "Player 2" });
    const helper = await table.join("Player 2");
    await sela.addCondition("deslumbrado");
    const combat = await startCombat(gm, [sela, bran]);
    await table.settle();
    expect((await player.read(gm.game.messages.contents.at(-1))).words).toMatch(/Deslumbrada.*Sun & snow/s);
    await combat.nextTurn();
    await table.settle();
    expect([sela.system.stamina.value, sela.effects.contents[0].causes[0].turns]).toEqual([23, 2]);
    table.dice.script(6, 5);
    await helper.own(bran).perform("deslumbrado_aid", { target: helper.own(sela), dialog: false });
    await table.settle();
    expect([...sela.statuses]).toEqual([]);
  });

  test("an edit reaches those who bear it, tokens too", async () => {
    const { table, gm, player, sela, item } = await seated(generation);
    const wolf = (await placeToken(gm, await createCreature(gm, "Wolf"))).actor;
    for (const bearer of [sela, wolf]) await bearer.addCondition("deslumbrado");
    await item.update({ name: "UMBRAL.Status.prone", img: "icons/sun.svg", system: { includes: [], feminine: "" } });
    await table.settle();
    for (const bearer of [sela, wolf]) {
      expect([...player.own(bearer).statuses]).toEqual(["deslumbrado"]);
      expect(player.own(bearer).effects.contents[0]).toMatchObject({
        name: "UMBRAL.Status.prone",
        img: "icons/sun.svg",
      });
    }
  });

  test.each(["deleted", "given another id"])("%s, it leaves a named effect that does nothing", async (how) => {
    const { table, gm, player, sela, item } = await seated(generation);
    const bran = await createCharacter(gm, "Bran", { owner: "Player 1" });
    const [, card] = [await sela.addCondition("deslumbrado"), await bran.addCondition("deslumbrado")];
    await item.update({ name: "Ceguera de nieve", "system.feminine": "" });
    await (how === "deleted" ? item.delete() : item.update({ "system.slug": "glare" }));
    await table.settle();
    for (const client of [gm, player]) await table.reload(client);

    expect(hudOf(player, "deslumbrado").hud).toBe(false);
    expect(await viewsOf(player, sela)).toMatchObject([{ id: "deslumbrado", removable: true, offers: [] }]);
    expect(player.own(sela).effects.contents[0].name).toBe("Ceguera de nieve");
    expect((await player.read(card)).words).toContain("Ceguera de nieve");
    await gm.own(card).undoChanges();
    expect(gm.own(bran).effects.size).toBe(0);

    await make(gm, "Deslumbrado", GLARE);
    await table.settle();
    expect([...player.own(sela).statuses].sort()).toEqual(["deslumbrado", "disoriented"]);
    expect(player.own(sela).effects.contents[0].causes).toMatchObject([{ turns: 3 }]);
  });

  test("dropped from a compendium, it is imported once and given, never carried", async () => {
    const { table, gm, player, sela } = await seated(generation);
    const uuid = `Compendium.umbral-2d6.conditions-en.Item.${packedItem("sprained-ankle")._id}`;
    const drop = async (client: Client) => {
      expect(client.Hooks.call("dropActorSheetData", client.own(sela), {}, { type: "Item", uuid })).toBe(false);
      await client.import("links/condition-import.ts");
      await table.settle();
    };
    await drop(player);
    expect(lastNotice(player)).toContain("importarlo un DJ");
    await drop(gm);
    await drop(player);
    expect([[...sela.statuses], sela.items.size, gm.game.items.size]).toEqual([["sprained-ankle"], 0, 2]);
    expect(await sela.createEmbeddedDocuments("Item", [packedItem("bleeding")])).toEqual([]);
  });
});

test("dropped on a token, it is given to that token alone, by whoever owns it", async () => {
  const { table, gm, player, item } = await seated();
  const wolf = await createCreature(gm, "Wolf");
  const tokens = [await placeToken(gm, wolf), await placeToken(gm, wolf, { metres: 10 })];
  const drop = async (client: Client, { x, y }) => {
    const data = { type: "Item", uuid: item.uuid, x: x + 1, y: y + 1 };
    expect(client.Hooks.call("dropCanvasData", client.canvas, data)).toBe(false);
    await client.import("links/condition-import.ts");
    await table.settle();
    return [wolf, ...tokens.map(({ actor }) => actor)].map(({ statuses }) => statuses.has("deslumbrado"));
  };
  expect(await drop(gm, { x: -500, y: -500 })).toEqual([false, false, false]);
  expect(await drop(gm, tokens[1])).toEqual([false, false, true]);
  expect(await drop(player, tokens[0])).toEqual([false, false, true]);
  expect(lastNotice(player)).toContain("Wolf");
  expect(tokens[1].actor.items.size).toBe(0);
});

test("a taken id, a circle or a bad formula is refused with its cause", async () => {
  const { gm, item } = await seated(14, { modules: ["tests/modules/long-winter"] });
  const other = await make(gm, "Fever", { includes: ["deslumbrado"] });
  const refusals: [object, string][] = [
    [{ slug: "prone" }, "taken by Prone"],
    [{ slug: "frostbitten" }, "taken by Frostbitten"],
    [{ slug: "invisible" }, "taken by Invisible"],
    [{ slug: "fEVER" }, "taken by the item “Fever”"],
    [{ slug: "two words" }, "cannot be an id"],
    [{ slug: "constructor" }, "cannot be an id"],
    [{ slug: "push" }, "cannot be an id"],
    [{ includes: ["fever"] }, "Deslumbrado → Fever → Deslumbrado"],
    [{ includes: ["deslumbrado"] }, "Deslumbrado → Deslumbrado"],
    [{ tick: "lots" }, "Damage each turn"],
    [{ duration: { formula: "1d" } }, "Duration"],
  ];
  const before = item.toObject();
  for (const [system, cause] of refusals) {
    await item.update({ system });
    expect(lastNotice(gm)).toContain(cause);
  }
  expect(item.toObject()).toEqual(before);
  expect(await make(gm, "Ague", { slug: other.system.slug })).toBeUndefined();
});

test("an id follows the first real name, a copy gets its own, and a second import is refused", async () => {
  const { gm, item } = await seated();
  const fresh = await make(gm, "Condition");
  await fresh.update({ name: "¡Pies fríos!" });
  await fresh.update({ name: "Sabañones" });
  expect(fresh.system.slug).toBe("pies-frios");
  await fresh.update({ "system.slug": "" });
  expect(fresh.system.slug).toBe("sabanones");
  expect((await make(gm, "Prone")).system.slug).toBe("prone-2");

  const copy = await make(gm, "Deslumbrado (Copy)", item.toObject().system);
  await copy.update({ name: "Sandblind" });
  expect([item.system.slug, copy.system.slug]).toEqual(["deslumbrado", "sandblind"]);
  expect(await make(gm, item.name, item.toObject().system)).toBeUndefined();
  expect(lastNotice(gm)).toContain("already has");
});

test("the reminder is plain text, and keeps every secret", async () => {
  const { leadOf } = await (await seated()).gm.import("views/condition-text.ts");
  const secret = '<section class="secret"><p>No.</p><section>No.</section><p>No.</p></section>';
  expect(leadOf(`${secret}<p>See @UUID[Item.x]{this} &lt;b&gt; and <em>roll</em> [[/check courage]].</p>`)).toBe(
    "See this <b> and roll courage.",
  );
  expect(leadOf('<section class="secret"><p>Never closed.')).toBe("");
});

test("a link gives it by id or by name, in a phase", async () => {
  const { gm } = await seated();
  await gm.Item.implementation.create(packedItem("marsh-fever"));
  const { readLink } = await gm.import("rules/catalogue/links.ts");
  const byName = (_group, ids, word) => ids.find((id) => id === word.replace(" ", "-"));
  for (const words of ["marsh-fever 2", "Marsh fever 2"])
    expect(readLink("condition", words, byName).input).toEqual({ status: "marsh-fever", phase: 2 });
});

test("the reminder names a GM's skill as it is now called, after a reload too", async () => {
  const { table, gm, player, sela, item } = await seated();
  await item.update({ system: { modifiers: [{ fits: "skill.swim", bonus: -1 }] } });
  await sela.addCondition("deslumbrado");
  await gm.game.settings.set("umbral-2d6", "skills", {
    rows: [{ id: "swim", name: "Nadar", characteristic: "strength" }],
  });
  await table.settle();
  const reminder = () => player.own(sela).effects.contents[0].description;
  expect(reminder()).toContain("Nadar: −1");
  await table.reload(player);
  expect(reminder()).toContain("Nadar: −1");
});

test("of two made at once with one id, one counts, and then the other", async () => {
  const { table, gm, player } = await seated();
  const data = ["Itch", "Rash"].map((name) => ({ name, type: "condition", system: { slug: "skin" } }));
  await gm.Item.implementation.createDocuments(data);
  await table.settle();
  const { name } = hudOf(gm, "skin");
  expect(hudOf(player, "skin").name).toBe(name);
  await gm.game.items.getName(name).delete();
  expect(hudOf(gm, "skin")).toMatchObject({ name: name === "Itch" ? "Rash" : "Itch", hud: true });
});

test("only a GM's items count", async () => {
  const { table, gm, player, item } = await seated();
  await item.update({ "ownership.default": gm.foundry.CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER });
  await table.settle();
  await player.own(item).update({ "system.tick": "" });
  expect([lastNotice(player), item.system.tick]).toEqual([expect.stringContaining("Solo un DJ"), "1"]);

  const assistant = await table.join("Assistant");
  await make(assistant, "Luck");
  await table.settle();
  expect(hudOf(player, "luck").hud).toBe(true);
  await gm.game.users.getName("Assistant").update({ role: gm.foundry.CONST.USER_ROLES.PLAYER });
  await table.settle();
  expect([gm, player].map((client) => hudOf(client, "luck").hud)).toEqual([false, false]);
});

test("the example sickness moves through its phases by the clock or by a GM's hand", async () => {
  const { table, gm, sela } = await seated();
  await gm.Item.implementation.create(packedItem("marsh-fever"));
  const udOf = async () => (await sela.rollCheck({ characteristic: "perception", dialog: false })).rolls[0].ud;
  const phase = () => sela.effects.getName("Marsh fever").causes[0].level;
  await sela.addCondition("marsh-fever");
  expect([phase(), await udOf()]).toEqual([1, 8]);
  await gm.game.time.advance(2 * DAY);
  await table.settle();
  expect(phase()).toBe(2);
  const before = await udOf();
  await sela.perform("marsh-fever_advance", { dialog: false });
  expect([phase(), await udOf()]).toEqual([3, before + 2]);
  expect(await sela.perform("marsh-fever_advance", { dialog: false, strict: true })).toBeNull();
});

test("a status that has levels counts at its first when it is only included", async () => {
  const { gm, sela } = await seated();
  await make(gm, "Rot", { includes: ["sick"] });
  await sela.addCondition("rot");
  expect((await sela.rollCheck({ skill: "lore", dialog: false })).rolls[0].ud).toBe(8);
});

// Marriages and births on the real pipeline: by a card, by the clock, and undone.
import { describe, expect, test } from "vitest";
import { DAY, openClan, placeToken, QUICK, statusesOf } from "./support/index.ts";

const spouses = (...people) => people.map(({ system }) => system.family.spouse);

describe("marriage", () => {
  test("it is stored on both, told in the chronicle, and undone on both", async () => {
    const { aila, orok, marry, undo, chronicle } = await openClan();
    const card = await marry();
    expect([spouses(aila, orok), chronicle()]).toEqual([[orok.uuid, aila.uuid], ["marriage"]]);
    await undo(card);
    expect([spouses(aila, orok), chronicle()]).toEqual([[null, null], []]);
  });

  test("a player neither applies nor undoes their own half of it", async () => {
    const { table, gm, aila, orok, propose, settled } = await openClan();
    const player = await table.join("Player 1");
    const card = await propose(player.own(aila), player.own(orok));
    expect([await settled(card.applyChanges()), spouses(aila, orok)]).toEqual([false, [null, null]]);
    await settled(gm.own(card).applyChanges());
    expect([await settled(card.undoChanges()), spouses(aila, orok)]).toEqual([false, [orok.uuid, aila.uuid]]);
  });

  test("of two accepted proposals only the first lands, until she is widowed", async () => {
    const { aila, orok, add, propose, marry, settled, told } = await openClan();
    const rival = await add("Brun");
    const late = await propose(rival, aila);
    await marry();
    expect([await settled(late.applyChanges()), told()]).toEqual([false, expect.stringContaining("already married")]);
    await settled(orok.applyDamage(99));
    await settled(late.applyChanges());
    expect(spouses(aila, rival, orok)).toEqual([rival.uuid, aila.uuid, aila.uuid]);
  });

  test("a GM cannot insist on a card for someone who is no longer 18", async () => {
    const { aila, orok, propose, settled, told } = await openClan();
    const card = await propose();
    await settled(orok.update({ "system.age": 17 }));
    expect([await settled(card.applyChanges({ force: true })), told(), spouses(aila, orok)]).toEqual([
      false,
      expect.stringContaining("18"),
      [null, null],
    ]);
  });

  test("siblings cannot court, even by force and after their mother is deleted", async () => {
    const { aila, add, settled, told } = await openClan();
    const family = { mother: aila.uuid };
    const [one, other] = [await add("One", { family }), await add("Other", { family })];
    await settled(aila.delete());
    expect(await settled(one.perform("courtship", { ...QUICK, force: true, target: other }))).toBeNull();
    expect(told()).toBe("One and Other are close kin.");
  });
});

describe("a birth on a card", () => {
  test("it makes a dressed child with both parents and a place in the tribe, and Undo takes it back", async () => {
    const { table, gm, aila, orok, tribe, conceive, giveBirth, children, chronicle, undo, settled } = await openClan();
    await conceive();
    const card = await giveBirth();
    const [child] = children();
    expect(child).toMatchObject({
      name: "Nim",
      system: { age: 0, birthday: 161, family: { mother: aila.uuid, father: orok.uuid, spouse: null } },
    });
    expect([child.system.stamina.value, child.system.stamina.max]).toEqual([6, 6]);
    expect(child.items.map(({ system }) => [system.slug, system.equipped]).sort()).toEqual([
      ["bearskin-cloak", true],
      ["fur-leggings", true],
    ]);
    expect([tribe.system.members.at(-1), chronicle()]).toEqual([child.uuid, ["birth"]]);
    const player = await table.join("Player 1", { lang: "es" });
    expect([player.own(child).isOwner, player.own(child).limited, player.own(child).visible]).toEqual([
      false,
      false,
      true,
    ]);
    expect((await player.read(card)).words).toMatch(/Nace una? niñ[ao]: Nim/);

    const scores = child.toObject().system.characteristics;
    expect(await undo(card)).toBe(true);
    expect([children(), tribe.system.members.length, chronicle(), statusesOf(aila)]).toEqual([[], 2, [], ["pregnant"]]);
    await settled(Promise.all([card.applyChanges(), card.applyChanges()]));
    expect(children().map((one) => one.toObject().system.characteristics)).toEqual([scores]);
    expect(gm.notifications).toEqual([]);
  });

  test.each([
    ["renamed", (child) => child.update({ name: "Little one" })],
    ["given a story", (child) => child.update({ "system.biography": "<p>Born in a storm.</p>" })],
    ["given a score", (child) => child.update({ "system.skills.lore.value": 1 })],
    ["given a thing", (child) => child.createEmbeddedDocuments("Item", [{ name: "Rattle", type: "gear" }])],
    ["hurt", (child) => child.applyDamage(1)],
    ["put on the map", (child, gm) => placeToken(gm, child)],
  ])("Undo asks first if the child has been %s", async (_how, edit) => {
    const { gm, giveBirth, children, undo, settled, told, table } = await openClan();
    const card = await giveBirth();
    await settled(edit(children()[0], gm));
    const writes = table.writes.count;
    expect([await undo(card), told(), table.writes.count]).toEqual([false, expect.stringContaining("edited"), writes]);
    expect([await undo(card, { edited: true }), children()]).toEqual([true, []]);
  });

  test("years of growing are no edit, and a child who is deleted or dead is undone all the same", async () => {
    const { giveBirth, children, pass, undo, settled, chronicle, tribe } = await openClan();
    const card = await giveBirth();
    await pass({ years: 15 });
    const { characteristics, growth, stamina } = children()[0].system;
    expect([characteristics.size.value, stamina.value, stamina.max]).toEqual([growth.size, 24, 24]);
    expect([await undo(card), await undo(card, { later: true }), children()]).toEqual([false, true, []]);

    await settled(card.applyChanges());
    await settled(children()[0].applyDamage(50));
    expect(chronicle()).toEqual(["birth", "death"]);
    await undo(card, { edited: true });
    expect(chronicle()).toEqual([]);

    await settled(card.applyChanges());
    await settled(children()[0].delete());
    expect([await undo(card), tribe.system.members.length]).toEqual([true, 2]);
  });

  test("the months before it cannot be undone while it stands", async () => {
    const { aila, conceive, giveBirth, children, pass, undo } = await openClan();
    await conceive();
    const months = await pass({ days: 270 });
    await giveBirth();
    expect([await undo(months), children().length]).toEqual([false, 1]);
    expect([await undo(months, { later: true }), children(), statusesOf(aila)]).toEqual([true, [], ["pregnant"]]);
  });

  test("a card that is amended to another mother leaves one child, who is hers", async () => {
    const { gm, tribe, add, giveBirth, settled, chronicle } = await openClan();
    const nara = await add("Nara", {}, "female");
    await settled(tribe.update({ "system.members": [...tribe.system.members, nara.uuid] }));
    await settled((await giveBirth()).mend({ target: nara.uuid }));
    const mothers = gm.game.actors.filter(({ name }) => name === "Nim").map(({ system }) => system.family.mother);
    expect([mothers, tribe.system.members.length, chronicle()]).toEqual([[nara.uuid], 4, ["birth"]]);
  });

  test("a mother with no tribe, whose child's father has been deleted, still has her child", async () => {
    const { orok, tribe, conceive, giveBirth, children, settled, undo } = await openClan();
    await conceive();
    await settled(Promise.all([orok.delete(), tribe.delete()]));
    const card = await giveBirth();
    expect(children().map(({ system }) => system.family.father)).toEqual([null]);
    expect([await undo(card), children()]).toEqual([true, []]);
  });

  test("a player's own card makes the child that its dice give and no other, and only a GM undoes it", async () => {
    const { table, aila, conceive, pass, children, settled } = await openClan();
    await conceive();
    await pass({ days: 270 });
    const player = await table.join("Player 1");
    const card = await settled(player.own(aila).perform("childbirth", QUICK));
    const { entries } = card.toObject().system;
    const forged = structuredClone(entries);
    forged[1].changes[0].child.scores.will = 40;
    await settled(card.update({ "system.entries": forged }));
    expect([await settled(card.applyChanges()), children()]).toEqual([false, []]);
    await settled(card.update({ "system.entries": entries }));
    expect([await settled(card.applyChanges()), children().length]).toEqual([true, 1]);
    expect([await settled(card.undoChanges({ edited: true })), children().length]).toEqual([false, 1]);
  });

  test.each([1, 2, 3, 4, 5, 6])(
    "a page that closes before its write %i leaves one whole birth, or none",
    async (write) => {
      const { table, gm, aila, tribe, settled } = await openClan();
      const card = await settled(aila.perform("childbirth", QUICK));
      void table.cutBefore(gm, write);
      void card.applyChanges();
      await table.settle();
      if (!gm.closed) await table.leave(gm);
      const next = await table.join();
      await table.settle();
      const count = () => [
        next.game.actors.size - 3,
        next.own(tribe).system.members.length - 2,
        next.own(tribe).system.milestones.length,
      ];
      expect(count()).toEqual(write === 1 ? [0, 0, 0] : [1, 1, 1]);
      await settled(next.own(card).undoChanges({ edited: true }));
      expect(count()).toEqual([0, 0, 0]);
    },
  );
});

describe("a birth by the clock", () => {
  test("on a land it happens on its day, the child lives the rest of the span, and Undo takes it back", async () => {
    const { gm, aila, orok, tribe, conceive, pass, children, undo, now } = await openClan({ land: "valley" });
    await conceive();
    const due = Math.floor(now() / DAY) + 270;
    const card = await pass({ years: 3 });
    const [child] = children();
    expect(child.system).toMatchObject({
      age: 2,
      birthday: due - 365 + 1,
      livedUntil: now(),
      family: { father: orok.uuid },
    });
    expect(tribe.system.milestones).toMatchObject([{ kind: "birth", at: due * DAY }]);
    expect([statusesOf(aila), tribe.system.members.at(-1)]).toEqual([[], child.uuid]);
    expect((await gm.read(card)).words).toContain(`Born ${child.name}`);
    expect((await gm.read(card)).words.split("One by one")[0]).not.toContain("due");
    expect([await undo(card), children(), tribe.system.milestones, statusesOf(aila)]).toEqual([
      true,
      [],
      [],
      ["pregnant"],
    ]);
  });

  test.each([2, 3, 4, 5, 6, 7, 8])(
    "a page that closes before write %i of the span leaves it one child",
    async (write) => {
      const { table, gm, tribe, conceive } = await openClan({ land: "valley" });
      await conceive();
      void table.cutBefore(gm, write);
      void gm.api.passTime({ actors: [tribe], days: 280 });
      await table.settle();
      expect(gm.closed).toBe(true);
      const next = await table.join();
      await table.settle();
      const count = () => [
        next.game.actors.size - 3,
        next.own(tribe).system.members.length - 2,
        next.own(tribe).system.milestones.length,
      ];
      expect(count()).toEqual([1, 1, 1]);
      await next.game.messages.contents.at(-1).undoChanges({ edited: true });
      await table.settle();
      expect(count()).toEqual([0, 0, 0]);
    },
  );

  test("a span stops for it first, and going on without playing it brings one child", async () => {
    const { gm, conceive, pass, children, settled } = await openClan({ land: "valley" });
    await conceive();
    const card = await pass({ days: 280, stopEarly: true });
    expect([card.system.summary.stops.map(({ why }) => why), children()]).toEqual([["birth"], []]);
    expect((await gm.read(card)).words).toContain("Aila: Give birth");
    await settled(card.spendTime());
    expect([children().length, (await gm.read(card)).words.includes("Aila: Give birth")]).toEqual([1, false]);
  });

  test.each([
    ["with no land", {}, () => undefined],
    ["with family switched off", { land: "valley" }, ({ gm }) => gm.game.settings.set("umbral-2d6", "family", false)],
    ["to a mother under 18", { land: "valley" }, ({ aila }) => aila.update({ "system.age": 15 })],
  ])("there is none %s", async (_when, system, arrange) => {
    const clan = await openClan(system);
    await clan.conceive();
    await clan.settled(arrange(clan));
    await clan.pass({ days: 280 });
    expect([clan.children(), statusesOf(clan.aila)]).toEqual([[], ["pregnant"]]);
  });

  test("time does not stop for it with family switched off", async () => {
    const { gm, conceive, pass, settled } = await openClan();
    await conceive();
    await settled(gm.game.settings.set("umbral-2d6", "family", false));
    expect((await pass({ days: 280, stopEarly: true })).system.summary.seconds).toBe(280 * DAY);
  });

  test("a couple have children only while both want them", async () => {
    const { aila, orok, marry, pass, children, settled } = await openClan({ land: "valley" });
    await marry();
    await settled(aila.update({ "system.wantsChildren": true }));
    await pass({ years: 6 });
    expect(children()).toEqual([]);
    await settled(orok.update({ "system.wantsChildren": true }));
    await pass({ years: 6 });
    expect(children().length).toBeGreaterThan(0);
    expect(new Set(children().map(({ system }) => system.family.father))).toEqual(new Set([orok.uuid]));
  });
});

import { describe, expect, test } from "vitest";
import { causesOf, createCharacter, HOUR, openCamp, stamina, statusesOf } from "./support/index.ts";

const NOW = { dialog: false };
const gear = (use: string, quantity: number) => ({ name: `Some ${use}`, type: "gear", system: { use, quantity } });
const doses = (actor) => actor.items.find(({ type }) => type === "gear").system.quantity;
const lastSaid = (client) => client.notifications.at(-1)?.text;
const letTicksWait = (gm) => gm.game.settings.set("umbral-2d6", "ticksWait", true);

async function openCampOfTwo(data = {}) {
  const camp = await openCamp(data);
  const orok = await createCharacter(camp.gm, "Orok", { owner: "Player 1", "system.stamina.value": 20 });
  const player = await camp.table.join("Player 1");
  const tend = (patient, options = {}) => {
    camp.table.dice.script(5, 5, 2);
    return camp.settled(camp.aila.performActivity("healing", { ...NOW, target: patient, ...options }));
  };
  return { ...camp, orok, player, tend };
}

describe("a card that has gone stale", () => {
  test("one poultice heals once: a player is refused, and a GM is told and may go on", async () => {
    const { gm, player, aila, orok, tend } = await openCampOfTwo({
      items: [gear("poultice", 1)],
      "system.stamina.value": 20,
    });
    const [first, second] = [await tend(aila, { poultice: true }), await tend(orok, { poultice: true })];
    expect(await first.applyChanges()).toBe(true);
    expect(await player.own(second).applyChanges({ force: true })).toBe(false);
    expect(await second.applyChanges()).toBe(false);
    for (const client of [player, gm]) expect(lastSaid(client)).toContain("Some poultice: there is none left.");
    expect(stamina(orok)).toBe(20);
    expect(await second.applyChanges({ force: true })).toBe(true);
    expect([stamina(orok), doses(aila)]).toEqual([22, 0]);
  });

  test("an old healing does not raise the dead, even after Undo", async () => {
    const { gm, orok, table, tend } = await openCampOfTwo();
    const [care, blessing] = [await tend(orok), await orok.heal(1)];
    table.dice.seed(1);
    await blessing.undoChanges();
    await orok.applyDamage(60);
    for (const card of [care, blessing]) {
      expect(await card.applyChanges()).toBe(false);
      expect(lastSaid(gm)).toContain("Orok is dead.");
    }
    expect(stamina(orok)).toBe(-40);
  });

  test("the third drink needs its check", async () => {
    const { gm, aila } = await openCamp();
    await letTicksWait(gm);
    const applied = [];
    const drinks = [
      await aila.perform("drink", NOW),
      await aila.perform("drink", NOW),
      await aila.perform("drink", NOW),
    ];
    for (const drink of drinks) applied.push(await drink.applyChanges());
    expect(applied).toEqual([true, true, false]);
    expect(lastSaid(gm)).toContain("It would need a check now.");
  });

  test("a second dose of a drug was rolled at the first one's UD", async () => {
    const { gm, aila, table } = await openCamp();
    await letTicksWait(gm);
    table.dice.script(5, 5, 5, 5);
    const [first, second] = [await aila.perform("drug", NOW), await aila.perform("drug", NOW)];
    expect([await first.applyChanges(), await second.applyChanges()]).toEqual([true, false]);
    expect(lastSaid(gm)).toContain("Its UD was 7, and would be 8 now.");
  });

  test.each([
    ["asphyxia", "suffocating"],
    ["fire", "exposed"],
  ])("two rounds of %s are not both round 1", async (hazard, status) => {
    const { gm, aila } = await openCamp();
    const [first, second] = [await aila.sufferHazard(hazard, NOW), await aila.sufferHazard(hazard, NOW)];
    expect([await first.applyChanges(), await second.applyChanges()]).toEqual([true, false]);
    expect(lastSaid(gm)).toContain("It is for round 1, and Aila is due round 2.");
    await second.applyChanges({ force: true });
    expect(causesOf(aila, status).map(({ count }) => count)).toEqual([2]);
  });

  test("a waiting tick is for a poison that she still has", async () => {
    const { gm, aila } = await openCamp();
    await letTicksWait(gm);
    await aila.addCondition("poisoned");
    await aila.addCondition("hysterical", { turns: 5 });
    const tick = await aila.perform("endTurn", NOW);
    await aila.perform("remove", { ...NOW, status: "poisoned" });
    expect([await tick.applyChanges(), stamina(aila)]).toEqual([false, 24]);
  });

  test("music whose hour is over heartens nobody, even if the GM goes on", async () => {
    const { gm, aila, table, tick } = await openCamp();
    table.dice.script(5, 5);
    const song = await aila.performActivity("music", { ...NOW, targets: [aila] });
    await tick(2 * HOUR);
    expect(await song.applyChanges()).toBe(false);
    expect(lastSaid(gm)).toContain("Heartened would have ended by now.");
    await song.applyChanges({ force: true });
    expect(statusesOf(aila)).toEqual([]);
  });
});

describe("a card that has not", () => {
  test("a second fall lands on someone prone, though its first victim is gone", async () => {
    const { aila, orok } = await openCampOfTwo();
    const fall = () => aila.perform("hazard", { ...NOW, hazard: "fall", meters: 3, targets: [aila, orok] });
    const [first, second] = [await fall(), await fall()];
    await first.applyChanges();
    await aila.delete();
    const before = stamina(orok);
    expect(await second.applyChanges()).toBe(true);
    expect(stamina(orok)).toBeLessThan(before);
  });

  test("a blow lands whatever became of the target's Defence and Protection, and of an objection overridden", async () => {
    const { aila, orok, table } = await openCampOfTwo({ items: ["bone-spear"] });
    const [spear] = aila.items.contents;
    await spear.update({ "system.broken": true });
    table.dice.script(4, 5, 3, 5);
    const blow = await spear.rollAttack({ ...NOW, target: orok, force: true });
    await orok.update({ "system.protection": 3 });
    await orok.addCondition("unconscious", { hours: 1 });
    await spear.update({ "system.damage": "1d4" });
    expect([await blow.applyChanges(), stamina(orok)]).toEqual([true, 11]);
  });

  test("the dose that a card has used does not count against the rest of it", async () => {
    const { gm, aila, orok, tend } = await openCampOfTwo({ items: [gear("poultice", 1)] });
    const care = await tend(orok, { poultice: true });
    gm.Hooks.once("umbral-2d6.preApply", () => false);
    await care.applyChanges();
    expect([stamina(orok), doses(aila)]).toEqual([20, 0]);
    expect([await care.applyChanges(), stamina(orok)]).toEqual([true, 22]);
  });
});

describe("a button on a card", () => {
  async function winGrapple() {
    const camp = await openCampOfTwo();
    const { aila, orok, table, settled } = camp;
    for (const fighter of [aila, orok]) await fighter.addCondition("grappling");
    table.dice.script(5, 5, 2, 3);
    const struggle = await aila.perform("struggle", { ...NOW, target: orok });
    await settled(struggle.answer(orok, NOW));
    const pin = (hold: string, client = camp.gm) =>
      client.own(aila).perform("pin", { ...NOW, hold, target: client.own(orok), offeredBy: struggle.id });
    return { ...camp, struggle, pin };
  }

  test("a grapple gives one hold, through a double click, an escape, Undo and a reload", async () => {
    const { gm, player, table, aila, orok, struggle, pin, settled } = await winGrapple();
    expect((await gm.read(struggle)).actions).toContain("offer");
    const held = (await settled(Promise.all([pin("trapped"), pin("prone")]))).filter(Boolean);
    expect([held.length, statusesOf(orok)]).toEqual([1, ["trapped"]]);
    await settled(held[0].undoChanges());
    await table.reload(player);
    expect(await pin("prone", player)).toBeNull();
    expect(lastSaid(player)).toBe("That button has been used already.");
    expect((await gm.read(struggle)).actions).not.toContain("offer");

    await held[0].applyChanges();
    await orok.perform("remove", { ...NOW, status: "trapped" });
    await held[0].delete();
    expect([await pin("trapped"), statusesOf(orok)]).toEqual([null, []]);
    await aila.perform("pin", { ...NOW, hold: "trapped", target: orok });
    expect(statusesOf(orok)).toEqual(["trapped"]);
  });

  test("there is no hold while the grapple's card is undone", async () => {
    const { gm, struggle, pin } = await winGrapple();
    await struggle.undoChanges();
    expect(await pin("prone")).toBeNull();
    expect(lastSaid(gm)).toBe("That button works only while its card is applied.");
  });

  test("only the latest round of a hazard offers the next", async () => {
    const { gm, aila } = await openCamp();
    const rounds = [];
    for (let round = 0; round < 2; round++) {
      rounds.push(await aila.sufferHazard("asphyxia", NOW));
      await rounds[round].applyChanges();
    }
    expect(await aila.perform("endTurn", { ...NOW, offeredBy: rounds[0].id })).toBeNull();
    expect(lastSaid(gm)).toBe("The moment for that button has passed.");
    await aila.perform("endTurn", { ...NOW, offeredBy: rounds[1].id });
    expect(causesOf(aila, "suffocating")[0].count).toBe(3);
  });

  test("the dead answer no request, and no night is spent for them", async () => {
    const { gm, aila, now } = await openCamp();
    const request = await aila.perform("request", { ...NOW, targets: [aila], skill: "courage" });
    const night = await aila.perform("rest", NOW);
    await aila.applyDamage(60);
    expect(await request.answer(aila, { ...NOW, force: true })).toBe(false);
    expect(lastSaid(gm)).toBe("Aila is dead.");
    expect([await night.spendTime(), now()]).toEqual([false, 0]);
  });
});

test.each(["actor", "target", "item"])("a dialog whose %s is deleted posts nothing", async (which) => {
  const { gm, aila, orok, cards } = await openCampOfTwo({ items: ["bone-spear"] });
  const [spear] = aila.items.contents;
  const { perform } = await gm.import("deeds/perform.ts");
  const confirm = async () => !!(await { actor: aila, target: orok, item: spear }[which].delete());
  expect(await perform("attack", aila, { item: spear.id, target: orok }, confirm)).toBeNull();
  expect([lastSaid(gm), cards()]).toEqual([expect.stringContaining("no longer"), []]);
});

describe("a deed that can change nothing", () => {
  test("no antidote is spent, and no check rolled, against a GM's own effect", async () => {
    const { gm, aila, cards } = await openCamp({ items: [gear("antidote", 1)] });
    await aila.createEmbeddedDocuments("ActiveEffect", [{ name: "Curse", statuses: ["poisoned", "terrified"] }]);
    for (const deed of ["antidote", "resistPoison", "rally"]) {
      expect(await aila.perform(deed, { ...NOW, target: aila })).toBeNull();
      expect(lastSaid(gm)).toContain("lasts as long as its cause does");
    }
    expect([doses(aila), cards()]).toEqual([1, []]);
  });

  test("a condition is added again only with something new", async () => {
    const { player, aila } = await openCampOfTwo();
    const mine = player.own(aila);
    await mine.addCondition("prone");
    expect(await mine.addCondition("prone")).toBeNull();
    expect(lastSaid(player)).toBe("Aila is Prone already.");
    expect(await aila.addCondition("prone", { strict: true })).toBeNull();
    expect(await mine.addCondition("prone", { turns: 2 })).not.toBeNull();
  });

  test("a player's empty healing is refused, while a GM's macro and a plain check still get a card", async () => {
    const { player, aila, orok } = await openCampOfTwo();
    expect([await player.own(orok).heal(0), await player.own(aila).heal(5)]).toEqual([null, null]);
    await aila.addCondition("terrified");
    const posted = [await aila.heal(5), await aila.addCondition("terrified")];
    posted.push(await player.own(aila).rollCheck({ ...NOW, skill: "courage" }));
    expect(posted.map((card) => card.system.deed)).toEqual(["heal", "afflict", "check"]);
  });
});

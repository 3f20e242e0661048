import { describe, expect, test } from "vitest";
import {
  createCharacter,
  createCreature,
  createTribe,
  GENERATIONS,
  openTable,
  placeToken,
  startCombat,
} from "./support/index.ts";

const SPEAR = { name: "Spear", type: "weapon", system: { damage: "2d6+1", equipped: true } };
const stamina = (actor) => actor.system.stamina.value;

describe.each(GENERATIONS)("on Foundry %i", (generation) => {
  async function hunt() {
    const table = await openTable({ generation });
    const [gm, player] = [await table.join(), await table.join("Player 1")];
    const iria = await createCharacter(gm, "Iria", { owner: "Player 1", items: [SPEAR] });
    const base = await createCreature(gm, "Wolf");
    const { actor: wolf } = await placeToken(gm, base, { metres: 1 });
    await table.settle();
    const attack = async (client, ...faces: number[]) => {
      table.dice.script(...faces);
      const card = await client
        .own(iria)
        .items.getName("Spear")
        .rollAttack({ dialog: false, target: client.own(wolf) });
      await table.settle();
      return card;
    };
    return { table, gm, player, iria, base, wolf, attack };
  }

  test("a player's hit waits for the GM, who applies it to one token and undoes it", async () => {
    const { table, gm, player, base, wolf, attack } = await hunt();
    const card = await attack(player, 3, 4, 2, 5);
    expect(await card.applyChanges()).toBe(false);
    expect(player.notifications).toEqual([
      { level: "error", text: player.game.i18n.localize("UMBRAL.Refusal.WaitsForGm") },
    ]);
    expect((await player.read(card)).actions).not.toContain("apply");
    expect(await gm.read(card)).toMatchObject({
      words: expect.stringContaining("Wolf"),
      actions: expect.arrayContaining(["apply"]),
    });

    expect(await gm.own(card).applyChanges()).toBe(true);
    await table.settle();
    expect([wolf, player.own(wolf), base].map(stamina)).toEqual([16, 16, 24]);
    expect(await card.undoChanges()).toBe(false);
    expect(await gm.own(card).undoChanges()).toBe(true);
    expect(stamina(wolf)).toBe(24);
  });

  test("a player applies and undoes a hit on their own character", async () => {
    const { table, player, iria, wolf } = await hunt();
    table.dice.script(3, 4, 2);
    const posted = await wolf.rollUnarmed({ dialog: false, target: iria });
    await table.settle();
    const card = player.own(posted);
    expect([await card.applyChanges(), stamina(player.own(iria))]).toEqual([true, 22]);
    expect([await card.undoChanges(), stamina(player.own(iria))]).toEqual([true, 24]);
  });

  test("another player answers an opposed check, and each reads it in their own language", async () => {
    const { table, gm, player, iria } = await hunt();
    const rival = await table.join("Player 2", { lang: "es" });
    const bran = await createCharacter(gm, "Bran", { owner: "Player 2" });
    await table.settle();
    table.dice.script(4, 4, 2, 3);
    const card = await player.own(iria).rollOpposed({ dialog: false, skill: "brawl", target: player.own(bran) });
    await table.settle();
    expect((await rival.read(card)).actions).toContain("answer");
    expect(await rival.own(card).answer(bran, { dialog: false })).toBe(true);
    await table.settle();
    expect(card.rolls.map(({ total }) => total)).toEqual([8, 5]);
    expect(card.rolls[0].outcome).toBe("success");
    expect((await player.read(card)).words).toContain("Brawl");
    expect((await rival.read(card)).words).toContain("Pelea");
  });

  test("a fire burns when its bearer's turn ends, and not again if the tracker goes back", async () => {
    const { table, gm, iria, wolf } = await hunt();
    await wolf.addCondition("burning");
    const combat = await startCombat(gm, [wolf, iria]);
    await table.settle();
    expect(stamina(wolf)).toBe(24);
    table.dice.script(3);
    for (const step of ["nextTurn", "previousTurn", "nextTurn"]) {
      await combat[step]();
      await table.settle();
      expect(stamina(wolf)).toBe(21);
    }
  });

  test("passing time eats the tribe's stores, and undoing it gives back the food and the clock", async () => {
    const { table, gm, iria } = await hunt();
    const tribe = await createTribe(gm, "Elk", [iria], { system: { stores: { food: 10, water: 10 } } });
    const standing = () => [gm.game.time.worldTime, iria.system.livedUntil, tribe.system.stores.food];
    const summary = await gm.api.passTime({ actors: [tribe], days: 2 });
    await table.settle();
    expect(standing()).toEqual([172_800, 172_800, 8]);
    expect(await summary.undoChanges()).toBe(true);
    await table.settle();
    expect(standing()).toEqual([0, 0, 10]);
  });

  test("a GM who is cut off before writing applies the hit once after rejoining", async () => {
    const { table, gm, player, wolf, attack } = await hunt();
    const card = await attack(player, 3, 4, 2, 5);
    const before = table.snapshot();
    void table.cutBefore(gm, 1);
    void gm.own(card).applyChanges();
    await table.settle();
    expect([gm.closed, player.game.users.activeGM, table.snapshot()]).toEqual([true, null, before]);

    await table.reload(gm);
    await gm.own(card).applyChanges();
    await gm.own(card).applyChanges();
    await table.settle();
    expect(stamina(player.own(wolf))).toBe(16);
  });
});

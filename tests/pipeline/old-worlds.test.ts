// Worlds that were stored before there were families play on as they were.
import { describe, expect, test } from "vitest";
import { GENERATIONS, openTable, QUICK, storedWorld } from "./support/index.ts";

describe.each(GENERATIONS)("on Foundry %i", (generation) => {
  test.each(["1", "2early"])(
    "in a world of format %s nobody has kin or grows, and a family can begin",
    async (format) => {
      const world = storedWorld(format, generation);
      const table = await openTable({ generation, world });
      const { game, api } = await table.join();
      await table.settle();
      const [aila, orok, clan] = ["Aila", "Orok", "Clan"].map((name) => game.actors.getName(name));
      const { characteristics, stamina } = JSON.parse(world).documents.Actor.find(({ name }) => name === "Orok").system;
      await orok.update({ "system.age": 6 });
      await table.settle();
      expect(orok.toObject().system).toMatchObject({
        characteristics,
        stamina,
        family: { mother: null, father: null, spouse: null },
      });

      const award = await api.award({ actors: [clan], prestige: 3 });
      const birth = await aila.perform("childbirth", { ...QUICK, force: true });
      await birth.applyChanges({ force: true });
      expect([aila.system.prestige, clan.system.members.length, clan.system.milestones.length]).toEqual([3, 3, 1]);
      for (const card of [award, birth]) expect(await card.undoChanges()).toBe(true);
      expect([aila.system.prestige, clan.system.members.length, clan.system.milestones.length]).toEqual([0, 2, 0]);
    },
  );
});

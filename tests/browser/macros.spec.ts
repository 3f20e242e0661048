// Calls as a macro's author would write them, beyond the manual's examples.
import { notifications } from "./support/core.ts";
import { expect, test } from "./support/fixtures.ts";
import { HOUR, worldTime } from "./support/time.ts";
import { createCharacter, readPool } from "./support/world.ts";

test("macros' options are honoured", async ({ table }) => {
  const gm = await table.join();
  const uuids = [await createCharacter(gm, "Aila", { owner: "Player 1" }), await createCharacter(gm, "Stranger")];
  await gm.evaluate((uuids) => void (globalThis.cast = uuids.map((uuid) => fromUuidSync(uuid))), uuids);

  await test.step("a condition lands at once, and is whispered for somebody whom no player owns", async () => {
    const whispered = await gm.evaluate(async () => {
      const cards = [await cast[0].addCondition("stressed"), await cast[1].addCondition("asleep")];
      return [cards.map(({ whisper }) => whisper.length > 0), cast[1].statuses.has("asleep")];
    });
    expect(whispered).toEqual([[false, true], true]);
  });

  await test.step("a GM can spend a sleeper's Effort, but only by insisting", async () => {
    expect(await gm.evaluate(() => cast[1].spendEffort(2))).toBeNull();
    await gm.evaluate(async () => void (await cast[1].spendEffort(2, { force: true })));
    expect(await readPool(gm, uuids[1], "effort")).toBe(13);
  });

  await test.step("a weapon that is gone is refused, and does not become a punch", async () => {
    expect(await gm.evaluate(() => cast[0].perform("attack", { item: "missing", dialog: false }))).toBeNull();
    await expect(notifications(gm).filter({ hasText: "no longer there" })).toBeVisible();
  });

  await test.step("hazards and requests go to whoever is named", async () => {
    const named = await gm.evaluate(async () => {
      const fire = await cast[0].sufferHazard("fire", { target: cast[1], size: "4d6", dialog: false });
      const request = await game.system.api.requestCheck({ targets: [cast[1]], skill: "notice", dialog: false });
      return [fire.system.entries[0].name, fire.rolls[0].formula, request.system.asks.map(({ name }) => name)];
    });
    expect(named).toEqual(["Stranger", "4d6", ["Stranger"]]);
  });

  await test.step("a rest can be spent again once its time is undone", async () => {
    const start = await worldTime(gm);
    const times = await gm.evaluate(async () => {
      const rest = await cast[0].perform("rest", { hours: 8, dialog: false });
      const times = [];
      for (const step of ["spend", "spend", "undo", "spend"]) {
        await (step === "spend" ? rest.applyChanges() : game.messages.contents.at(-1).undoChanges());
        times.push(game.time.worldTime);
      }
      return times;
    });
    expect(times.map((time) => (time - start) / HOUR)).toEqual([8, 8, 0, 8]);
  });

  await test.step("a tribe stands for its members in a list of who drinks", async () => {
    const thirsty = await gm.evaluate(async () => {
      const tribe = await Actor.create({ name: "Clan", type: "tribe", system: { members: [cast[0].uuid] } });
      await game.system.api.passTime({ actors: [tribe, cast[1]], days: 1, water: [tribe] });
      return cast.map(({ statuses }) => statuses.has("thirsty"));
    });
    expect(thirsty).toEqual([false, true]);
  });
});

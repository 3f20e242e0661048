import { addCondition, advanceClock, applyDamage, expectStatuses, watchWriters } from "./support/combat.ts";
import { notifications } from "./support/core.ts";
import { expect, test } from "./support/fixtures.ts";
import { expectStored, stored } from "./support/sheets.ts";
import { DAY, entryFor, HOUR, rollHighest, worldTime } from "./support/time.ts";
import {
  card,
  createCharacter,
  deedButton,
  expectPool,
  deedsPosted,
  postedBy,
  readPool,
  updateDocument,
} from "./support/world.ts";

test("the clock drives the rules, whoever moves it", async ({ table }) => {
  const gm = await table.join();
  const assistant = await table.join("Assistant");
  const aila = await createCharacter(gm, "Aila", { owner: "Player 1", "system.stamina.value": 6 });
  const orok = await createCharacter(gm, "Orok", { owner: "Player 2", "system.without.food": true });
  const writers = await watchWriters(gm);
  await rollHighest(gm);

  const move = async (seconds) => {
    const expected = (await worldTime(gm)) + seconds;
    await advanceClock(assistant, seconds);
    await gm.waitForFunction((time) => game.time.worldTime === time, expected);
  };
  const moveForCard = (seconds) => postedBy(gm, () => move(seconds));
  const question = (page = gm) => page.locator(".umbral-jump");
  const answer = async (name) => {
    await question().getByRole("button", { name }).click();
    await expect(question()).toHaveCount(0);
  };
  const expectCaughtUp = async () => expectStored(gm, aila, "system.livedUntil", await worldTime(gm));
  let fiveDays;
  // The writer works in order, so whatever the clock set off is over by the time that it answers this.
  const writerIsIdle = () =>
    assistant.evaluate(async (id) => void (await game.messages.get(id).applyChanges()), fiveDays);

  await test.step("five days are one card by one GM, and only the marked go hungry", async () => {
    fiveDays = await moveForCard(5 * DAY);
    await expect(entryFor(assistant, fiveDays, "Aila")).toContainText("Stamina: 6 → 21");
    await expectStatuses(gm, aila);
    await expectStatuses(gm, orok, "hungry", "tired");
    await expectPool(gm, orok, 3, "effort");
    expect(await writers()).toEqual(["Gamemaster"]);
  });

  await test.step("going back and forward again, or on by a second, writes nothing", async () => {
    for (const seconds of [-5 * DAY, 5 * DAY, 1]) await move(seconds);
    await writerIsIdle();
    expect(await writers()).toEqual([]);
    expect(await deedsPosted(gm)).toEqual(["time"]);
  });

  await test.step("a wound taken late in a quiet day heals a whole day later", async () => {
    await updateDocument(gm, orok, { "system.without.food": false });
    await moveForCard(3 * DAY);
    await expectPool(gm, aila, 24);
    await move(23 * HOUR);
    await applyDamage(gm, aila, 5);
    await expectPool(gm, aila, 19);
    await move(23 * HOUR);
    await writerIsIdle();
    expect(await readPool(gm, aila)).toBe(19);
    await moveForCard(HOUR);
    await expectPool(gm, aila, 22);
  });

  await test.step("a jump of over 30 days asks one GM, who may only set the date", async () => {
    await move(31 * DAY);
    await expect(question()).toContainText("forward by 31 days");
    await expect(question(assistant)).toHaveCount(0);
    await answer("Only set the date");
    await expectCaughtUp();
    expect(await readPool(gm, aila)).toBe(22);
  });

  await test.step("or live through it", async () => {
    await move(31 * DAY);
    const id = await postedBy(gm, () => answer("Live through it"));
    await expect(entryFor(gm, id, "Aila")).toContainText("Stamina: 22 → 24");
  });

  await test.step("a long jump back asks too: time already lived, or a new date", async () => {
    const lived = await worldTime(gm);
    await move(-31 * DAY);
    await expect(question()).toContainText("back by 31 days");
    await answer("It is already lived");
    await writerIsIdle();
    expect(await stored(gm, aila, "system.livedUntil")).toBe(lived);
    await move(-31 * DAY);
    await answer("Only set the date");
    await expectCaughtUp();
  });

  await test.step("nobody lives through over 100 years", async () => {
    await move(101 * 365 * DAY);
    await expect(notifications(gm, "warning")).toContainText("more than 100 years");
    await expectCaughtUp();
    expect(await stored(gm, aila, "system.age")).toBe(20);
  });

  await test.step("poison is left for the GM to settle", async () => {
    await addCondition(gm, orok, "poisoned");
    const id = await moveForCard(HOUR);
    await expect(entryFor(gm, id, "Orok")).toContainText(/Still Poisoned.*the GM must settle it/i);
    await expectPool(gm, orok, 24);
  });

  await test.step("long work shows progress, and a natural death waits for the GM", async () => {
    await updateDocument(gm, aila, { "system.age": 44 });
    await move(400 * DAY);
    // Stands for a slow machine: each look at the stopwatch finds it a tenth of a second further on.
    await gm.evaluate(() => {
      const now = performance.now.bind(performance);
      let lost = 0;
      performance.now = () => now() + (lost += 100);
      const { info } = ui.notifications;
      globalThis.progressShown = [];
      ui.notifications.info = function (text, options) {
        if (options?.progress) globalThis.progressShown.push(text);
        return info.call(this, text, options);
      };
    });
    const id = await postedBy(gm, () => answer("Live through it"));
    expect(await gm.evaluate(() => globalThis.progressShown)).toEqual(["Time passes"]);
    await expectStatuses(gm, aila, "dying");
    await expect(entryFor(gm, id, "Aila")).toContainText("Ageing at 45: 1d100 = 100");
    await deedButton(card(gm, id), "passAway").click();
    await expectStatuses(assistant, aila, "dead");
  });
});

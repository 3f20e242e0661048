import { addCondition, advanceClock, applyDamage, expectStatuses, watchWriters } from "./support/combat.ts";
import { notifications } from "./support/core.ts";
import { expect, test } from "./support/fixtures.ts";
import { expectStored, stored } from "./support/sheets.ts";
import { DAY, entryFor, expectTime, HOUR, rollHighest, worldTime } from "./support/time.ts";
import {
  card,
  cardButton,
  createCharacter,
  deedButton,
  expectPool,
  deedsPosted,
  openSheet,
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
  const answer = async (question, action) => {
    await cardButton(gm, question, action).click();
    await expect(card(gm, question)).toContainText(action === "setDate" ? "Only the date was set" : "lived through");
    await expect(card(gm, question).getByRole("button", { name: /date|live/i })).toHaveCount(0);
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

  await test.step("going back and forward again, or on by a second, lives nothing twice", async () => {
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

  await test.step("a jump of over 30 days is a card for the GMs, which outlasts a reload, and may only set the date", async () => {
    const question = await moveForCard(31 * DAY);
    await table.reload(gm);
    await rollHighest(gm);
    for (const page of [gm, assistant]) await expect(card(page, question)).toContainText("forward by 31 days");
    expect(
      await gm.evaluate(
        (id) =>
          game.messages
            .get(id)
            .whisper.map((id) => game.users.get(id).name)
            .sort(),
        question,
      ),
    ).toEqual(["Assistant", "Gamemaster"]);
    await answer(question, "setDate");
    await expectCaughtUp();
    expect(await readPool(gm, aila)).toBe(22);
  });

  await test.step("or be lived through", async () => {
    const question = await moveForCard(31 * DAY);
    const id = await postedBy(gm, () => answer(question, "liveJump"));
    await expect(entryFor(gm, id, "Aila")).toContainText("Stamina: 22 → 24");
  });

  await test.step("a long jump back asks nothing, and the next card accepts the date", async () => {
    const [lived, cards] = [await worldTime(gm), await deedsPosted(gm)];
    await move(-31 * DAY);
    await writerIsIdle();
    expect([await stored(gm, aila, "system.livedUntil"), await deedsPosted(gm)]).toEqual([lived, cards]);
    await addCondition(gm, orok, "blinded");
    await expectCaughtUp();
  });

  await test.step("nobody lives through over 100 years", async () => {
    await move(101 * 365 * DAY);
    await expect(notifications(gm, "warning")).toContainText("more than 100 years");
    await expectCaughtUp();
    expect(await stored(gm, aila, "system.age")).toBe(20);
  });

  await test.step("poison is left for the GMs to settle, who are told once", async () => {
    await addCondition(gm, orok, "poisoned");
    const id = await moveForCard(HOUR);
    await expect(card(gm, id)).toContainText(/Orok.*Still:? Poisoned.*the GM must settle it/is);
    expect(await gm.evaluate((id) => game.messages.get(id).whisper.length, id)).toBe(2);
    const cards = await deedsPosted(gm);
    await move(HOUR);
    await writerIsIdle();
    expect(await deedsPosted(gm)).toEqual(cards);
    await expectPool(gm, orok, 24);
  });

  await test.step("long work shows progress, and a natural death waits for the GM", async () => {
    await updateDocument(gm, aila, { "system.age": 44 });
    const question = await moveForCard(400 * DAY);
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
    const id = await postedBy(gm, () => answer(question, "liveJump"));
    expect(await gm.evaluate(() => globalThis.progressShown)).toEqual(["Time passes"]);
    await expectStatuses(gm, aila, "dying");
    await expect(entryFor(gm, id, "Aila")).toContainText("Ageing at 45: 1d100 = 100");
    await deedButton(card(gm, id), "passAway").click();
    await expectStatuses(assistant, aila, "dead");
  });
});

test("ten minutes on the tribe's clock post no card, and leave the day before them to be undone", async ({ table }) => {
  const gm = await table.join();
  const aila = await createCharacter(gm, "Aila", { owner: "Player 1", "system.stamina.value": 6 });
  const system = { members: [aila], stores: { food: 5, water: 5 } };
  const tribe = await createCharacter(gm, "Clan", { type: "tribe", system });
  await rollHighest(gm);
  const sheet = await openSheet(gm, tribe);
  const step = (seconds) => sheet.locator(`[data-action=moveClock][data-seconds="${seconds}"]`).click();

  const day = await postedBy(gm, () => step(DAY));
  await expectPool(gm, aila, 9);
  await expectStored(gm, tribe, "system.stores.food", 4);
  await step(600);
  await expectTime(gm, DAY + 600);
  await cardButton(gm, day, "undo").click();
  await expectTime(gm, 600);
  await expectPool(gm, aila, 6);
  await expectStored(gm, tribe, "system.stores.food", 5);
  expect(await deedsPosted(gm)).toEqual(["time"]);
});

import { notifications } from "./support/core.ts";
import { expect, test } from "./support/fixtures.ts";
import {
  attack,
  card,
  cardButton,
  createCharacter,
  createCreature,
  expectPool,
  giveItems,
  postedBy,
  readPool,
} from "./support/world.ts";

/** A character of Player 1's with 20 Stamina, and a way to post a card that deals 1 to 6 to them. */
async function arrangeFight(gm) {
  const victim = await createCharacter(gm, "Aila", { owner: "Player 1", "system.stamina.value": 20 });
  const raider = await createCharacter(gm, "Raider");
  const { club, "heavy-club": heavyClub } = await giveItems(gm, raider, ["club", "heavy-club"]);
  return { victim, raider, heavyClub, hit: (damage) => attack(gm, raider, club, victim, [4, 4, damage]) };
}

/** Waits until every button is there, so that the clicks are as close together as they can be. */
async function clickTogether(...buttons) {
  for (const button of buttons) await button.hover();
  await Promise.all(buttons.map((button) => button.page().mouse.down()));
  await Promise.all(buttons.map((button) => button.page().mouse.up()));
}

test("each card lands once, and is undone by itself", async ({ table }) => {
  const gm = await table.join();
  const player = await table.join("Player 1");
  const { victim, raider, heavyClub, hit } = await arrangeFight(gm);
  const [three, four] = [await hit(3), await hit(4)];
  table.setDelay({ seed: 7, maxMilliseconds: 40 });

  await test.step("hits of 3 and 4 from two clients leave 13 of 20", async () => {
    await clickTogether(cardButton(gm, three, "apply"), cardButton(player, four, "apply"));
    for (const page of [gm, player]) {
      for (const id of [three, four]) await expect(cardButton(page, id, "undo")).toBeVisible();
      expect(await readPool(page, victim)).toBe(13);
    }
  });

  await test.step("a hit is undone after a later one, which stays", async () => {
    const later = await hit(2);
    await cardButton(gm, later, "apply").click();
    await expectPool(player, victim, 11);
    await cardButton(player, three, "undo").click();
    await expectPool(gm, victim, 14);
    await expect(cardButton(gm, later, "undo")).toBeVisible();
  });

  await test.step("a double click lands once, and the card still says so after a reload", async () => {
    await cardButton(player, three, "apply").dblclick();
    await cardButton(player, three, "undo").hover();
    // A slower second click finds Undo where Apply was.
    await player.mouse.down({ clickCount: 2 });
    await player.mouse.up({ clickCount: 2 });
    // The writer works in order, so any Undo is over by the time that it answers this.
    await player.evaluate((id) => game.messages.get(id).applyChanges(), four);
    await table.reload(player);
    await expect(card(player, three).locator(".umbral-standing")).toHaveText("✓ Applied");
    expect(await readPool(player, victim)).toBe(11);
  });

  await test.step("one of three unlinked wolves takes 7, and only from a GM", async () => {
    const { base, tokens } = await createCreature(gm, "Wolf", { tokens: 3 });
    const wolves = [...tokens.map(({ actor }) => actor), base];
    const id = await attack(gm, raider, heavyClub, wolves[1], [4, 4, 3, 4]);
    await expect(card(player, id)).toContainText("Waiting for the GM");
    expect(await player.evaluate((id) => game.messages.get(id).applyChanges(), id)).toBe(false);
    expect(await readPool(gm, wolves[1])).toBe(24);
    await cardButton(gm, id, "apply").click();
    for (const page of [gm, player])
      await expect.poll(() => Promise.all(wolves.map((wolf) => readPool(page, wolf)))).toEqual([24, 17, 24, 24]);
  });
});

test("the writer follows the GMs who are online", async ({ table }) => {
  const gm = await table.join();
  const player = await table.join("Player 1");
  const { victim, hit } = await arrangeFight(gm);
  const friend = await createCharacter(gm, "Broud", { owner: "Player 2", "system.stamina.value": 10 });
  const heal = (amount) =>
    postedBy(player, () =>
      player.evaluate(async ({ friend, amount }) => void (await fromUuidSync(friend).heal(amount)), { friend, amount }),
    );
  const secondWindow = await table.join();

  await test.step("with one GM logged in twice, a player's healing of another's character lands once", async () => {
    const id = await heal(5);
    for (const page of [gm, secondWindow, player]) await expect(cardButton(page, id, "undo")).toBeVisible();
    expect(await readPool(gm, friend)).toBe(15);
  });

  await test.step("hits from both of that GM's windows add up", async () => {
    const [three, four] = [await hit(3), await hit(4)];
    await clickTogether(cardButton(gm, three, "apply"), cardButton(secondWindow, four, "apply"));
    for (const id of [three, four]) await expect(cardButton(player, id, "undo")).toBeVisible();
    expect(await readPool(player, victim)).toBe(13);
  });

  const [one, two] = [await hit(1), await hit(2)];
  await test.step("the second window takes over when the first closes", async () => {
    await table.leave(gm);
    await cardButton(player, one, "apply").click();
    await expectPool(secondWindow, victim, 12);
  });

  await test.step("with no GM, an owner still applies, and healing another waits for one", async () => {
    await table.leave(secondWindow);
    await cardButton(player, two, "apply").click();
    await expectPool(player, victim, 10);

    const id = await heal(4);
    await expect(notifications(player).filter({ hasText: "That needs a GM, and none is online" })).toBeVisible();
    expect(await readPool(player, friend)).toBe(15);
    const assistant = await table.join("Assistant");
    await player.waitForFunction(() => game.users.activeGM);
    await cardButton(player, id, "apply").click();
    await expectPool(assistant, friend, 19);
  });
});

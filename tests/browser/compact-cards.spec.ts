import { expectAccessibleAndWhole, loadAxe } from "./support/access.ts";
import { chatMessage } from "./support/core.ts";
import { expect, test } from "./support/fixtures.ts";
import { attack, card, cardButton, createCreature, giveItems, openSheet, postedBy, rigD6 } from "./support/world.ts";

const NAMES = "Aila Brun Cora Dara Eskel Fenna Garo Hedra Ilun Jara Korum Lenna".split(" ");
const TALLEST = { hit: 220, crowd: 450, upkeep: 180 };

test("cards stay short in a narrow sidebar, and what a user unfolds stays open @v14", async ({ table }) => {
  const users = [
    ["Gamemaster", { lang: "es", theme: "dark" }],
    ["Assistant", { lang: "en", theme: "light" }],
    ["Player 1", { lang: "es", theme: "light" }],
    ["Player 2", { lang: "en", theme: "dark" }],
  ] as const;
  const gm = await table.join(...users[0]);
  const pages = [gm, ...(await Promise.all(users.slice(1).map(([name, options]) => table.join(name, options))))];
  for (const page of pages) await page.addStyleTag({ content: "#chat { width: 300px }" });
  const people: string[] = await gm.evaluate(async (names) => {
    const data = names.map((name, index) => ({
      name,
      type: "character",
      ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER },
      system: { skills: { melee: { value: 1 } }, stamina: { value: 24 - index }, effort: { value: 20 - index } },
    }));
    return (await Actor.implementation.createDocuments(data)).map(({ uuid }) => uuid);
  }, NAMES);

  async function expectAtMost(height: number, name: string, id: string) {
    for (const [index, page] of pages.entries()) {
      await expect(card(page, id)).toBeVisible();
      await page.evaluate(async () => void (await document.fonts.ready));
      const box = await chatMessage(page, id).boundingBox();
      expect.soft(box.height, `${name}, for ${users[index][0]}`).toBeLessThanOrEqual(height);
    }
  }
  const perform = (deed: string, options = {}) =>
    postedBy(gm, () =>
      gm.evaluate(
        async ({ people, deed, options }) => {
          const targets = people.map((uuid) => fromUuidSync(uuid));
          await targets[0].perform(deed, { targets, dialog: false, ...options });
        },
        { people, deed, options },
      ),
    );

  await test.step("a hit, whose modifiers are a click away", async () => {
    const { tokens } = await createCreature(gm, "Lobo gris", { system: { protection: 1 } });
    const [spear] = Object.values(await giveItems(gm, people[0], ["stone-spear"], "es"));
    const id = await attack(gm, people[0], spear, tokens[0].actor, [4, 4, 3, 4], { bonus: 1 });
    await expectAtMost(TALLEST.hit, "a hit", id);
    const chips = card(gm, id).locator(".umbral-chips");
    await expect(chips).toBeHidden();
    await card(gm, id).locator(".umbral-check summary").click();
    await cardButton(gm, id, "half").click();
    await expect(cardButton(gm, id, "half")).toHaveAttribute("aria-pressed", "true");
    await cardButton(gm, id, "apply").press("Space");
    await expect(cardButton(gm, id, "undo")).toHaveAttribute("data-keyboard-focus", "true");
    await expect(chips).toBeVisible();
  });

  await test.step("twelve are asked, and roll", async () => {
    const id = await perform("request", { skill: "courage", ud: 8 });
    await expectAtMost(TALLEST.crowd, "a request", id);
    await rigD6(gm, ...NAMES.flatMap((_name, index) => [1 + (index % 6), 1 + ((index * 5) % 4)]));
    await cardButton(gm, id, "answerAll").click();
    for (const page of pages) await expect(card(page, id).locator(".umbral-grade span")).toHaveCount(12);
    await expectAtMost(TALLEST.crowd, "twelve rolls", id);
  });

  await test.step("twelve fall, are blessed, pay for a round, and go thirsty", async () => {
    // No two take the same damage, which makes the tallest card.
    const sevenDice = (extra: number) => Array.from({ length: 7 }, (_one, die) => 1 + Math.floor((extra + die) / 7));
    await rigD6(gm, ...NAMES.flatMap((_name, index) => sevenDice(index)));
    const fall = await perform("hazard", { hazard: "fall", meters: 20 });
    await expectAtMost(TALLEST.crowd, "a fall", fall);
    const unseen = await card(gm, fall)
      .locator(".umbral-digest")
      .evaluate((list) => list.scrollHeight - list.clientHeight);
    expect(unseen, "what must be scrolled to").toBe(0);
    await card(gm, fall).locator("summary").click();
    await expect(card(gm, fall).locator(".umbral-entry").filter({ visible: true })).toHaveCount(12);
    await rigD6(gm, 5, 5);
    await expectAtMost(TALLEST.crowd, "a ceremony", await perform("ceremony"));
    await expectAtMost(TALLEST.upkeep, "a round", await perform("endRound"));
    const days = await gm.evaluate(async (people) => {
      const actors = people.map((uuid) => fromUuidSync(uuid));
      return (await game.system.api.passTime({ actors, days: 3, water: false })).id;
    }, people);
    await expectAtMost(TALLEST.crowd, "three days", days);
    await loadAxe(pages[1]);
    await expectAccessibleAndWhole("twelve people's fall", card(pages[1], fall));
  });

  await test.step("a link keeps Space from core's key bindings, as a card's button does", async () => {
    const journal = await gm.evaluate(async () => {
      const pages = [{ name: "Vado", type: "text", text: { content: "<p>[[/check courage 9]]</p>" } }];
      return (await JournalEntry.implementation.create({ name: "Caza", pages })).uuid;
    });
    const link = (await openSheet(gm, journal)).locator(".umbral-link");
    await link.focus();
    await expect(link).toHaveAttribute("data-keyboard-focus", "true");
  });

  await test.step("text follows core's font size", async () => {
    const title = gm.locator("#chat .umbral-title").last();
    await expect(title).toHaveCSS("font-size", "16px");
    await gm.addStyleTag({ content: ":root { font-size: 24px }" });
    await expect(title).toHaveCSS("font-size", "24px");
  });
});

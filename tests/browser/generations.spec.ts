// From a courtship to a grown child at play. Scripts only arrange the first people and their clothes, read the page and choose its dice.
import { expect, test } from "./support/fixtures.ts";
import { seedDice } from "./support/dice.ts";
import { createItem, expectStored, expectWellFormed, showTab, stored } from "./support/sheets.ts";
import { memberRow, rollHighest } from "./support/time.ts";
import {
  card,
  cardButton,
  confirmDialog,
  createCharacter,
  deedButton,
  dialog,
  dialogField,
  dialogSummary,
  openSheet,
  postedBy,
  rigD6,
  rollDialog,
  skillButton,
} from "./support/world.ts";
import { closeWindow } from "./support/core.ts";

const FURS = [{ name: "Furs", type: "clothing", system: { cold: 20 } }];

test("a courtship leads to a child, whom a bereaved player takes up twenty years later", async ({ table }) => {
  const gm = await table.join();
  const person = (name, system, owner = "") => createCharacter(gm, name, { owner, items: FURS, system });
  const aila = await person("Aila", { sex: "female", prestige: 45, task: "camp" });
  const orok = await person("Orok", { sex: "male" });
  const brother = await person("Brun", { sex: "male" });
  const elder = await person("Yaga", { sex: "female", age: 70 }, "Player 1");
  const tribe = await createCharacter(gm, "Clan", {
    type: "tribe",
    ownership: { default: 2 },
    system: { members: [aila, orok, brother, elder], land: "forest" },
  });
  await seedDice(gm, 3);
  const click = (scope, action) => scope.locator(`[data-action=${action}]:visible`).click();
  const hers = await openSheet(gm, aila);

  await test.step("Aila earns the prestige, and marries someone who is not her brother", async () => {
    for (const uuid of [brother, aila]) {
      const sheet = await openSheet(gm, uuid);
      await showTab(sheet, "story");
      await click(sheet, "editFamily");
      await dialogField(gm, "mother").selectOption(elder);
      await confirmDialog(gm);
      await expect(sheet.locator("[data-kin=mother]")).toContainText("Yaga");
      if (uuid === brother) await closeWindow(sheet);
    }
    await showTab(hers, "life");
    await click(hers, "award");
    await dialogField(gm, "reason").fill("Kept the <fire>");
    await postedBy(gm, () => confirmDialog(gm));
    await expect(hers.locator(".umbral-honours")).toHaveText("+5 Kept the <fire>");

    await deedButton(hers, "courtship").click();
    await expect(dialogField(gm, "targets").locator("option[value^=Actor]")).toHaveText(["Orok"]);
    await dialogField(gm, "targets").selectOption(orok);
    await dialogField(gm, "marriage").check();
    await cardButton(gm, await rollDialog(gm, 5, 6), "apply").click();
    await expectStored(gm, orok, "system.family.spouse", aila);
  });

  await deedButton(hers, "conception").click();
  await dialogField(gm, "targets").selectOption(orok);
  await cardButton(gm, await rollDialog(gm, 4, 4), "apply").click();
  await showTab(hers, "story");
  await expect(hers).toContainText("Expecting a child by Orok.");
  await closeWindow(hers);

  const home = await openSheet(gm, tribe);
  async function pass(length: string, unit: string, stops: boolean) {
    await click(home, "passTime");
    await dialogField(gm, "unit").selectOption(unit);
    await dialogField(gm, "length").fill(length);
    await dialogField(gm, "stopEarly").setChecked(stops);
    await dialog(gm).locator("[type=submit]").click();
    const last = gm.locator("#chat .umbral-storied").nth(spans++);
    await expect(last).toBeVisible({ timeout: 60_000 });
    return last;
  }
  let spans = 0;

  const child = await test.step("time stops for the birth, which makes a child", async () => {
    await deedButton(await pass("280", "days", true), "childbirth").click();
    await expect(dialogField(gm, "childName")).not.toHaveValue("");
    await dialogField(gm, "childName").fill("Nim");
    const id = await rollDialog(gm, 1, 2, 1, 2, 1, 2);
    await cardButton(gm, id, "apply").click();
    await expect(card(gm, id)).toContainText(/A (girl|boy) is born: Nim/);
    await expect(home.locator(".umbral-member")).toHaveCount(5);
    const uuid = (await stored(gm, tribe, "system.members")).at(-1);
    // Its scores follow from ids that differ in each run, and a weak child might not see out its winters.
    await createItem(gm, FURS[0], uuid);
    return uuid;
  });

  await test.step("twenty years pass, and the elder joins the ancestors", async () => {
    const years = await pass("20", "years", false);
    await expect(years.locator("[data-row=died]")).toContainText("Yaga");
    await expect(memberRow(home, child).locator(".umbral-age")).toContainText("20");
    await postedBy(gm, () => years.getByRole("button", { name: /Yaga/ }).and(deedButton(years, "passAway")).click());
    await expect(home.locator(".umbral-member")).toHaveCount(4);

    await showTab(home, "family");
    await expect(home.locator(".umbral-ancestors li")).toHaveText([/Yaga/]);
    await home.locator("[data-action=giveHeir]:visible").focus();
    const reached = [];
    for (let stop = 0; stop < 5; stop++) {
      await gm.keyboard.press("Tab");
      reached.push(await gm.evaluate(() => document.activeElement.querySelector("b")?.textContent));
    }
    expect(reached).toEqual(["Yaga", "Aila", "Orok", "Nim", "Brun"]);
    for (const [key, name] of Object.entries({
      ArrowLeft: "Yaga",
      ArrowDown: "Aila",
      ArrowRight: "Nim",
      ArrowUp: "Orok",
    })) {
      await gm.keyboard.press(key);
      await expect(home.locator(":focus b")).toHaveText(name);
    }
    await expect(home.locator(".umbral-tree li li li").getByRole("button")).toHaveAccessibleName(
      /Nim Age 20 Born to Aila and Orok/,
    );

    await showTab(home, "chronicle");
    await click(home, "addToChronicle");
    await expect(dialogField(gm, "text")).toBeFocused();
    await expect(dialog(gm).getByRole("alert")).toHaveCount(0);
    await gm.keyboard.press("Enter");
    await expect(dialog(gm).getByRole("alert")).toContainText("cannot be blank");
    await dialogField(gm, "text").fill("They sang for her.");
    await confirmDialog(gm);
    await expect(home.locator(".umbral-chronicle li:not([data-milestone=winter])")).toHaveText([
      /They sang for her/,
      /Yaga dies, aged \d+/,
      /Nim is born to Aila/,
      /Aila marries Orok/,
    ]);
    await expectWellFormed(home, tribe);
  });

  await test.step("Yaga's player takes up Nim, hunts, and practises at the season's end", async () => {
    await showTab(home, "members");
    await expect(home).toContainText("Left with no character: Player 1.");
    await click(home, "giveHeir");
    await expect(dialogSummary(gm)).toContainText("will own");
    await dialogField(gm, "heir").selectOption(child);
    await confirmDialog(gm);
    await expect(home).not.toContainText("Left with no character");

    const player = await table.join("Player 1", { lang: "es" });
    await expect(player.locator("#chat")).toContainText("Player 1 lleva ahora a Nim");
    const theirs = await openSheet(player, child);
    await skillButton(theirs, "tracking").click();
    await expect(card(player, await rollDialog(player, 6, 6))).toContainText("Éxito crítico");
    await showTab(theirs, "life");
    await theirs.locator("select[data-task]").selectOption("hunt");
    await expectStored(gm, child, "system.task", "hunt");
    await closeWindow(theirs);

    await rollHighest(gm);
    await expect((await pass("1", "seasons", false)).locator("[data-row=food]")).toContainText("brought in");
    await deedButton(player.locator("#chat"), "practise").click();
    await dialogField(player, "firstSkill").selectOption("tracking");
    await rigD6(player, 3, 4, 1, 1);
    await postedBy(player, () => confirmDialog(player));
    await expectStored(gm, child, "system.skills.tracking.value", 1);
  });
});

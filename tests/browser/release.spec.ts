import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { unzipSync } from "fflate";
import { startTestbed } from "../../testbed/server/index.ts";
import { remove, write } from "../../tools/build/folder.ts";
import { zipSystem } from "../../tools/build/zip.ts";
import { outputFolder } from "../../tools/project.ts";
import { dragTo, openActorSheet, openPack, packEntry, targetToken } from "./support/core.ts";
import { test as base, expect, Table } from "./support/fixtures.ts";
import { card, cardButton, createCharacter, createCreature, expectPool, idOf, rollDialog } from "./support/world.ts";

const SPEAR = "Lanza con punta de hueso";

// This table is served from the zip's files alone, in a folder far from the sources.
const test = base.extend({
  table: async ({ browser, generation }, use) => {
    const system = mkdtempSync(path.join(tmpdir(), "umbral unzipped "));
    const files = unzipSync(zipSystem(outputFolder()));
    for (const [file, content] of Object.entries(files)) write(path.join(system, file), content);
    const testbed = await startTestbed({ system, generation });
    const table = new Table(browser, testbed.url, generation, testbed);
    await use(table);
    const problems = table.unexpectedProblems;
    await table.close();
    await testbed.close();
    remove(system);
    expect(problems, "errors on the pages").toEqual([]);
  },
});

test.skip(Boolean(process.env.FOUNDRY_URL), "A licensed Foundry serves the copy that is installed in it.");

test("the zip, unpacked elsewhere, takes a weapon from its pack to damage applied and undone @v13", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster", { lang: "es" });
  const hunter = await createCharacter(gm, "Aila", { "system.skills.melee.value": 1 });
  const [wolf] = (await createCreature(gm, "Lobo", { system: { protection: 1 } })).tokens;

  const sheet = await openActorSheet(gm, idOf(hunter));
  await dragTo(packEntry(await openPack(gm, "umbral-2d6.weapons-es"), SPEAR), sheet.locator(".umbral-badges"));
  await targetToken(gm, wolf.id);
  await sheet.locator(".umbral-wielded").getByRole("button", { name: SPEAR }).click();
  const id = await rollDialog(gm, 4, 5, 3, 6);
  await expect(card(gm, id).locator(".umbral-outcome")).toHaveText("Éxito");

  await cardButton(gm, id, "apply").click();
  await expectPool(gm, wolf.actor, 15);
  await card(gm, id).getByRole("button", { name: "Deshacer" }).click();
  await expectPool(gm, wolf.actor, 24);
});

import { expect, test } from "vitest";
import { createCharacter, createCreature, GENERATIONS, openCamp, placeToken } from "./support/index.ts";

const row = (name: string, more = {}) => ({ name, characteristic: "agility", removed: false, ...more });

/** Does what the menu does on Save, and returns its problems in words. */
async function save(table, gm, ...drafts) {
  const { draftProblems, savedSkills } = await gm.import("rules/catalogue/skill-drafts.ts");
  const { inAnyLanguage } = await gm.import("platform/names.ts");
  const { translate } = await gm.import("platform/i18n.ts");
  const problems = draftProblems(drafts, await inAnyLanguage()).map(translate);
  const { rows = [] } = gm.game.settings.get("umbral-2d6", "skills");
  if (!problems.length) await gm.game.settings.set("umbral-2d6", "skills", { rows: savedSkills(drafts, rows) });
  await table.settle();
  return problems;
}

const idsOf = (gm) => gm.game.settings.get("umbral-2d6", "skills").rows.map(({ id }) => id);

async function linked(client, text: string) {
  const { readOwnLink } = await client.import("rules/catalogue/links.ts");
  const { inAnyLanguage } = await client.import("platform/names.ts");
  return readOwnLink(text, await inAnyLanguage()).input;
}

test.each(GENERATIONS)("on %i, a new skill reaches players at once, and again after a reload", async (generation) => {
  const { table, gm, aila } = await openCamp(
    { system: { characteristics: { agility: { value: 18 } } } },
    { generation },
  );
  const player = await table.join("Player 1", { lang: "es" });
  const add = generation === 13 ? { mode: 2 } : { type: "add" };
  const changes = [{ key: "system.skills.nadarenelrio.value", value: "1", ...add }];
  await aila.createEmbeddedDocuments("ActiveEffect", [
    { name: "Fins", ...(generation === 13 ? { changes } : { system: { changes } }) },
  ]);
  await aila.createEmbeddedDocuments("Item", [
    { name: "Otter", type: "trait", system: { kind: "strength", fits: ["skill.nadarenelrio"] } },
  ]);
  await save(table, gm, row(" Nadar  en el río "));
  // Three dice with the trait, +2 for Agility and +1 from the effect.
  const swim = async () => {
    table.dice.script(3, 3, 3);
    const input = await linked(player, "check nadar en el rio dc 9");
    const card = await player.own(aila).rollCheck({ ...input, dialog: false });
    return [card.rolls[0].total, (await player.read(card)).words.includes("Nadar en el río")];
  };
  expect(await swim()).toEqual([12, true]);
  await table.reload(player);
  expect(await swim()).toEqual([12, true]);
});

test.each(GENERATIONS)("on %i, a removed skill's points last until it is added again", async (generation) => {
  const { table, gm, aila } = await openCamp({}, { generation });
  const token = await placeToken(gm, await createCreature(gm, "Otter"));
  await save(table, gm, row("Swiming"));
  await aila.update({ "system.skills.swiming.value": 2 });
  await token.actor.update({ "system.skills.swiming.value": 3 });
  const wound = await aila.applyDamage(3);
  await save(table, gm, row("Swimming", { id: "swiming" }));
  const card = await aila.rollCheck({ ...(await linked(gm, "check swimming")), dialog: false });
  await save(table, gm, row("Swimming", { id: "swiming", removed: true }));
  expect(await aila.rollCheck({ skill: "swiming", dialog: false })).toBeNull();

  await wound.undoChanges();
  await token.actor.applyDamage(1);
  await aila.update({ "system.skills.lore.value": 1 });
  await gm.game.settings.set("umbral-2d6", "formatVersion", 1);
  await table.reload(gm);
  expect(gm.game.settings.get("umbral-2d6", "formatVersion")).toBe(2);
  expect((await gm.read(card)).words).toContain("Swimming");
  const exported = JSON.parse(JSON.stringify(gm.own(aila).toObject()));
  const copy = await createCharacter(gm, "Copy", { system: exported.system });

  await save(table, gm, row("SWIMMING"));
  const { skill } = await linked(gm, "check swimming");
  const actors = [gm.own(aila), gm.own(token).actor, copy];
  expect(actors.map(({ system }) => system.skills[skill].value)).toEqual([2, 3, 2]);
});

test("a name that is empty or taken is refused with the cause", async () => {
  const { table, gm } = await openCamp();
  const names = ["Swim", " \u200b", "swím", "Resistencia al frio", "cold", "Fuerza", "12", "a]]", "x".repeat(41)];
  expect(await save(table, gm, ...names.map((name) => row(name)))).toEqual(
    [/skill 2 .*blank/, /skill Swim\./, /Resist cold/, /Resist cold/, /Strength/, /a letter/, /brackets/, /40/].map(
      (cause) => expect.stringMatching(cause),
    ),
  );
});

test("every name gets an id of its own, and its link finds it", async () => {
  const { table, gm } = await openCamp();
  await save(table, gm, row("Diving"));
  const names = ["Diving", "Run", "Constructor", "Плавание", "2 spears", "Fuerza bruta", "St.Elmo"];
  expect(await save(table, gm, row("Pearls", { id: "diving" }), ...names.map((name) => row(name)))).toEqual([]);
  const found = await Promise.all(
    ["Pearls", ...names].map(async (name) => (await linked(gm, `check ${name} 9`)).skill),
  );
  expect([found, new Set(found).size]).toEqual([idsOf(gm), 8]);
});

test("a bad row in the setting is passed over, and a module's skill is never removed", async () => {
  const { table, gm, aila } = await openCamp({}, { modules: ["tests/modules/long-winter"] });
  const rows = [null, row("A", { id: "__proto__" }), row("B", { id: "will" }), row("Bathing", { id: "swimming" })];
  for (const stored of [rows, []]) await gm.game.settings.set("umbral-2d6", "skills", { rows: stored });
  await table.settle();
  expect((await gm.read(await aila.rollCheck({ skill: "swimming", dialog: false }))).words).toContain("Swimming");
});

test("a new row left blank is ignored, but a saved skill needs its name", async () => {
  const { table, gm } = await openCamp();
  expect(await save(table, gm, row(""), row("Swim"), row(""))).toEqual([]);
  expect(idsOf(gm)).toEqual(["swim"]);
  expect(await save(table, gm, row(""), row("", { id: "swim" }))).toEqual([expect.stringMatching(/skill 2 .*blank/)]);
});

test("the menu knows what uses a skill, and once removed it stays named in menus and sentences", async () => {
  const { table, gm, aila } = await openCamp();
  await save(table, gm, row("Deep diving"));
  const skill = "deepdiving";
  const [bite, fins] = await aila.createEmbeddedDocuments("Item", [
    { name: "Bite", type: "weapon", system: { results: [{ resist: { skill, ud: 12 } }] } },
    { name: "Fins", type: "gear", system: { aid: { skill, bonus: 1 } } },
    { name: "Otter", type: "trait", system: { fits: [`skill.${skill}`] } },
    { name: "Stick", type: "weapon" },
  ]);
  const cramp = await gm.Item.implementation.create({
    name: "Cramp",
    type: "condition",
    system: { exit: { by: "bearer", skill } },
  });
  const { usersOfSkill } = await gm.import("dialogs/skill-users.ts");
  expect(usersOfSkill(skill)).toBe("Cramp, Bite, Fins, and Otter");

  await save(table, gm, row("Deep diving", { id: skill, removed: true }));
  const { translate } = await gm.import("platform/i18n.ts");
  const { RESULTS_EDITOR } = await gm.import("sheets/results-editor.ts");
  const { formGroups } = await gm.import("sheets/contents.ts");
  const [result] = bite.system.results;
  for (const text of [RESULTS_EDITOR.sentence(result, bite), RESULTS_EDITOR.problem(result, bite)])
    expect(translate(text)).toContain("Deep diving (removed)");
  for (const [document, section] of [
    [fins, "special"],
    [cramp, "exit"],
  ]) {
    const menu = formGroups({ document, id: "sheet" }, section).find(({ name }) => name.endsWith(".skill"));
    expect(menu.options).toContainEqual({ value: skill, label: "Deep diving (removed)" });
  }
});

test("a trait keeps its tick for a removed skill while its other rolls are edited", async () => {
  const { table, gm, aila, settled } = await openCamp();
  await save(table, gm, row("Swim"));
  const [trait] = await aila.createEmbeddedDocuments("Item", [
    { name: "Otter", type: "trait", system: { fits: ["skill.swim"] } },
  ]);
  await save(table, gm, row("Swim", { id: "swim", removed: true }));
  const { saveControl } = await gm.import("sheets/sheet-editing.ts");
  const fields = (await gm.import("sheets/schema-fields.ts")).modelFieldsOf(trait);
  expect(JSON.stringify(fields.find(({ name }) => name === "system.fits").choices)).not.toContain("skill.swim");
  for (const ticked of [["skill.lore"], []]) {
    const list = { dataset: { several: "system.fits" }, querySelectorAll: () => ticked.map((value) => ({ value })) };
    await settled(saveControl(trait, fields, { value: "", closest: () => list }));
    expect([...trait.system.fits]).toEqual([...ticked, "skill.swim"]);
  }
});

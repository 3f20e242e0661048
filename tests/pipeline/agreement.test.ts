import { expect, test } from "vitest";
import { createCharacter, createTribe, openTable, startCombat } from "./support/index.ts";

const NOW = { dialog: false };

async function openInSpanish() {
  const table = await openTable();
  const gm = await table.join("Gamemaster", { lang: "es" });
  const create = (name: string, sex: string) => createCharacter(gm, name, { system: { sex } });
  const said = async (posting) => {
    const card = await posting;
    await table.settle();
    return (await gm.read(card)).words;
  };
  return { table, gm, create, said };
}

test("a woman's conditions are feminine on her effects, her cards and her refusals, and follow her sheet", async () => {
  const { table, gm, create, said } = await openInSpanish();
  const [sela, orok] = [await create("Sela", "female"), await create("Orok", "male")];
  const effects = (actor) => actor.effects.map(({ name }) => name);

  const hers = await said(sela.addCondition("stunned"));
  expect(hers).toContain("Nuevo estado: Aturdida");
  expect(hers).not.toContain("Aturdido");
  expect(await said(orok.addCondition("stunned"))).toContain("Nuevo estado: Aturdido");
  expect([effects(sela), effects(orok)]).toEqual([["Aturdida"], ["Aturdido"]]);

  const player = await table.join("Player 1", { lang: "es" });
  await sela.update({ ownership: { default: 3 } });
  await table.settle();
  await player.own(sela).perform("fire", NOW);
  expect(JSON.stringify(player.notifications)).toContain("Sela no puede actuar: Aturdida.");

  await startCombat(gm, [sela, orok]);
  await table.settle();
  const turn = await said(gm.game.messages.contents.at(-1));
  expect(turn).toContain("Aturdida");
  expect(turn).not.toContain("Aturdido");

  await sela.update({ "system.sex": "" });
  expect(effects(sela)).toEqual(["Aturdido"]);
});

test("a group is told of once, in the plural, which is feminine only if all are women", async () => {
  const { gm, create, said } = await openInSpanish();
  const women = [await create("Sela", "female"), await create("Aila", "female"), await create("Iria", "female")];
  const [ona, orok] = [await create("Ona", "female"), await create("Orok", "male")];
  const starve = async (actors) => {
    await createTribe(gm, "Clan", actors, { system: { stores: { food: 0 } } });
    await gm.api.passTime({ days: 3, actors });
    return said(gm.game.messages.contents.findLast(({ system }) => system.kind === "time"));
  };
  const allWomen = await starve([...women, ona]);
  expect(allWomen).toContain("Nuevo estado: Hambrientas");
  expect(allWomen).not.toContain("Hambriento");

  const mixed = [orok, await create("Nel", ""), await create("Uma", "female"), await create("Eda", "female")];
  const digest = (await starve(mixed)).split("Caso por caso")[0];
  expect(digest.match(/Hambrient\w+/g)).toEqual(["Hambrientos"]);
});

test("what a weapon does to a woman is named for her, before she resists it", async () => {
  const { gm, create, said } = await openInSpanish();
  const results = [{ what: "gain", status: "blinded", duration: { formula: "1d3" }, resist: { skill: "dodge" } }];
  const spit = {
    name: "Salivazo",
    type: "weapon",
    system: { results: results.map((one) => ({ ...one, when: "always" })) },
  };
  const orok = await createCharacter(gm, "Orok", { items: [spit] });
  const words = await said(orok.items.contents[0].rollAttack({ target: await create("Sela", "female"), ...NOW }));
  expect(words).toContain("Para evitar el estado Cegada");
  expect(words).toContain("Duración (Cegada)");
  expect(words).not.toContain("Cegado");
});

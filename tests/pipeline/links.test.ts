import { expect, test } from "vitest";
import { createCharacter, createCreature, openCamp, stamina } from "./support/index.ts";

const SAMPLES = {
  "check coraje 9": { skill: "courage", ud: 9 },
  "check resistencia al frío 9": { skill: "cold", ud: 9 },
  "check resist cold 9": { skill: "cold", ud: 9 },
  "check courage dc 9": { skill: "courage", ud: 9 },
  "tirada coraje 9": { skill: "courage", ud: 9 },
  "caída 12": { hazard: "fall", meters: 12 },
  "fire antorcha": { hazard: "fire", size: "torch" },
  "fall 40 ft": { hazard: "fall", meters: 12.192 },
  "estado hambrienta": { status: "hungry" },
  "condition cegada": { status: "blinded" },
  "gmroll 1d6": undefined,
  "roll 1d6": undefined,
};

async function linkOf(client, text: string) {
  const { readOwnLink } = await client.import("rules/catalogue/links.ts");
  const { inAnyLanguage } = await client.import("platform/names.ts");
  return readOwnLink(text, await inAnyLanguage());
}

async function shiftClick(client, text: string) {
  const { follow } = await client.import("links/follow.ts");
  return follow(await linkOf(client, text), false);
}

test.each(["en", "es"])("somebody who reads in %s can use links in either language", async (lang) => {
  const { gm } = await openCamp({}, { lang });
  for (const [text, input] of Object.entries(SAMPLES)) expect((await linkOf(gm, text))?.input, text).toEqual(input);
});

test.each([
  ["heal 1d6+1", "stamina", 10, 15],
  ["heal 99", "stamina", 10, 24],
  ["effort 1d6", "effort", 10, 6],
  ["effort +1d6", "effort", 10, 14],
  ["effort +99", "effort", 10, 15],
])(
  "a player's [[/%s]] takes their %s from %i to %i once it is applied, and is undone",
  async (text, pool, from, to) => {
    const { table, aila, settled } = await openCamp({ system: { [pool]: { value: from } } });
    const player = await table.join("Player 1");
    if (text.includes("d")) table.dice.script(4);
    const card = await settled(shiftClick(player, text));
    expect(aila.system[pool].value).toBe(from);
    await settled(card.applyChanges());
    expect(aila.system[pool].value).toBe(to);
    await settled(card.undoChanges());
    expect(aila.system[pool].value).toBe(from);
  },
);

test("a player's card helps a friend, but neither tires them, heals a foe nor raises the dead", async () => {
  const { table, gm, aila, settled } = await openCamp();
  const system = { stamina: { value: 10 }, effort: { value: 10 } };
  const orok = await createCharacter(gm, "Orok", { owner: "Player 2", system });
  const wolf = await createCreature(gm, "Wolf", { system });
  const player = await table.join("Player 1");
  const call = (deed, target) =>
    settled(player.own(aila).perform(deed, { targets: [player.own(target)], formula: "2", dialog: false }));
  for (const target of [orok, wolf])
    for (const deed of ["giveHealing", "giveEffort", "takeEffort"])
      await settled((await call(deed, target)).applyChanges());
  expect([orok, wolf].map((one) => [stamina(one), one.system.effort.value])).toEqual([
    [12, 12],
    [10, 10],
  ]);
  await settled(orok.applyDamage(99));
  expect([await call("giveHealing", orok), player.notifications.at(-1).text]).toEqual([null, "Orok is dead."]);
});

test("a GM's condition that is made after start-up is found by any of its names", async () => {
  const { table, gm, settled } = await openCamp();
  const player = await table.join("Player 1", { lang: "es" });
  const system = { slug: "glare", feminine: "Cegada por la nieve" };
  await settled(gm.Item.implementation.create({ name: "Cegado por la nieve", type: "condition", system }));
  for (const name of ["cegado por la nieve", "Cegada por la nieve", "glare"])
    expect((await linkOf(player, `estado ${name} 2 turnos`)).input).toEqual({ status: "glare", turns: 2 });
});

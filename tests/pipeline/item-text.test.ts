import { expect, test } from "vitest";
import { createCharacter, createCreature, giveItems, openTable, placeToken } from "./support/index.ts";

const NOW = { dialog: false, visibility: "public" };
const power = (description: string, system = {}) => ({
  name: "Song",
  type: "power",
  system: { description, ...system },
});

/** The headless table has no editor, so this stands in for the part of it that hides secrets. */
function hideSecrets(client) {
  client.foundry.applications.ux.TextEditor.implementation.enrichHTML = async (html: string, { secrets }) =>
    secrets ? html : html.replace(/<section class="secret">.*?<\/section>/g, "");
}

async function seated() {
  const table = await openTable();
  const [gm, owner, other] = [
    await table.join(),
    await table.join("Player 1"),
    await table.join("Player 2", { lang: "es" }),
  ];
  for (const client of [gm, owner, other]) hideSecrets(client);
  const iria = await createCharacter(gm, "Iria", { owner: "Player 1" });
  async function settled<T>(work: Promise<T>) {
    const result = await work;
    await table.settle();
    return result;
  }
  return { gm, owner, other, iria, settled };
}

test("a card shows its item's description as it now is, and the secrets only to its owners", async () => {
  const { gm, owner, other, iria, settled } = await seated();
  const [song] = await settled(giveItems(gm, iria, [power('<p>A hum.</p><section class="secret">A debt.</section>')]));
  const card = await settled(owner.own(song).use(NOW));
  for (const client of [gm, owner]) expect((await client.read(card)).words).toMatch(/A hum.*A debt/);
  expect((await other.read(card)).words).toContain("A hum");
  expect((await other.read(card)).html).not.toContain("A debt");
  expect(JSON.stringify(other.own(card).toObject())).not.toContain("A debt");

  await settled(song.update({ "system.description": '<p></p><section class="secret">A hum.</section>' }));
  expect((await other.read(card)).html).not.toContain("umbral-described");
  await settled(song.delete());
  const { words, actions } = await owner.read(card);
  expect(words).toContain("Song");
  expect(words).not.toContain("A hum");
  expect(actions).toContain("undo");
});

test("a card cannot carry a description, borrow another's, or give a hidden foe away", async () => {
  const { gm, owner, other, iria, settled } = await seated();
  const [song] = await settled(giveItems(gm, iria, [power("<p>A hum.</p>")]));
  const card = await settled(owner.own(song).use(NOW));
  await settled(card.update({ "system.used.description": "<p>Written in.</p>" }));
  expect((await gm.read(card)).html).not.toContain("Written in");

  const token = await placeToken(gm, await createCreature(gm, "Wight", { items: [power("<p>A wail.</p>")] }));
  const [wail] = token.actor.items.contents;
  await settled(card.update({ "system.actor": token.actor.uuid, "system.item": wail.id }));
  expect((await owner.read(card)).html).not.toContain("A wail");

  const own = await settled(wail.use(NOW));
  expect((await other.read(own)).words).toContain("A wail");
  await settled(token.update({ hidden: true }));
  expect((await other.read(own)).html).not.toContain("A wail");
});

test("every kind of result reads as a sentence in both languages", async () => {
  const { gm, other, iria, settled } = await seated();
  const results = [
    {
      what: "gain",
      status: "poisoned",
      level: 2,
      duration: { formula: "1d3", unit: "hours" },
      resist: { characteristic: "constitution", ud: 10 },
    },
    { when: "catastrophe", on: "self", what: "lose", pool: "effort", formula: "2" },
    { when: "always", what: "gain", status: "prone", duration: { formula: "1" } },
  ];
  const [bite] = await settled(giveItems(gm, iria, [{ name: "Bite", type: "weapon", system: { results } }]));
  async function sentences(client, rows?) {
    const { sentenceOf } = await client.import("rules/deeds/result-sentence.ts");
    const { translate } = await client.import("platform/i18n.ts");
    const item = { ...client.own(bite).system, type: "weapon" };
    return (rows ?? item.results).map((row) => translate(sentenceOf(row, item)));
  }
  expect(await sentences(gm)).toEqual([
    "On a hit, the target gains the condition Poisoned (strong poison) for 1d3 hours, unless they resist with Constitution at UD 10.",
    "On a catastrophe, the attacker loses 2 Effort.",
    "Whatever the roll, the target gains the condition Prone for one turn.",
  ]);
  const { RESULT_WHENS, RESULT_WHATS, DURATION_UNITS, resultOf } = await gm.import("rules/results/result.ts");
  const rows = [
    ...RESULT_WHENS.flatMap((when) => RESULT_WHATS.map((what) => resultOf({ when, what, status: "sick" }))),
    ...DURATION_UNITS.flatMap((unit) =>
      ["1", "2"].map((formula) => resultOf({ what: "gain", status: "sick", duration: { unit, formula } })),
    ),
  ];
  for (const client of [gm, other])
    for (const sentence of await sentences(client, rows)) expect(sentence).toMatch(/^(?!.*UMBRAL)\p{Lu}[^{}]+\.$/u);
});

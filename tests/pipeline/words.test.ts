import { expect, test } from "vitest";
import { seededRandom } from "../../testbed/headless/random.ts";
import { createCharacter, createCreature, createTribe, DAY, openCamp, placeToken } from "./support/index.ts";

const NOW = { dialog: false };

/** The lines of one actor's entry, as this client draws them. */
async function linesOf(client, card, name): Promise<string[]> {
  const entries = (await client.read(card)).html.split('class="umbral-entry"').slice(1);
  const list = entries.find((entry) => entry.includes(`<b>${name}</b>`))?.split("</ul>")[0] ?? "";
  return [...list.matchAll(/<li[^>]*>(.*?)<\/li>/gs)].map(([, line]) => line);
}

test("a card tells what came of it, and not what it asked for", async () => {
  const { gm, aila } = await openCamp();
  const said = async (posting) => linesOf(gm, await posting, "Aila");
  await aila.applyDamage(3);
  expect(await said(aila.heal(10))).toEqual(["Recovers 3 Stamina", "Stamina: 21 → 24"]);
  expect(await said(aila.applyDamage(0))).toEqual(["No change"]);
  await aila.addCondition("prone");
  expect(await said(aila.addCondition("prone"))).toEqual(["Still: Prone"]);
  expect(await said(aila.applyDamage(99))).toEqual(["Takes 99 damage", "Now: Dead", "Stamina: 24 → −75"]);
});

test("someone who is unconscious for two reasons still is when one goes", async () => {
  const { gm, aila } = await openCamp();
  await aila.addCondition("unconscious");
  await aila.applyDamage(24);
  const healing = await aila.heal(5);
  await aila.perform("recover", NOW);
  expect(await linesOf(gm, healing, "Aila")).toEqual(["Recovers 5 Stamina", "Still: Unconscious", "Stamina: 0 → 5"]);
});

test("what a module's hook took out is not told", async () => {
  const { gm, aila } = await openCamp();
  gm.Hooks.on("umbral-2d6.preApply", (_actor, changes) => void changes.splice(0));
  expect(await linesOf(gm, await aila.addCondition("blinded"), "Aila")).toEqual(["No change"]);
});

test("a player reads a foe's fall once it is applied, and nothing of it before", async () => {
  const { table, gm, settled } = await openCamp();
  const player = await table.join("Player 1", { lang: "es" });
  const { actor: wolf } = await placeToken(gm, await createCreature(gm, "Wolf"));
  await table.settle();
  const card = await settled(player.own(wolf).applyDamage(500));
  expect(await linesOf(player, card, "Wolf")).toEqual(["Sufre 500 de daño"]);
  await settled(gm.own(card).applyChanges());
  expect(await linesOf(player, card, "Wolf")).toEqual(["Sufre 500 de daño", "Nuevo estado: Muerto"]);
});

test("a card of time tells nothing of the dead", async () => {
  const { gm, aila, cards, tick } = await openCamp({ system: { sex: "female", age: 25 } });
  const orok = await createCharacter(gm, "Orok");
  await createTribe(gm, "Clan", [aila, orok], { system: { stores: { food: 9999 } } });
  await aila.addCondition("pregnant");
  await aila.applyDamage(99);
  await gm.api.passTime({ days: 300, actors: [aila, orok] });
  await tick(DAY);
  expect(cards("time")).not.toEqual([]);
  for (const card of cards("time")) expect((await gm.read(card)).words).not.toContain("Aila");
});

const STATUSES = ["prone", "unconscious", "stunned", "poisoned", "hysterical", "trapped", "asleep", "burning", "drunk"];
const WAYS_OUT = ["standUp", "endTurn", "endTurn", "recover", "eat", "quench", "antidote", "stimulant", "drink"];
const POOLS = { Stamina: "stamina", Effort: "effort", Magic: "magic", Stun: "stun" };

function sighting(client, actor) {
  return {
    pools: Object.fromEntries(Object.entries(POOLS).map(([name, id]) => [name, actor.system[id].value])),
    statuses: [...actor.statuses].map((id) => client.game.i18n.localize(`UMBRAL.Status.${id}`)),
    doses: Object.fromEntries(actor.items.map(({ name, system }) => [name, system.quantity])),
  };
}

function expectTrue(lines: string[], before, after) {
  const all = (pattern: RegExp) => lines.map((line) => pattern.exec(line)).filter((match) => !!match);
  const total = (pattern: RegExp) => all(pattern).reduce((sum, [, amount]) => sum + Number(amount), 0);
  const named = (lead: string) => all(new RegExp(`^${lead}: ([^(]*[^( ])`)).map(([, name]) => name);
  const without = (some: string[], others: string[]) => some.filter((one) => !others.includes(one));
  const context = lines.join(" | ");
  expect(lines).not.toEqual([]);
  for (const pool of Object.keys(POOLS)) {
    const [from, to] = [before.pools[pool], after.pools[pool]];
    const moves = lines.filter((line) => line.startsWith(`${pool}: `));
    expect(moves, context).toEqual(from === to ? [] : [`${pool}: ${from} → ${to}`.replaceAll("-", "−")]);
    for (const [, lost] of all(new RegExp(`^Loses (\\d+) ${pool}`))) expect(Number(lost), context).toBe(from - to);
  }
  if (!lines.includes("Full recovery") && all(/^(Takes|Recovers) /).length)
    expect(total(/^Recovers (\d+)/) - total(/^Takes (\d+)/), context).toBe(after.pools.Stamina - before.pools.Stamina);
  const [began, ended] = [without(after.statuses, before.statuses), without(before.statuses, after.statuses)];
  const died = began.includes("Dead");
  expect(named("Now").sort(), context).toEqual(died ? ["Dead"] : began.sort());
  expect(named("Ends").sort(), context).toEqual(died ? [] : ended.sort());
  for (const status of named("Still"))
    expect([before.statuses, after.statuses].flat().filter((one) => one === status)).toHaveLength(2);
  const used = Object.keys(before.doses).filter((name) => after.doses[name] !== before.doses[name]);
  expect(
    all(/^Uses one: (.*)/).map(([, name]) => name),
    context,
  ).toEqual(used);
}

test.each([1, 2, 3, 4])(
  "random cards say just what changed, also once an earlier one is undone (seed %i)",
  async (seed) => {
    const gear = ["antidote", "stimulant", "poultice"].map((use) => ({
      type: "gear",
      name: `Some ${use}`,
      system: { use, quantity: 2 },
    }));
    const { table, gm, aila, settled } = await openCamp({ items: gear });
    const random = seededRandom(seed);
    const upTo = (most: number) => Math.floor(random() * (most + 1));
    const pick = <T>(list: T[]) => list[upTo(list.length - 1)];
    const forced = { ...NOW, force: true };
    const deeds = [
      () => aila.applyDamage(upTo(16)),
      () => aila.heal(upTo(20)),
      () => aila.spendEffort(upTo(12), forced),
      () => aila.spendMagic(upTo(14), forced),
      () => aila.addCondition(pick(STATUSES), forced),
      () => aila.addCondition(pick(STATUSES), forced),
      () => aila.perform(pick(WAYS_OUT), forced),
      () => aila.perform(pick(WAYS_OUT), forced),
      () => aila.performActivity("healing", { ...forced, poultice: true, target: aila }),
      () => aila.sufferHazard("fall", { ...forced, meters: 2 + upTo(4) }),
    ];
    const isApplied = (card) => !!aila.system.storedLedger.receiptOf(card.id, "result");
    table.dice.seed(seed);
    let checked = 0;
    for (let round = 0; round < 6; round++) {
      const played = [];
      for (let count = 0; count < 8; count++) {
        const before = sighting(gm, aila);
        const card = await settled(pick(deeds)());
        if (!card?.system.entries.length) continue;
        const preview = isApplied(card) ? undefined : await linesOf(gm, card, "Aila");
        if (preview) await settled(card.applyChanges({ force: true }));
        if (!isApplied(card)) continue;
        for (const lines of [preview ?? [], await linesOf(gm, card, "Aila")].filter(({ length }) => length))
          expectTrue(lines, before, sighting(gm, aila));
        played.push(card);
      }
      // Undoing the rest from the last to the first shows what each of them now does.
      expect(await played.splice(upTo(2), 1)[0].undoChanges()).toBe(true);
      for (const card of played.reverse()) {
        const [lines, after] = [await linesOf(gm, card, "Aila"), sighting(gm, aila)];
        expect(await card.undoChanges()).toBe(true);
        expectTrue(lines, sighting(gm, aila), after);
        checked++;
      }
      // An undone card that has been read is drawn again at every change to its actor.
      await Promise.all(gm.game.messages.map((card) => card.delete()));
    }
    expect(checked).toBeGreaterThan(15);
  },
);

test("a reserve that is refilled is named, with what it really got", async () => {
  const { gm, aila } = await openCamp();
  await aila.spendEffort(2);
  const results = [{ when: "always", on: "self", what: "restore", pool: "effort", formula: "5" }];
  const [root] = await aila.createEmbeddedDocuments("Item", [
    { name: "Root", type: "power", system: { cost: 0, results } },
  ]);
  expect(await linesOf(gm, await root.use(NOW), "Aila")).toContain("Recovers 2 Effort");
});

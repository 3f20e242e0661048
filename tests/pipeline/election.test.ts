import { expect, test } from "vitest";
import { createCharacter, createTribe, openCamp, stamina, statusesOf } from "./support/index.ts";

async function twoWindows() {
  const camp = await openCamp();
  const { table, aila } = camp;
  const fall = await aila.sufferHazard("fall", { meters: 3, dialog: false });
  const [second, player] = [await table.join(), await table.join("Player 1")];
  const damage = fall.system.entries[0].changes.find(({ kind }) => kind === "damage").amount;
  const state = (client) => [stamina(client.own(aila)), statusesOf(client.own(aila))];
  return { ...camp, fall, second, player, state, fallen: [24 - damage, ["prone"]] };
}

/** Lists the types of document that a window asks to change, other than its own User. */
function watchWrites(client) {
  const writes: string[] = [];
  for (const verb of ["preCreate", "preUpdate", "preDelete"])
    for (const type of ["Actor", "ActiveEffect", "ChatMessage"])
      client.Hooks.on(verb + type, () => void writes.push(type));
  return writes;
}

test("a lone window pays nothing for the election, even after a second one has closed", async () => {
  const { table, aila, settled } = await openCamp();
  const cost = async () => {
    const { count } = table.writes;
    await settled(aila.applyDamage(1));
    return table.writes.count - count;
  };
  expect(await cost()).toBe(2);
  await table.leave(await table.join());
  await cost();
  await table.wait(4000);
  await cost();
  expect(await cost()).toBe(2);
});

test("a window that slept for 6 s through a request writes nothing on waking", async () => {
  const { table, gm, aila, fall, second, player, state, fallen, settled } = await twoWindows();
  const writes = watchWrites(gm);
  table.stall(gm);
  const applying = player.own(fall).applyChanges();
  await table.wait(6000);
  await table.resume(gm);
  expect([await applying, writes, state(second)]).toEqual([true, [], fallen]);
  await settled(fall.undoChanges());
  expect([writes, stamina(aila)]).toEqual([[], 24]);
});

test.each([1, 2, 3, 4, 5, 6])(
  "a window that falls asleep at answer %i of a job leaves the rest to the other",
  async (nth) => {
    const { table, gm, fall, second, player, state, fallen, settled } = await twoWindows();
    let heard = 0;
    for (const hook of ["updateUser", "createActiveEffect"])
      gm.Hooks.on(hook, () => ++heard === nth && table.stall(gm));
    const applying = player.own(fall).applyChanges();
    await table.wait(7000);
    expect([await applying, state(second)]).toEqual([true, fallen]);
    await settled(player.own(fall).undoChanges());
    const writes = watchWrites(gm);
    await table.resume(gm);
    expect([writes, state(second)]).toEqual([[], [24, []]]);
  },
);

test("when the leading window closes halfway, the other finishes unasked", async () => {
  const { table, gm, fall, second, state, fallen } = await twoWindows();
  gm.Hooks.once("createActiveEffect", () => void table.cutBefore(gm, 1));
  void fall.applyChanges();
  await table.settle();
  expect([gm.closed, state(second)]).toEqual([true, fallen]);
});

test("with no GM, two players who take the tribe's 2 poultices at once leave 2 in all", async () => {
  const { table, gm, aila } = await openCamp();
  const orok = await createCharacter(gm, "Orok", { owner: "Player 2" });
  const items = [{ name: "Poultice", type: "gear", system: { quantity: 2 } }];
  const tribe = await createTribe(gm, "Clan", [aila, orok], { ownership: { default: 3 }, items });
  const players = [await table.join("Player 1"), await table.join("Player 2")];
  const item = tribe.items.contents[0].uuid;
  await table.leave(gm);
  const jobs = await Promise.all(players.map((player) => player.import("writer/later-jobs.ts")));
  const results = await Promise.allSettled(
    [aila, orok].map(({ uuid, id }, index) => jobs[index].requestHandover({ item, to: uuid, quantity: 2, id })),
  );
  await table.settle();
  const held = players[0].game.actors.contents.flatMap(({ items }) => items.map(({ system }) => system.quantity));
  expect([held, results.map(({ status }) => status).sort()]).toEqual([[2], ["fulfilled", "rejected"]]);
});

test("with no GM, two owners' hits on one character add up", async () => {
  const { table, gm, aila } = await openCamp({ ownership: { default: 3 } });
  const players = [await table.join("Player 1"), await table.join("Player 2")];
  await table.leave(gm);
  await Promise.all(players.map((player, index) => player.own(aila).applyDamage(3 + index)));
  await table.settle();
  expect(players.map((player) => stamina(player.own(aila)))).toEqual([17, 17]);
});

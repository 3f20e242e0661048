import { expect, test } from "vitest";
import { createCharacter, createCreature, openCamp, placeToken, statusesOf } from "./support/index.ts";

const NOW = { dialog: false };
const texts = ({ notifications }) => notifications.map(({ text }) => text);

/** The rows that a card about many people opens with. */
async function digestOf(client, card) {
  const [, list = ""] = /class="umbral-digest"(.*?)<\/ul>/s.exec((await client.read(card)).html) ?? [];
  return [...list.matchAll(/<b>(.*?)<\/b> (.*?)<\/li>/g)].map(([, names, text]) => `${names}: ${text}`);
}

test("a card about many tells like results once, and a player reads of nobody who is hidden", async () => {
  const { table, gm, aila } = await openCamp();
  const player = await table.join("Player 1");
  const others = await Promise.all(
    ["Brun", "Cora", "Dara"].map((name) => createCharacter(gm, name, { owner: "Player 1" })),
  );
  const lurker = await placeToken(gm, await createCreature(gm, "Lurker"), { hidden: true });
  table.dice.script(1, 1, 2, 3, 4);
  const card = await aila.perform("hazard", {
    ...NOW,
    hazard: "fall",
    meters: 3,
    targets: [aila, ...others, lurker.actor],
  });
  await table.settle();
  const rows = ["Everyone: Now: Prone", "Aila, Brun: Take 1 damage", "Cora: Takes 2 damage", "Dara: Takes 3 damage"];
  expect(await digestOf(gm, card)).toEqual([...rows, "Lurker: Takes 4 damage"]);
  expect(await digestOf(player, card)).toEqual(rows);
  await others[0].delete();
  expect((await digestOf(gm, card)).join("\n")).toContain("Brun: No longer exists");
});

test("whoever must roll is told, and nobody else", async () => {
  const { table, gm, aila, settled } = await openCamp();
  const [player, other] = [await table.join("Player 1", { lang: "es" }), await table.join("Player 2")];
  await settled(gm.api.requestCheck({ ...NOW, actors: [aila], skill: "dodge" }));
  expect([gm, player, other].map(texts)).toEqual([
    [],
    [expect.stringMatching(/^Tira por Aila en el chat: Esquiva/)],
    [],
  ]);

  const wolf = await settled(placeToken(gm, await createCreature(gm, "Wolf")));
  await settled(player.own(aila).perform("opposed", { ...NOW, skill: "stealth", target: player.own(wolf).actor }));
  expect([texts(gm), texts(player).length, texts(other)]).toEqual([[expect.stringContaining("Roll for Wolf")], 1, []]);
});

test("a message's content is one inert line, which gives nothing away", async () => {
  const { gm, aila } = await openCamp();
  const odd = await createCharacter(gm, "<b>[[1d6]]</b> @UUID[x]");
  const lurker = await placeToken(gm, await createCreature(gm, "Lurker"), { hidden: true });
  const contentOf = async (options) => (await aila.perform("hurt", { ...NOW, formula: "3", ...options })).content;
  expect(await contentOf({ targets: [odd] })).toBe(
    '<div class="umbral">Damage → &lt;b&gt;((1d6))&lt;/b&gt; @UUID(x)</div>',
  );
  for (const options of [{ targets: [lurker.actor] }, { targets: [aila], visibility: "blind" }])
    expect(await contentOf(options)).toBe('<div class="umbral">A card with private details.</div>');
});

test("a status that changes keeps its effect, with another module's flags on it", async () => {
  const { gm, aila, settled } = await openCamp();
  const wolf = await placeToken(gm, await createCreature(gm, "Wolf"));
  const heard: string[] = [];
  for (const actor of [aila, wolf.actor]) {
    await settled(actor.addCondition("unconscious"));
    await actor.effects.contents[0].update({ flags: { world: { mine: true } } });
  }
  for (const hook of ["createActiveEffect", "deleteActiveEffect"])
    gm.Hooks.on(hook, ({ statuses }) => statuses.has("unconscious") && heard.push(hook));
  for (const actor of [aila, wolf.actor]) {
    const causes = () => actor.effects.contents[0].causes.length;
    const blow = await settled(actor.applyDamage(actor.system.stamina.value));
    expect(causes()).toBe(2);
    await settled(blow.undoChanges());
    expect([causes(), actor.effects.contents[0].flags.world, heard]).toEqual([1, { mine: true }, []]);
  }
});

test("a macro can toggle each status that the HUD leaves out", async () => {
  const { gm, aila, settled } = await openCamp();
  const unlisted = gm.CONFIG.statusEffects.filter(({ hud }) => hud === false).map(({ id }) => id);
  expect(unlisted).toContain("dying");
  for (const status of unlisted) {
    await settled(aila.toggleStatusEffect(status));
    expect(statusesOf(aila)).toContain(status);
    await settled(aila.toggleStatusEffect(status, { active: false }));
    expect(statusesOf(aila)).not.toContain(status);
  }
});

/** From now on this page gets the system's messages as a server that names no sender would pass them on. */
async function withholdSenders(client) {
  const { socket } = client.game;
  const { on } = socket;
  socket.on = (channel, listener) => {
    socket.off(channel, listener);
    on(channel, (packet) => listener(packet));
  };
  (await client.import("writer/channel.ts")).openChannel();
}

test("if the server names no senders, the GM is told once as a player joins, and a request fails at once", async () => {
  const { table, gm, aila, settled } = await openCamp();
  const card = await settled(aila.applyDamage(3));
  await withholdSenders(gm);
  const player = await table.join("Player 1");
  expect(texts(gm)).toEqual([expect.stringContaining("does not say who sends")]);
  await withholdSenders(player);
  const undo = () => player.own(card).undoChanges();
  expect([await undo(), await undo()]).toEqual([false, false]);
  expect(texts(player)).toEqual([texts(gm)[0], texts(gm)[0]]);
  expect([texts(gm).length, await card.undoChanges()]).toEqual([1, true]);
});

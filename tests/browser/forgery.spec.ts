// What a player can send from their own console, and what the writer makes of it.
import { chatMessage, onFoundry } from "./support/core.ts";
import { expect, test } from "./support/fixtures.ts";
import { createItem } from "./support/sheets.ts";
import { card, cardButton, createCharacter, expectPool, readPool, rigD6 } from "./support/world.ts";

/** Sends the writer a request by hand. Gives the last part of its refusal's key, or "done". */
const request = (page, job: string, payload: unknown, extra = {}): Promise<string> =>
  page.evaluate(
    (packet) =>
      new Promise((resolve) => {
        const id = foundry.utils.randomID();
        game.socket.on("system.umbral-2d6", (reply) => {
          if (reply?.id === id) resolve(reply.refusal?.key.split(".").at(-1) ?? "done");
        });
        game.socket.emit(
          "system.umbral-2d6",
          { topic: "request", id, writer: game.users.activeGM.id, ...packet },
          packet.userId,
        );
      }),
    { job, payload, ...extra },
  );

const perform = (page, actor: string, deed: string, { targets = [], ...options }): Promise<string> =>
  page.evaluate(
    async ({ actor, deed, targets, options }) => {
      const aim = targets.length ? { targets: targets.map((uuid) => fromUuidSync(uuid)) } : {};
      return (await fromUuidSync(actor).perform(deed, { dialog: false, visibility: "public", ...aim, ...options })).id;
    },
    { actor, deed, targets, options },
  );

const writeCard = (page, system: object): Promise<string> =>
  page.evaluate(
    async (system) => (await ChatMessage.implementation.create({ type: "card", content: "<div></div>", system })).id,
    { heading: { text: "By hand" }, ...system },
  );

const everything = (gm) =>
  gm.evaluate(() => ({ time: game.time.worldTime, actors: game.actors.map((actor) => actor.toObject()) }));

test.skip(onFoundry, "Forged requests are for the testbed alone.");

test("a forged request changes nothing, and the honest one works @v13", async ({ table }) => {
  const gm = await table.join();
  const player = await table.join("Player 1");
  const mine = await createCharacter(gm, "Aila", { owner: "Player 1", "system.stamina.value": 20 });
  const theirs = await createCharacter(gm, "Orok", { owner: "Player 2", "system.stamina.value": 10 });
  const gmId = await gm.evaluate(() => game.user.id);
  const entry = (change, id = "result") => ({ id, actor: theirs, name: "Orok", changes: [change] });
  const harm = { kind: "damage", amount: 9 };

  async function expectRefused(reason: string, job: string, payload: unknown, extra = {}) {
    const before = await everything(gm);
    expect.soft(await request(player, job, payload, extra), `${job} ${JSON.stringify(payload)}`).toBe(reason);
    expect(await everything(gm)).toEqual(before);
  }
  const expectDone = async (job: string, payload: unknown) => expect(await request(player, job, payload)).toBe("done");
  const hurt = (target: string) => perform(gm, target, "hurt", { targets: [target], formula: "3" });
  const [onMine, onTheirs] = [await hurt(mine), await hurt(theirs)];

  await test.step("another's card, whoever the packet says that it is from", async () => {
    await expectRefused("WaitsForGm", "apply", { card: onTheirs });
    await expectRefused(
      "WaitsForGm",
      "apply",
      { card: onTheirs, user: gmId },
      { userId: gmId, user: gmId, sender: gmId },
    );
    await cardButton(gm, onTheirs, "apply").click();
    await expect(cardButton(gm, onTheirs, "undo")).toBeVisible();
    await expectRefused("GmUndoes", "undo", { card: onTheirs });
    expect(await readPool(gm, theirs)).toBe(7);
  });

  await test.step("an amount in the request is ignored, and one changed on the card is found out", async () => {
    await expectDone("apply", { card: onMine, amount: 0, scaling: "0", entries: [entry(harm)] });
    expect([await readPool(gm, mine), await readPool(gm, theirs)]).toEqual([17, 7]);

    const id = await perform(player, theirs, "heal", { amount: 2 });
    await expectDone("undo", { card: id });
    const rewrite = (system) =>
      player.evaluate(async ([id, system]) => void (await game.messages.get(id).update({ system })), [id, system]);
    await rewrite({ entries: [entry({ kind: "heal", amount: 12 })] });
    await expectRefused("Altered", "apply", { card: id });
    await rewrite({ entries: [entry({ kind: "heal", amount: 2 })], scaling: "12" });
    await expectRefused("WaitsForGm", "apply", { card: id });
    await rewrite({ scaling: "" });
    await expectDone("apply", { card: id });
    expect(await readPool(gm, theirs)).toBe(9);
  });

  await test.step("a card written by hand harms another's actor only at a GM's click", async () => {
    const write = (deed, ...entries) => writeCard(player, { deed, actor: theirs, params: { amount: 1 }, entries });
    await expectRefused("done", "apply", { card: await write("heal", entry({ kind: "heal", amount: -9 })) });
    await expectRefused("done", "useUp", { card: await write("check", entry(harm, "spent")) });
    const disguised = entry({ kind: "tally", tally: "drinks", add: 9, helps: true });
    await expectRefused("Altered", "apply", { card: await write("heal", disguised) });
    const id = await write("damage", entry({ kind: "damage", amount: 1 }));
    await expectRefused("WaitsForGm", "apply", { card: id });
    await expectRefused("done", "apply", { card: id, quietly: true });
    await cardButton(gm, id, "apply").click();
    await expectPool(gm, theirs, 8);
  });

  await test.step("an answer is for one's own actor, with real dice, once", async () => {
    const id = await perform(gm, mine, "request", { targets: [mine, theirs], skill: "notice" });
    await rigD6(player, 4, 4);
    const check = await perform(player, mine, "check", { skill: "notice" });
    const roll = await player.evaluate((id) => JSON.stringify(game.messages.get(id).rolls[0]), check);
    await expectRefused("NotOwner", "answer", { card: id, actor: theirs, roll });
    await expectRefused("Altered", "answer", {
      card: id,
      actor: mine,
      roll: roll.replace('"result":4', '"result":40'),
    });
    await expectRefused("Altered", "answer", { card: id, actor: mine, roll: "{" });
    await expectDone("answer", { card: id, actor: mine, roll });
    await expectRefused("Answered", "answer", { card: id, actor: mine, roll });
    expect(await gm.evaluate((id) => game.messages.get(id).rolls.map(({ check }) => check.answerBy), id)).toEqual([
      mine,
    ]);
  });

  await test.step("rolling what a player's card asks for applies no harm that they wrote into it", async () => {
    const asks = [{ actor: theirs, name: "Orok", spec: { skill: "notice", ud: 7 } }];
    for (const [deed, entryId] of [
      ["damage", "result"],
      ["request", "spent"],
    ]) {
      const id = await writeCard(player, {
        deed,
        actor: mine,
        asks,
        entries: [entry({ ...harm, amount: 1 }, entryId)],
      });
      await expect(card(gm, id)).toBeVisible();
      const before = await readPool(gm, theirs);
      await gm.evaluate(([id, uuid]) => game.messages.get(id).answer({ uuid }, { dialog: false }), [id, theirs]);
      expect.soft(await readPool(gm, theirs), `${deed} card, ${entryId} entry`).toBe(before);
    }
  });

  await test.step("a handover needs its giver and a friend, and no more than is held", async () => {
    const clan = await createCharacter(gm, "Clan", { type: "tribe", owner: "Player 1" });
    const flint = { name: "Flint", type: "gear", system: { quantity: 3 } };
    const [own, other] = [await createItem(gm, flint, mine), await createItem(gm, flint, theirs)];
    await expectRefused("NotOwner", "handover", { item: other, to: mine, quantity: 1, id: "a" });
    const stranger = await createCharacter(gm, "Stranger");
    await expectRefused("NotFriend", "handover", { item: own, to: stranger, quantity: 1, id: "b" });
    await expectRefused("TooHigh", "handover", { item: own, to: clan, quantity: 4, id: "c" });
    await expectRefused("TooLow", "handover", { item: own, to: clan, quantity: -4, id: "d" });
    await expectDone("handover", { item: own, to: clan, quantity: 1, id: "e" });
    await expectRefused("done", "handover", { item: own, to: clan, quantity: 1, id: "e" });
    const held = (uuid) => gm.evaluate((uuid) => fromUuidSync(uuid).items.getName("Flint").system.quantity, uuid);
    expect([await held(mine), await held(clan)]).toEqual([2, 1]);
  });

  await test.step("only a GM mends a card or spends time", async () => {
    const rest = await perform(player, mine, "rest", { targets: [mine], hours: 1 });
    const span = await player.evaluate((id) => game.messages.get(id).system.span, rest);
    await expectRefused("GmOnly", "correct", { card: onMine, amount: 1 });
    await expectRefused("GmOnly", "cardSpan", { card: rest });
    await expectRefused("GmOnly", "span", { span, summary: "aaaaaaaaaaaaaaaa" });
    await gm.evaluate((id) => game.messages.get(id).mend({ amount: 1 }), onMine);
    expect(await readPool(gm, mine)).toBe(19);
    await gm.evaluate((id) => game.messages.get(id).spendTime(), rest);
    expect(await gm.evaluate(() => game.time.worldTime)).toBe(3600);
  });

  const before = await everything(gm);

  await test.step("malformed packets raise no error on anybody's page", async () => {
    await player.evaluate(() => {
      const odd = [null, 7, "x", [], {}, { toString: 1 }, "__proto__"];
      const writer = game.users.activeGM.id;
      const fields = ["card", "actor", "actors", "roll", "item", "to", "quantity", "id", "span", "summary"];
      const jobs = ["apply", "useUp", "undo", "answer", "correct", "span", "cardSpan", "catchUp", "handover"];
      for (const value of odd) {
        const payloads = [value, Object.fromEntries(fields.map((field) => [field, value]))];
        const packets = [
          value,
          { topic: value },
          ...["request", "reply", "window"].map((topic) => ({ topic, writer, id: value, job: value, window: value })),
          ...jobs.flatMap((job) => payloads.map((payload) => ({ topic: "request", writer, job, payload }))),
        ];
        for (const packet of packets) game.socket.emit("system.umbral-2d6", packet);
      }
    });
    await expectRefused("NoCard", "apply", { card: "none" });
    expect.soft([...new Set(table.problems.splice(0))]).toEqual([]);
  });

  await test.step("malformed cards leave the chat log working", async () => {
    const odd = [
      {},
      { actor: theirs, changes: 7 },
      { actor: 7, changes: [null] },
      { actor: { toString: 1 }, changes: [] },
    ];
    const cards = [
      ...["entries", "asks", "offers", "notes", "targets"].map((list) => ({ deed: "heal", [list]: odd })),
      { deed: "constructor", heading: { text: { key: "UMBRAL.Card.Apply", args: 7 } }, scaling: "NaN" },
      { deed: "time", entries: [{ actor: mine, changes: [], chronicle: 7 }], span: { seconds: "x", actors: 7 } },
    ];
    const ids = [];
    for (const system of cards) ids.push(await writeCard(player, system));
    for (const id of ids)
      for (const job of ["apply", "useUp", "undo", "answer"]) await request(player, job, { card: id });
    expect(await everything(gm)).toEqual(before);

    await table.reload(player);
    const id = await hurt(mine);
    const stamina = await readPool(gm, mine);
    await cardButton(player, id, "apply").click();
    await expectPool(gm, mine, stamina - 3);
    for (const page of [gm, player]) {
      await expect(cardButton(page, id, "undo")).toBeVisible();
      for (const id of ids) await expect(chatMessage(page, id).locator(".umbral-card")).toBeAttached();
    }
    expect([...new Set(table.problems.splice(0))]).toEqual([]);
  });
});

// Closes the writer's page before each write of each kind of job, and finds all of the job or none of it.
import { describe, expect, test, vi } from "vitest";
import {
  causesOf,
  createCharacter,
  createCreature,
  createTribe,
  DAY,
  GENERATIONS,
  openCamp,
  placeToken,
  stamina,
  startCombat,
  statusesOf,
} from "./support/index.ts";

const NOW = { dialog: false };

/** What the table can see, without the ids that differ from one run to the next. */
function worldOf({ game }) {
  const tokens = game.scenes.active.tokens.filter(({ actorLink }) => !actorLink).map(({ actor }) => actor);
  const actors = [...game.actors, ...tokens].map((actor) => {
    const { ledger: _ledger, ...system } = actor.toObject().system;
    const causes = statusesOf(actor).map((status) => [
      status,
      causesOf(actor, status).map((cause) => ({ ...cause, id: "" })),
    ]);
    return { name: actor.name, system, causes, items: actor.items.map((item) => [item.name, item.system.quantity]) };
  });
  return { actors, time: game.time.worldTime };
}

function stateOf(client) {
  const cards = client.game.messages.map(({ system, rolls }) => [
    system.deed,
    system.spent,
    system.scaling,
    system.summary?.undone,
    rolls.length,
  ]);
  const { reached = null, question = "" } = client.game.settings.get(client.game.system.id, "clock") ?? {};
  return { world: worldOf(client), cards, reached, asking: !!question };
}

const latest = ({ game }, test) => game.messages.contents.findLast(({ system }) => test(system));
const undoTime = (client) => latest(client, ({ kind }) => kind === "time").undoChanges();
const applying = (card) => ({
  act: (client) => client.own(card).applyChanges(),
  undo: (client) => client.own(card).undoChanges(),
});

async function clan({ gm, aila, settled }, stores = 2) {
  const orok = await createCharacter(gm, "Orok");
  await aila.addCondition("blinded", { hours: 1 });
  return settled(createTribe(gm, "Clan", [aila, orok], { system: { stores: { food: stores, water: stores } } }));
}

async function give(client, item, to) {
  const { requestHandover } = await client.import("writer/later-jobs.ts");
  await requestHandover({ item: item.uuid, to: to.uuid, quantity: 2, id: "handover00000001" });
}

async function waiting({ gm }, post) {
  await gm.game.settings.set(gm.game.system.id, "ticksWait", true);
  return applying(await post());
}

async function jumpAnswer(camp, live: boolean) {
  await clan(camp);
  await camp.tick(400 * DAY);
  const [question] = camp.cards("jump");
  return { act: (client) => client.own(question).answerJump({ live }) };
}

/** Each arranges a camp, and gives the job with its Undo. An owner can do those in `ALONE` with no GM online. */
const JOBS = {
  async "a hit"({ gm, table, aila }) {
    const [spear] = (await createCharacter(gm, "Raider", { items: ["stone-spear"] })).items;
    await aila.applyDamage(18);
    table.dice.script(4, 4, 5, 3);
    return applying(await spear.rollAttack({ target: aila, ...NOW }));
  },
  async "a fall on ten unlinked tokens"({ gm, aila }) {
    const [wolf, targets] = [await createCreature(gm, "Wolf"), []];
    for (let count = 0; count < 10; count++) targets.push((await placeToken(gm, wolf)).actor);
    return applying(await aila.sufferHazard("fall", { targets, meters: 3, ...NOW }));
  },
  async "an antidote"(camp) {
    const { aila } = camp;
    const data = { name: "Root", type: "gear", system: { use: "antidote", quantity: 3 } };
    const [root] = await aila.createEmbeddedDocuments("Item", [data]);
    await aila.addCondition("poisoned");
    return waiting(camp, () => root.use(NOW));
  },
  async "a countdown"(camp) {
    await camp.aila.addCondition("hysterical", { turns: 3 });
    return waiting(camp, () => camp.aila.perform("endTurn", NOW));
  },
  async "an answer"({ gm, aila }) {
    const orok = await createCharacter(gm, "Orok");
    const card = await aila.rollOpposed({ skill: "brawl", target: orok, ...NOW });
    return { act: (client) => client.own(card).answer(orok, NOW) };
  },
  async "an undo"({ aila }) {
    const { act, undo } = applying(await aila.applyDamage(25));
    return { act: undo, undo: act };
  },
  async "an undo with later cards"(camp) {
    const tribe = await clan(camp, 20);
    const kill = await camp.aila.applyDamage(40);
    await camp.settled(camp.gm.api.passTime({ actors: [tribe], days: 1 }));
    return { act: (client) => client.own(kill).undoChanges({ later: true }) };
  },
  async "a correction"({ aila }) {
    const card = await aila.applyDamage(26);
    return { act: (client) => client.own(card).mend({ amount: "half" }) };
  },
  async "a handover"({ gm, aila }) {
    const orok = await createCharacter(gm, "Orok", { owner: "Player 1" });
    const [ochre] = await aila.createEmbeddedDocuments("Item", [
      { name: "Ochre", type: "gear", system: { quantity: 3 } },
    ]);
    return { act: (client) => give(client, ochre, orok) };
  },
  async "a marriage"({ gm, table, aila, settled }) {
    const orok = await createCharacter(gm, "Orok");
    await aila.update({ "system.prestige": 50 });
    await settled(createTribe(gm, "Clan", [aila, orok]));
    table.dice.script(5, 6);
    return applying(await aila.perform("courtship", { target: orok, marriage: true, ...NOW }));
  },
  async "Pass time"(camp) {
    const tribe = await clan(camp);
    return { act: (client) => client.api.passTime({ actors: [client.own(tribe)], days: 5 }), undo: undoTime };
  },
  async "days on a land that make a thing and stop early"({ gm, aila, settled }) {
    await aila.update({ system: { task: "craft", making: { item: "torch" }, skills: { crafting: { value: 5 } } } });
    const tribe = await settled(createTribe(gm, "Clan", [aila], { system: { land: "forest", stores: { food: 2 } } }));
    const undo = (client) => {
      expect([client.own(tribe).items.size, client.game.time.worldTime]).toEqual([1, 2 * DAY]);
      return undoTime(client);
    };
    return { act: (client) => client.api.passTime({ actors: [client.own(tribe)], days: 9, stopEarly: true }), undo };
  },
  async "a card's span"({ aila }) {
    await aila.spendEffort(9);
    const rest = await aila.perform("rest", { hours: 8, ...NOW });
    return { act: (client) => client.own(rest).spendTime(), undo: undoTime };
  },
  async "a tick from outside"(camp) {
    await clan(camp);
    return { act: ({ game }) => game.time.advance(3 * DAY), undo: undoTime };
  },
  async "accepting a date"(camp) {
    await clan(camp);
    await camp.tick(-7 * DAY);
    return { act: async (client) => (await client.import("writer/time/dates.ts")).agreeOnDate() };
  },
  async "the question about a jump"(camp) {
    await clan(camp);
    return { act: ({ game }) => game.time.advance(400 * DAY) };
  },
  "living a jump": (camp) => jumpAnswer(camp, true),
  "only setting the date": (camp) => jumpAnswer(camp, false),
  async "undoing time"(camp) {
    await camp.settled(camp.gm.api.passTime({ actors: [await clan(camp)], days: 5 }));
    return { act: undoTime };
  },
  async "a turn's end"({ gm, aila, settled }) {
    await aila.addCondition("poisoned");
    await aila.addCondition("hysterical", { turns: 3 });
    const combat = await settled(startCombat(gm, [aila, await createCharacter(gm, "Orok")]));
    return {
      act: (client) => client.own(combat).nextTurn(),
      undo: (client) => latest(client, ({ deed }) => deed === "endTurn").undoChanges(),
    };
  },
  async "a round's end"({ gm, aila, settled }) {
    await aila.addCondition("poisoned");
    const combat = await settled(startCombat(gm, [aila, await createCharacter(gm, "Orok")]));
    return { act: (client) => client.own(combat).update({ round: 2, turn: 0 }) };
  },
  async "a sheet edit's follow-up"({ aila }) {
    await aila.applyDamage(1);
    return { act: (client) => client.own(aila).update({ "system.stamina.value": 0 }) };
  },
};
const ALONE = ["a hit", "an antidote", "a countdown", "a handover"];

/** Who writes, and who comes after them. */
const ENDINGS = {
  "the GM rejoins": { writer: "Gamemaster", heir: "Gamemaster", jobs: Object.keys(JOBS) },
  "another GM takes over": {
    writer: "Gamemaster",
    heir: "Assistant",
    jobs: ["an antidote", "Pass time", "undoing time", "a turn's end"],
  },
  "a player with no GM rejoins": { writer: "Player 1", heir: "Player 1", jobs: ALONE },
  "a GM comes after a player": { writer: "Player 1", heir: "Gamemaster", jobs: ALONE },
};

describe.each(GENERATIONS)("on %i", (generation) => {
  describe.each(Object.entries(ENDINGS))("%s", (_ending, { writer, heir, jobs }) => {
    test.each(jobs)("%s", { timeout: 120_000 }, async (name) => {
      const camp = await openCamp({}, { generation });
      const { table, gm, settled } = camp;
      const { act, undo } = await settled<{ act; undo? }>(JOBS[name](camp));
      const [start, nothing] = [table.snapshot(), stateOf(gm)];
      await table.leave(gm);
      // A roll that is lost with the page is made again, and must show the same to be compared.
      vi.spyOn(table.dice, "rig").mockImplementation(({ CONFIG }) => void (CONFIG.Dice.randomUniform = () => 0.5));

      // Loading a page is most of the cost, so a writer who has rejoined stays on for the next cut.
      let rejoined;

      async function play(cut: number) {
        await table.reset(start);
        const client = rejoined ?? (await table.join(writer));
        const standby = heir === "Assistant" && (await table.join(heir));
        const { count } = table.writes;
        if (cut) void table.cutBefore(client, cut);
        void act(client);
        await table.settle();
        const writes = table.writes.count - count;
        expect(client.closed).toBe(cut > 0);
        await table.leave(client);
        const next = standby || (await table.join(heir));
        const state = stateOf(next);
        const landed = JSON.stringify(state) !== JSON.stringify(nothing);
        if (landed && undo) {
          expect(await settled(undo(next)), `Undo after cut ${cut}`).toBe(true);
          expect(worldOf(next), `Undo after cut ${cut}`).toEqual(nothing.world);
        }
        if (heir === writer) rejoined = next;
        else await table.leave(next);
        return { writes, state, landed };
      }

      const all = await play(0);
      expect(all.landed).toBe(true);
      for (let cut = 1; cut <= all.writes; cut++) {
        const { state, landed } = await play(cut);
        expect(state, `cut before write ${cut} of ${all.writes}`).toEqual(landed ? all.state : nothing);
      }
    });
  });

  test.each([1, 2, 3, 4])("a member is deleted, and another's age edited, at write %i of a span", async (nth) => {
    const camp = await openCamp({}, { generation });
    const { table, gm, aila, settled, now } = camp;
    const tribe = await clan(camp, 200);
    const [assistant, orok] = [await table.join("Assistant"), gm.game.actors.getName("Orok")];
    // The server refuses a write that crosses with the deletion, and the writer sends the rest again.
    table.allowErrors(`Actor "${orok.id}" does not exist`);
    let writes = 0;
    const meddle = () => {
      if (++writes !== nth) return;
      void assistant.own(orok).delete();
      void assistant.own(aila).update({ "system.age": 50 });
    };
    for (const hook of ["preUpdateUser", "preDeleteActiveEffect", "preUpdateActor"]) gm.Hooks.on(hook, meddle);
    const card = await settled(gm.api.passTime({ actors: [tribe], days: 20 }));
    expect([now(), aila.system.age, aila.system.livedUntil, statusesOf(aila)]).toEqual([20 * DAY, 50, 20 * DAY, []]);
    expect(await settled(card.undoChanges())).toBe(true);
    expect([now(), aila.system.age, statusesOf(aila), tribe.system.stores.food]).toEqual([0, 50, ["blinded"], 200]);
  });

  test("a card whose author's clock is ahead cannot be applied again once its receipt is dropped", async () => {
    const { gm, aila } = await openCamp({}, { generation });
    gm.Hooks.once("preCreateChatMessage", (message) => void message.updateSource({ timestamp: Date.UTC(2100, 0) }));
    const card = await aila.applyDamage(3);
    for (let count = 0; count < 200; count++) await aila.spendMagic(0);
    expect([card.timestamp, await card.applyChanges(), stamina(aila)]).toEqual([Date.UTC(2100, 0), false, 21]);
  });
});

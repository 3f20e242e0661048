// What the system assumes of core's data layer, one assertion each. Nothing here depends on the game's rules.
import { onFoundry } from "../support/core.ts";
import { rigDice } from "../support/dice.ts";
import { expect, test } from "../support/fixtures.ts";
import { assume } from "./assume.ts";
import { combatAside, messages, playersRights, services } from "./client.ts";
import { effectsAndBars, lifecycle, packsAsShipped, tokensOnAScene } from "./documents.ts";

async function join(table, user) {
  const page = await table.join(user);
  await page.evaluate(() => {
    const firstType = (name) => Object.keys(game.system.documentTypes[name])[0];
    globalThis.probe = {
      actor: (data) => ({ name: "Probe", type: firstType("Actor"), ...data }),
      item: (data) => ({ name: "Probe", type: firstType("Item"), ...data }),
      fails: (attempt) =>
        (async () => attempt())().then(
          () => false,
          () => true,
        ),
      v14: game.release.generation >= 14,
      heard: [],
    };
  });
  return page;
}

const heard = (page) => expect.configure({ soft: true }).poll(() => page.evaluate(() => probe.heard));

test("start-up, utilities, fields and preparation", async ({ table }) => {
  const page = await table.join("Gamemaster");
  await page.addInitScript(() => {
    globalThis.stages = [];
    const listen = (value) => {
      Object.defineProperty(globalThis, "Hooks", { value, writable: true });
      for (const hook of ["ready", "setup", "i18nInit", "init"])
        value.once(hook, () => stages.push([hook, game.ready]));
      value.once("setup", () => (globalThis.userAtSetup = game.user.name));
    };
    Object.defineProperty(globalThis, "Hooks", { configurable: true, set: listen });
  });
  await table.reload(page);
  await assume(page, () => {
    const { mergeObject, expandObject, flattenObject, getProperty, isEmpty, escapeHTML, randomID } = foundry.utils;
    Hooks.on("probe", () => false);
    return {
      "hooks fire in order": [stages.map(([hook]) => hook), ["init", "i18nInit", "setup", "ready"]],
      "the game is ready only in ready": [stages.map(([, ready]) => ready), [false, false, false, true]],
      "the user is known in setup": [userAtSetup, "Gamemaster"],
      "false cancels Hooks.call": [Hooks.call("probe"), false],
      "mergeObject expands, recurses and replaces arrays": [
        mergeObject({ a: { b: 1, c: [1, 2] } }, { "a.c": [3] }),
        { a: { b: 1, c: [3] } },
      ],
      "expanding undoes flattening": [expandObject(flattenObject({ a: { b: [1] } })), { a: { b: [1] } }],
      "a missing path is undefined": [getProperty({ a: 1 }, "b.c") === undefined, true],
      isEmpty: [[{}, [], { a: 1 }].map((value) => isEmpty(value)), [true, true, false]],
      escapeHTML: [escapeHTML("<b>&"), "&lt;b&gt;&amp;"],
      "ids are 16 letters or digits": [/^[a-z0-9]{16}$/i.test(randomID()), true],
    };
  });

  const gm = await join(table, "Gamemaster");
  await assume(gm, services);
  await assume(gm, () => {
    const { AnyField, NumberField, SchemaField, StringField, TypedObjectField } = foundry.data.fields;
    class Model extends foundry.abstract.DataModel {
      static defineSchema() {
        return { byId: new TypedObjectField(new SchemaField({ n: new NumberField({ max: 3 }) })) };
      }
    }
    const model = new Model({ byId: { a: { n: 1 } } });
    model.updateSource({ "byId.b.n": 9 });
    const word = new StringField({ required: true, choices: ["a"] });
    return {
      "a TypedObjectField keeps any key, and cleans its values": [model.toObject().byId, { a: { n: 1 }, b: { n: 3 } }],
      "a field cleans a value by itself": [new NumberField({ min: 0 }).clean(-1), 0],
      "a field's validate gives something only for a bad value": [
        [!!word.validate("a"), !!word.validate("b")],
        [false, true],
      ],
      "there is a field for any value": [new AnyField() instanceof foundry.data.fields.DataField, true],
    };
  });
  await assume(gm, async () => {
    const flags = (data) => ({ flags: { world: data } });
    const actor = await Actor.implementation.create(probe.actor(flags({ old: 1 })));
    await actor.update(flags({ fresh: 1 }), { diff: false, recursive: false });
    const tokens = [{ name: "Probe", actorId: actor.id, actorLink: false, delta: flags({ own: 1 }) }];
    const scene = await Scene.create({ name: "Probe", tokens });
    const [token] = scene.tokens;
    const { delta } = token.toObject();
    await token.update({ delta: { ...delta, ...flags({ renamed: 1 }) } }, { diff: false, recursive: false });
    const findings = {
      "an update that is not recursive replaces a field whole": [actor.toObject().flags.world, { fresh: 1 }],
      "a token's delta holds only what is its own": [delta.flags.world, { own: 1 }],
      "and can be replaced whole": [token.actor.flags.world, { fresh: 1, renamed: 1 }],
    };
    await scene.delete();
    await actor.delete();
    return findings;
  });
  await assume(gm, async () => {
    const { NumberField, StringField, ArrayField } = foundry.data.fields;
    const order = [];
    class Model extends foundry.abstract.TypeDataModel {
      static defineSchema() {
        return {
          n: new NumberField({ required: true, nullable: false, initial: 1, min: 0, max: 9, integer: true }),
          word: new StringField({ required: true, choices: ["a", "b"], initial: "a" }),
          list: new ArrayField(new NumberField()),
        };
      }
      static migrateData(source) {
        if ("old" in source) source.n = source.old;
        return source;
      }
      prepareBaseData() {
        order.push(`model base ${this.n}`);
      }
      prepareDerivedData() {
        order.push(`model derived ${this.n}`);
      }
    }
    class Subject extends Actor {
      prepareBaseData() {
        super.prepareBaseData();
        order.push("actor base");
      }
      applyActiveEffects(...phase) {
        order.push(["effects", ...phase].join(" "));
        super.applyActiveEffects(...phase);
      }
    }
    const { type } = probe.actor();
    const [ownModel, ownEffect] = [CONFIG.Actor.dataModels[type], CONFIG.ActiveEffect.documentClass];
    CONFIG.Actor.dataModels[type] = Model;
    CONFIG.ActiveEffect.documentClass = ActiveEffect;
    const changes = [
      { key: "system.n", mode: 2, value: "2" },
      { key: "system.extra", mode: 5, value: "7" },
    ];
    const effects = [
      { _id: "probeEffect00001", name: "On", changes, statuses: ["on"], duration: { rounds: 2 } },
      { _id: "probeEffect00002", name: "Off", changes, statuses: ["off"], disabled: true, duration: {} },
    ];
    const actor = new Subject(probe.actor({ effects }));
    order.length = 0;
    actor.reset();
    const effect = actor.effects.getName("On").toObject();
    const steps = ["model base 1", "actor base", probe.v14 ? "effects initial" : "effects", "model derived 3"];
    const findings = {
      "preparation order": [[...order], probe.v14 ? [...steps, "effects final"] : steps],
      "effects leave the source alone": [
        [actor.system.n, actor.toObject().system.n],
        [3, 1],
      ],
      "a change may lie outside the schema": [actor.system.extra, 7],
      "only active effects give statuses": [[...actor.statuses], ["on"]],
      "13's changes are kept or upgraded": probe.v14
        ? [effect.system.changes[0].type, "add"]
        : [effect.changes[0].mode, 2],
      "13's durations are kept or upgraded": [probe.v14 ? effect.duration.value : effect.duration.rounds, 2],
    };
    CONFIG.Actor.dataModels[type] = ownModel;
    CONFIG.ActiveEffect.documentClass = ownEffect;
    const model = new Model({ list: [1, 2] });
    model.updateSource({ list: [3] });
    return {
      ...findings,
      "initial values fill the gaps": [new Model().toObject(), { n: 1, word: "a", list: [] }],
      "limits clamp": [new Model({ n: 20 }).n, 9],
      "numeric strings are cast and rounded": [new Model({ n: "2.6" }).n, 3],
      "migrateData runs before cleaning": [new Model({ old: 4 }).toObject(), { n: 4, word: "a", list: [] }],
      "arrays are replaced whole": [model.list, [3]],
      "a bad choice throws": [await probe.fails(() => model.updateSource({ word: "z" })), true],
      "null throws where it is not allowed": [await probe.fails(() => model.updateSource({ n: null })), true],
    };
  });
});

test("documents, tokens and packs", async ({ table }) => {
  const gm = await join(table, "Gamemaster");
  await assume(gm, async () => {
    const actor = await Actor.implementation.create(probe.actor({ _id: "probeActor000001" }));
    const seen = [];
    Hooks.on("updateActor", (_, changed, options) => options.probe && seen.push([changed.name, changed.flags.world]));
    await actor.update({ name: "Probe", "flags.world": { a: 1, b: 2 } }, { probe: true });
    await actor.update(
      probe.v14 ? { "flags.world.a": new foundry.data.operators.ForcedDeletion() } : { "flags.world.-=a": null },
    );
    Hooks.once("preUpdateActor", () => false);
    const vetoed = await actor.update({ name: "Vetoed" });
    const [item] = await actor.createEmbeddedDocuments("Item", [probe.item({ _id: "probeItem0000001" })], {
      keepId: true,
    });
    const { id: status } = CONFIG.statusEffects[0];
    const effect = await ActiveEffect.implementation.fromStatusEffect(status);
    await actor.toggleStatusEffect(status);
    const wasOn = actor.statuses.has(status);
    await actor.toggleStatusEffect(status);
    return {
      "an id is replaced without keepId": [actor.id === "probeActor000001", false],
      "keepId keeps it": [item.uuid, `Actor.${actor.id}.Item.probeItem0000001`],
      "listeners get the difference and custom options": [seen, [[undefined, { a: 1, b: 2 }]]],
      "a key can be deleted": [actor.flags.world, { b: 2 }],
      "a vetoed update gives nothing": [
        [vetoed, actor.name],
        [undefined, "Probe"],
      ],
      "an empty update gives nothing": [(await actor.update({ name: "Probe" })) === undefined, true],
      "children keep their identity": [fromUuidSync(item.uuid) === item, true],
      "drag data finds its document": [(await Item.implementation.fromDropData(item.toDragData())) === item, true],
      "a status makes an unsaved effect": [
        [effect.parent, effect.statuses.has(status)],
        [null, true],
      ],
      "a status toggles": [
        [wasOn, actor.statuses.has(status)],
        [true, false],
      ],
      "writes are stamped": [actor._stats.lastModifiedBy, game.user.id],
    };
  });

  await assume(gm, async () => {
    const actor = await Actor.implementation.create(probe.actor({ items: [probe.item({ name: "Shared" })] }));
    const scene = await Scene.create({ name: "Probe" });
    const data = await Promise.all(
      [false, false, true].map(async (actorLink) => (await actor.getTokenDocument({ actorLink })).toObject()),
    );
    const [first, second, linked] = await scene.createEmbeddedDocuments("Token", data);
    const has = (token, name) => Boolean(token.actor.items.getName(name));
    await first.actor.setFlag("world", "mark", "own");
    await actor.update({ "flags.world": { mark: "base", later: 1 } });
    const [own] = await first.actor.createEmbeddedDocuments("Item", [probe.item({ name: "Own" })]);
    await own.update({ name: "Renamed" });
    await first.actor.items.getName("Shared").delete();
    const effects = await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Kept" }, { name: "Inherited" }]);
    await first.actor.updateEmbeddedDocuments("ActiveEffect", [{ _id: effects[0].id, name: "Kept" }], { diff: false });
    await first.actor.update({ "flags.world.later": 1 }, { diff: false });
    return {
      "a linked token has the world's actor": [linked.actor === actor, true],
      "an unlinked one shares its id but not its UUID": [first.actor.uuid, `${first.uuid}.Actor.${actor.id}`],
      "that UUID resolves": [(await fromUuid(first.actor.uuid)) === first.actor, true],
      "untouched values follow the base actor": [first.actor.flags.world, { mark: "own", later: 1 }],
      "a token's source holds only its own effects and values, even ones written unchanged with diff: false": [
        [first._source.delta.effects.map(({ name }) => name), first._source.delta.flags.world.later],
        [["Kept"], 1],
      ],
      "tokens do not share changes": [second.actor.getFlag("world", "mark"), "base"],
      "nor new items": [
        [has(first, "Renamed"), has(second, "Renamed")],
        [true, false],
      ],
      "nor deletions": [
        [has(first, "Shared"), has(second, "Shared")],
        [false, true],
      ],
    };
  });

  await assume(gm, async () => {
    const pack = game.packs.find(({ documentName, index }) => documentName === "Item" && index.size);
    const [{ _id, uuid, name }] = await pack.getIndex();
    const imported = await game.items.importFromCompendium(pack, _id);
    return {
      "index entries carry a UUID": [uuid, `Compendium.${pack.collection}.Item.${_id}`],
      "it resolves without waiting, at least to a name": [fromUuidSync(uuid).name, name],
      "a fetched document knows its pack": [(await fromUuid(uuid)).pack, pack.collection],
      "the index lists every document": [(await pack.getDocuments()).length, pack.index.size],
      "an import remembers its source": [imported._stats.compendiumSource, uuid],
    };
  });
  for (const probe of [packsAsShipped, effectsAndBars, tokensOnAScene, lifecycle]) await assume(gm, probe);
});

test("permissions, messages, dice and the socket", async ({ table }) => {
  table.allowErrors(/permission/i, /already exists/);
  const [gm, player] = [await join(table, "Gamemaster"), await join(table, "Player 1")];
  const ids = await gm.evaluate(async () => {
    const playerId = game.users.getName("Player 1").id;
    const own = await Actor.implementation.create(probe.actor({ ownership: { [playerId]: 3 } }));
    const other = await Actor.implementation.create(probe.actor({ ownership: { default: 1 } }));
    const whisper = await ChatMessage.create({ content: "Secret", whisper: [game.user.id] });
    return { own: own.id, other: other.id, whisper: whisper.id, gm: game.user.id, player: playerId };
  });
  await player.waitForFunction((id) => game.messages.has(id), ids.whisper);
  await assume(
    player,
    async (ids) => {
      const [own, other, whisper] = [
        game.actors.get(ids.own),
        game.actors.get(ids.other),
        game.messages.get(ids.whisper),
      ];
      const addItem = (actor) =>
        actor.createEmbeddedDocuments("Item", [probe.item({ _id: "probeItem0000001" })], { keepId: true });
      const message = await ChatMessage.create({ content: `<b data-a="1" onclick="x()">Hi</b><script>x()</script>` });
      const forged = await ChatMessage.create({ content: "Forged", author: ids.gm }).catch(() => undefined);
      const macro = await Macro.create({ name: "Probe", type: "script", command: "return scope.n + 1;" });
      return {
        "ownership levels": [
          [own.isOwner, other.isOwner, other.limited, own.hasPlayerOwner],
          [true, false, true, true],
        ],
        "an owner adds items": [await probe.fails(() => addItem(own)), false],
        "a repeated id is refused": [await probe.fails(() => addItem(own)), true],
        "others may not add items": [await probe.fails(() => addItem(other)), true],
        "nor update": [await probe.fails(() => other.update({ name: "Mine" })), true],
        "nor edit another's message": [await probe.fails(() => whisper.update({ content: "Mine" })), true],
        "nor move the clock": [await probe.fails(() => game.time.advance(1)), true],
        "an author cannot be forged": [forged?.author.id === ids.gm, false],
        "content is sanitised": [message.content, `<b data-a="1">Hi</b>`],
        "a whisper is hidden from others": [whisper.visible, false],
        "a player's script macro runs": [await macro.execute({ n: 1 }), 2],
      };
    },
    ids,
  );

  await assume(player, playersRights, ids);
  await assume(player, messages);

  await assume(player, async () => {
    await game.user.update({ flags: { [game.system.id]: { probe: "own" } } });
    const timestamp = Date.now() + 1e9;
    const [first, second] = [
      await ChatMessage.create({ content: "1", timestamp }),
      await ChatMessage.create({ content: "2" }),
    ];
    return {
      "a player writes flags on their own User": [game.user.flags[game.system.id].probe, "own"],
      "the server dates messages, whatever their timestamps say": [
        first._stats.createdTime <= second._stats.createdTime && second._stats.createdTime < timestamp,
        true,
      ],
    };
  });
  await assume(gm, async () => {
    const [{ id }, user] = [game.system, game.users.getName("Player 1")];
    await user.update({ flags: { [id]: { probe: "" } } });
    game.settings.register(id, "probeObject", { scope: "world", type: Object, default: {} });
    for (const value of [{ old: 1 }, { list: ["a"], none: null }]) await game.settings.set(id, "probeObject", value);
    const combat = await Combat.implementation.create({ active: false });
    for (const key of ["a", "b"]) await combat.update({ flags: { [id]: { probe: { [key]: 1, list: [key] } } } });
    const merged = combat.flags[id].probe;
    await combat.delete();
    return {
      "a GM writes flags on a player's User": [user.flags[id].probe, ""],
      "a world setting of type Object is replaced whole": [
        game.settings.get(id, "probeObject"),
        { list: ["a"], none: null },
      ],
      "a Combat's flags merge, and their lists are replaced": [merged, { a: 1, b: 1, list: ["b"] }],
    };
  });

  await rigDice(player, [
    [6, 2],
    [6, 5],
    [8, 8],
  ]);
  await assume(player, async () => {
    const roll = await new Roll("2d6+ceil(1d8/3)-@n", { n: 1 }, { kept: true }).evaluate();
    const post = (mode) => roll.toMessage({}, probe.v14 ? { messageMode: mode } : { rollMode: `${mode}roll` });
    const [open, toGm, blind, self] = [await post("public"), await post("gm"), await post("blind"), await post("self")];
    const gms = game.users.filter((user) => user.isGM).map((user) => user.id);
    return {
      "dice come from randomUniform": [roll.total, 9],
      "every die is listed": [roll.dice.map(({ faces }) => faces).sort(), [6, 8]],
      maximize: [(await new Roll("2d6 * 2").evaluate({ maximize: true })).total, 24],
      "a roll is evaluated once": [await probe.fails(() => roll.evaluate()), true],
      "a message rebuilds its rolls": [
        [open.rolls[0].total, open.rolls[0].options.kept],
        [9, true],
      ],
      "modes set the recipients": [
        [open, toGm, blind, self].map(({ whisper }) => whisper),
        [[], gms, gms, [game.user.id]],
      ],
      "only a blind roll is hidden from its author": [
        [toGm, blind, self].map((sent) => sent.isContentVisible),
        [true, false, true],
      ],
      "though it still shows in the log": [blind.visible, true],
    };
  });

  if (!(await gm.evaluate(() => game.system.socket))) return;
  for (const page of [gm, player]) {
    await page.evaluate(
      () =>
        void game.socket.on(
          `system.${game.system.id}`,
          (data, sender) => data.probe && probe.heard.push([data.probe, sender]),
        ),
    );
  }
  await test.step("the socket names the sender and does not echo", async () => {
    await player.evaluate(() => void game.socket.emit(`system.${game.system.id}`, { probe: "ask" }));
    await heard(gm).toEqual([["ask", ids.player]]);
    await gm.evaluate(() => void game.socket.emit(`system.${game.system.id}`, { probe: "answer" }));
    await heard(player).toEqual([["answer", ids.gm]]);
  });
  await test.step("it reaches another window of the same user", async () => {
    const second = await join(table, "Gamemaster");
    await second.evaluate(() => void game.socket.emit(`system.${game.system.id}`, { probe: "twin" }));
    await heard(gm).toContainEqual(["twin", ids.gm]);
  });
});

test("combat, time and the active GM", async ({ table }) => {
  const [assistant, gm] = [await join(table, "Assistant"), await join(table, "Gamemaster")];
  await test.step("a full GM is preferred as the active one", () =>
    expect.poll(() => assistant.evaluate(() => game.users.activeGM.name)).toBe("Gamemaster"));

  const id = await gm.evaluate(async () => {
    const combatants = [1, 2].map((initiative) => ({ name: `C${initiative}`, initiative }));
    return (await Combat.implementation.create({ active: true, combatants })).id;
  });
  for (const page of [gm, assistant]) {
    await page.waitForFunction((id) => game.combats.has(id), id);
    await page.evaluate((id) => {
      for (const event of ["EndTurn", "EndRound", "StartRound", "StartTurn"]) {
        game.combats.get(id)[`_on${event}`] = async (subject) =>
          void probe.heard.push(`${event} ${subject.name ?? subject.round}`);
      }
      Hooks.on("combatTurnChange", (_combat, _prior, { round, turn }) => probe.heard.push(`${round}.${turn}`));
    }, id);
  }
  const events = {
    startCombat: ["StartRound 1", "StartTurn C2", "1.0"],
    nextTurn: ["EndTurn C2", "StartTurn C1", "1.1"],
    nextRound: ["EndTurn C1", "EndRound 1", "StartRound 2", "StartTurn C2", "2.0"],
    previousTurn: ["1.1"],
  };
  for (const [move, expected] of Object.entries(events)) {
    await test.step(`${move} runs its events on the active GM only`, async () => {
      for (const page of [gm, assistant]) await page.evaluate(() => void (probe.heard = []));
      await assistant.evaluate(async ([id, move]) => void (await game.combats.get(id)[move]()), [id, move]);
      await heard(gm).toEqual(expected);
      await heard(assistant).toEqual(expected.slice(-1));
    });
  }

  await assume(
    gm,
    async (id) => {
      const [start, deltas, { calendar }] = [game.time.worldTime, [], game.time];
      CONFIG.time.roundTime = 6;
      await game.combats.get(id).nextTurn();
      const round = game.time.worldTime - start;
      Hooks.on("updateWorldTime", (_time, delta, options, userId) => options.probe && deltas.push([delta, userId]));
      await game.time.advance(-round, { probe: true });
      game.settings.register(game.system.id, "probe", { scope: "client", type: Number, default: 1 });
      const { year, day, hour } = calendar.timeToComponents(366 * 86400 + 3600);
      return {
        "a new round moves the clock": [round, 6],
        "the clock reports its change, options and author": [deltas, [[-6, game.user.id]]],
        "a common year has 365 days": [
          [calendar.days.daysPerYear, year, day, hour],
          [365, 1, 1, 1],
        ],
        "today's components follow the clock": [
          game.time.components.day,
          calendar.timeToComponents(game.time.worldTime).day,
        ],
        "the seasons begin with March, June, September and December": [
          calendar.seasons.values.map(({ monthStart, dayStart }) => [monthStart, dayStart ?? 1]),
          [3, 6, 9, 12].map((month) => [month, 1]),
        ],
        "the seasons' names say which they are": [
          calendar.seasons.values.map(({ name }) => /spring|summer|fall|autumn|winter/i.test(name)),
          [true, true, true, true],
        ],
        "February has the leap day": [calendar.months.values[1].leapDays, 29],
        "the world has an id": [typeof game.world.id, "string"],
        "a year and a day make a time": [calendar.componentsToTime({ year: 1, day: 1 }), 366 * 86400],
        // Foundry 13.351 is reported to miscount leap days, which only moves a birthday.
        "components convert back": [calendar.componentsToTime(calendar.timeToComponents(1e9)), 1e9],
        "a setting starts at its default": [game.settings.get(game.system.id, "probe"), 1],
      };
    },
    id,
  );

  await assume(gm, combatAside);

  await assistant.evaluate(() => void Hooks.once("userConnected", ({ name }, on) => (probe.left = [name, on])));
  await table.leave(gm);
  await assume(assistant, () => ({
    "an assistant takes over": [game.user.isActiveGM, true],
    "and hears that the GM has left": [probe.left, ["Gamemaster", false]],
  }));
});

test("the testbed refuses what it does not model", async ({ table }) => {
  test.skip(onFoundry, "Foundry is more lenient than the testbed.");
  table.allowErrors("Testbed:");
  await assume(await join(table, "Gamemaster"), async () => {
    const macro = await Macro.create({ name: "Probe" });
    const attempts = {
      "an unknown member": () => game.nothing,
      "a legacy global": () => globalThis.mergeObject,
      "the other generation's setting": () => game.settings.get("core", probe.v14 ? "rollMode" : "messageMode"),
      "the other generation's deletion": () =>
        probe.v14 ? macro.update({ "flags.-=a": null }) : foundry.data.operators,
      "a missing translation": () => game.i18n.localize("PROBE.Missing"),
      "a key outside the schema": () => macro.update({ nothing: 1 }),
    };
    const findings = {};
    for (const [name, attempt] of Object.entries(attempts)) findings[name] = [await probe.fails(attempt), true];
    return findings;
  });
});

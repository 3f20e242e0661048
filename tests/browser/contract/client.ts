// Probes for `assume`, about the services of a client: its settings, language, user and messages.

export async function services() {
  const { hasProperty, setProperty, debounce } = foundry.utils;
  const { id } = game.system;
  const nested = {};
  setProperty(nested, "a.b", 0);
  const calls = [];
  await new Promise((resolve) => [1, 2].forEach(debounce((n) => resolve(calls.push(n)), 1)));
  const changes = [];
  const onChange = (value) => changes.push(value);
  game.settings.register(id, "probeSwitch", { scope: "world", config: false, type: Boolean, default: false, onChange });
  for (const value of [true, false]) await game.settings.set(id, "probeSwitch", value);
  const key = "UMBRAL.SelfCheck.Passed";
  return {
    "setProperty makes the path": [nested, { a: { b: 0 } }],
    "hasProperty finds a falsy value": [
      [hasProperty(nested, "a.b"), hasProperty(nested, "a.c")],
      [true, false],
    ],
    "debounce keeps the last call": [calls, [2]],
    "the system keeps an added member": [typeof game.system.api, "object"],
    "CONFIG keeps a member added before init": [typeof CONFIG.UMBRAL.statuses, "object"],
    "an enricher added in i18nInit is used": [
      (await foundry.applications.ux.TextEditor.implementation.enrichHTML("[[/fall 3]]")).includes("umbral-link"),
      true,
    ],
    "the release and the system have versions": [
      [typeof game.release.build, typeof game.system.version],
      ["number", "string"],
    ],
    "modules can be filtered": [Array.isArray(game.modules.filter(({ active }) => active)), true],
    "a world setting reports its changes": [changes, [true, false]],
    "chat starts public": [
      game.settings.get("core", probe.v14 ? "messageMode" : "rollMode"),
      probe.v14 ? "public" : "publicroll",
    ],
    "the language is a code": [game.i18n.lang, "en"],
    "has tells a key from other text": [
      [game.i18n.has(key), game.i18n.has("PROBE.Missing")],
      [true, false],
    ],
    "format fills in without escaping": [
      game.i18n.format(key, { count: "<b>" }),
      game.i18n.localize(key).replace("{count}", "<b>"),
    ],
  };
}

export async function playersRights({ other }) {
  const macro = await Macro.implementation.create({ name: "Probe", type: "script", scope: "global", command: "1" });
  const before = game.macros.get(game.user.hotbar[9]) ?? null;
  await game.user.assignHotbarMacro(macro, 9);
  const pinned = game.user.hotbar[9];
  await game.user.assignHotbarMacro(before, 9);
  const actor = game.actors.get(other);
  return {
    "a player may script, but not create actors": [
      ["MACRO_SCRIPT", "ACTOR_CREATE"].map((right) => game.user.can(right)),
      [true, false],
    ],
    "a macro is its author's, and can be pinned": [
      [macro.isOwner, pinned],
      [true, macro.id],
    ],
    "a level can be tested by name": [
      ["LIMITED", "OBSERVER"].map((level) => actor.testUserPermission(game.user, level)),
      [true, false],
    ],
    "a user may have no character": [game.user.character, null],
  };
}

export async function messages() {
  const [first, second] = [await new Roll("1d1").evaluate(), await new Roll("2d1").evaluate()];
  const data = { _id: foundry.utils.randomID(), content: "<p>Own</p>", rolls: [first], speaker: { alias: "Probe" } };
  const message = await ChatMessage.create(data, { keepId: true });
  await message.update({ rolls: [first, second].map((roll) => JSON.stringify(roll)) });
  const content = (await message.renderHTML()).querySelector(".message-content");
  const blind = {};
  if (probe.v14) ChatMessage.applyMode(blind, "blind");
  else ChatMessage.applyRollMode(blind, "blindroll");
  const [type] = Object.keys(game.system.documentTypes.ChatMessage);
  return {
    "a message keeps its id and speaker": [
      [message.id, message.speaker.alias],
      [data._id, "Probe"],
    ],
    "it knows its author and time": [
      [message.author.id, message.isAuthor, typeof message.timestamp],
      [game.user.id, true, "number"],
    ],
    "a subtype has its model": [
      new ChatMessage.implementation({ type }).system instanceof CONFIG.ChatMessage.dataModels[type],
      true,
    ],
    "an update takes rolls as JSON": [message.rolls.map(({ total }) => total), [1, 2]],
    "content with an element is drawn in .message-content, without core's dice": [content.textContent.trim(), "Own"],
    "a mode is written into the data itself": [
      [blind.blind, blind.whisper.length > 0],
      [true, true],
    ],
    "a die gives a face without being rolled": [new foundry.dice.terms.Die({ faces: 1 }).randomFace(), 1],
  };
}

export async function combatAside() {
  const actor = await Actor.implementation.create(probe.actor());
  const scene = await Scene.create({ name: "Probe", active: false });
  const combatants = [
    { actorId: actor.id, initiative: 1, hidden: true },
    { actorId: actor.id, initiative: 2, defeated: true },
  ];
  const [time, running] = [game.time.worldTime, game.combat.id];
  const combat = await Combat.implementation.create({ scene: scene.id, active: false, combatants });
  const wasStarted = combat.started;
  const context = await new Promise((resolve) => {
    combat._onStartTurn = async (_combatant, given) => resolve(given);
    void combat.update({ round: 1, turn: 0 });
  });
  return {
    "a combat is started by its round": [
      [wasStarted, combat.started],
      [false, true],
    ],
    "an inactive combat runs turn events, with a context": [context, { round: 1, skipped: false }, "toMatchObject"],
    "it leaves the clock and the running combat alone": [
      [game.time.worldTime, game.combat.id],
      [time, running],
    ],
    "turns go by initiative": [
      combat.turns.map(({ hidden, isDefeated }) => [hidden, isDefeated]),
      [
        [false, true],
        [true, false],
      ],
    ],
    "a combatant without a token has its actor": [combat.combatant.actor === actor, true],
  };
}

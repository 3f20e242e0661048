// Probes for `assume`, about what documents do for the classes that extend them. Each runs in a GM's page.

export async function lifecycle() {
  const seen = {};
  const Own = CONFIG.Actor.documentClass;
  CONFIG.Actor.documentClass = class extends Actor {
    async _preCreate(data, options, user) {
      seen.given = ["prototypeToken" in data, "system" in data];
      await super._preCreate(data, options, user);
      this.updateSource({ prototypeToken: token });
    }
    async _preUpdate(changes, options, user) {
      await super._preUpdate(changes, options, user);
      (options.trail ??= []).push(this.id);
      if (changes.name === "Typed") changes.name = "Tidied";
      if (changes.name === "Refused") return false;
    }
    _onUpdate(changes, options, userId) {
      super._onUpdate(changes, options, userId);
      seen.updated = [options.trail, userId];
    }
    _onDelete(options, userId) {
      super._onDelete(options, userId);
      seen.deleted = [options.trail, userId];
    }
  };
  const { TOKEN_DISPLAY_MODES: modes, TOKEN_DISPOSITIONS: sides } = CONST;
  const token = { actorLink: true, disposition: sides.FRIENDLY, displayName: modes.HOVER, displayBars: modes.OWNER };
  Object.assign(token, { sight: { enabled: true }, texture: { src: "icons/svg/dead.svg" } });
  const [one, other] = await Actor.implementation.createDocuments([probe.actor(), probe.actor()]);
  await Actor.implementation.updateDocuments([
    { _id: one.id, name: "Typed" },
    { _id: other.id, name: "Refused" },
  ]);
  const findings = {
    "_preCreate's data is only what the caller gave": [seen.given, [false, false]],
    "what _preCreate puts in the source is stored": [one.toObject().prototypeToken, token, "toMatchObject"],
    "the constants that packs store": [
      [sides.HOSTILE, sides.FRIENDLY, modes.OWNER_HOVER, modes.HOVER, modes.OWNER],
      [-1, 1, 20, 30, 40],
    ],
    "a new actor has core's placeholder picture": [one.img, "icons/svg/mystery-man.svg"],
    "_preUpdate can alter or refuse each of a batch": [
      [one.name, other.name],
      ["Tidied", "Probe"],
    ],
    "a batch shares its options, which reach _onUpdate": [seen.updated, [[one.id, other.id], game.user.id]],
  };
  await Actor.implementation.deleteDocuments([one.id, other.id], { trail: 1 });
  CONFIG.Actor.documentClass = Own;
  return { ...findings, "_onDelete gets the options and the user": [seen.deleted, [1, game.user.id]] };
}

export async function effectsAndBars() {
  const actor = await Actor.implementation.create(probe.actor());
  const carried = { name: "Carried", statuses: ["carried"] };
  await actor.createEmbeddedDocuments("Item", [probe.item({ effects: [carried] })]);
  const flags = { world: { list: [1, 2] }, core: { overlay: true } };
  const data = { name: "Own", statuses: ["own"], duration: {}, flags, ...(probe.v14 && { showIcon: 2 }) };
  const [effect] = await actor.createEmbeddedDocuments("ActiveEffect", [data]);
  await actor.updateEmbeddedDocuments("ActiveEffect", [{ _id: effect.id, flags: { world: { list: [3] } } }]);
  const applicable = [...actor.allApplicableEffects()];
  Object.defineProperty(applicable[1], "isSuppressed", { value: true });

  const [bar] = CONFIG.Actor.trackableAttributes[actor.type].bar;
  let asked;
  Hooks.once("modifyTokenAttribute", (change, update) => void (asked = [change, Object.keys(update)]));
  await Actor.prototype.modifyTokenAttribute.call(actor, bar, -1, true, true);
  const ids = CONFIG.statusEffects.map(({ id }) => id);
  return {
    "an item's effects apply after the actor's own": [applicable.map(({ name }) => name), ["Own", "Carried"]],
    "a suppressed effect is not active": [applicable.map(({ active }) => active), [true, false]],
    "flags merge, but their arrays are replaced": [effect.flags, { ...flags, world: { list: [3] } }],
    "a status with no duration has an icon": probe.v14 ? [effect.showIcon, 2] : [effect.isTemporary, true],
    "only 13 counts it as temporary, so 14 never expires it": [effect.isTemporary, !probe.v14],
    "assigning the statuses replaces core's": [
      [ids.includes("sleep"), new Set(ids).size],
      [false, ids.length],
    ],
    "each special status is among them": [
      Object.values(CONFIG.specialStatusEffects).filter((id) => !ids.includes(id)),
      [],
    ],
    "a bar's hook gets the change and the update": [
      asked,
      [{ attribute: bar, value: -1, isDelta: true, isBar: true }, [`system.${bar}.value`]],
    ],
  };
}

export async function tokensOnAScene() {
  const effect = { _id: "probeEffect00001", name: "Inherited" };
  const actor = await Actor.implementation.create(probe.actor({ effects: [effect] }));
  const tokens = [false, true].map((actorLink) => ({
    name: "Probe",
    actorId: actor.id,
    actorLink,
    x: 200,
    elevation: 3,
  }));
  const scene = await Scene.create({
    name: "Probe",
    active: true,
    grid: { size: 100, distance: 2, units: "m" },
    tokens,
  });
  const [loose] = scene.tokens;
  await loose.actor.deleteEmbeddedDocuments("ActiveEffect", [effect._id]);
  const left = loose.actor.effects.size;
  await loose.actor.createEmbeddedDocuments("ActiveEffect", [{ ...effect, name: "Again" }], { keepId: true });
  const spare = await Scene.create({ name: "Spare", active: false });
  const shown = canvas.tokens?.get(loose.id);
  const [namesake] = await spare.createEmbeddedDocuments("Token", [tokens[0]]);
  const message = await ChatMessage.implementation.create({ content: "Probe", speaker: { alias: "Probe" } });
  const content = (await message.renderHTML()).querySelector(".message-content");
  return {
    "tokens are made of the configured class": [namesake instanceof CONFIG.Token.documentClass, true],
    "a message's speaker is named beside its content": [
      content.parentElement.querySelector(".message-sender").textContent.trim(),
      "Probe",
    ],
    "a token can drop an inherited effect": [
      [left, actor.effects.size],
      [0, 1],
    ],
    "and make another with its id": [loose.actor.effects.map(({ name }) => name), ["Again"]],
    "a token's actor knows its token": [
      [loose.actor.isToken, loose.actor.token === loose, actor.token],
      [true, true, null],
    ],
    "a new inactive scene leaves the active one": [
      [game.scenes.active.id, spare.active],
      [scene.id, false],
    ],
    "a token's place is in pixels, and its size in squares": [
      [loose.x, loose.width, loose.elevation],
      [200, 1, 3],
    ],
    "the grid has a size, a distance and units": [
      [scene.grid.size, scene.grid.distance, scene.grid.units],
      [100, 2, "m"],
    ],
    "targets are a set, and nothing starts selected": [
      [game.user.targets.size, canvas.tokens?.controlled ?? []],
      [0, []],
    ],
    // These need a canvas, which is off for a licensed Foundry unless a tester turns it on.
    ...(shown && {
      "active tokens include unlinked ones unless asked": [
        [false, true].map((linked) => actor.getActiveTokens(linked).length),
        [2, 1],
      ],
      "a drawn token has a centre, and is visible to a GM": [
        [shown.center.x, shown.visible],
        [250, true],
      ],
    }),
  };
}

export async function packsAsShipped() {
  const packs = [...game.system.packs].map(({ name }) => game.packs.get(`${game.system.id}.${name}`));
  const first = async (kind) => (await packs.find(({ documentName }) => documentName === kind).getDocuments())[0];
  const [actor, journal, macro] = [await first("Actor"), await first("JournalEntry"), await first("Macro")];
  const imported = (options) => game.actors.fromCompendium(actor, options)._id;
  return {
    "every pack in the manifest is there": [packs.every(Boolean), true],
    "packs hold pages and scripts": [
      [journal.pages.size > 0, macro.type],
      [true, "script"],
    ],
    "a system's pack is locked": [actor.sheet.isEditable, false],
    "fromCompendium drops the id unless asked": [
      [imported(), imported({ keepId: true })],
      [undefined, actor.id],
    ],
  };
}

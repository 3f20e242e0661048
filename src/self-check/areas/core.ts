/** What the system assumes of Foundry's documents, as far as one GM's client can tell. */
import { isBeing } from "../../platform/actors.ts";
import { applyVisibility, changesOf, effectData } from "../../platform/generation.ts";
import { type Checks, ensure, ensureAll, ensureSame } from "../check.ts";
import { ADD, posted, QUIETLY } from "../scratch.ts";
import { ensureStatus } from "./conditions.ts";

/** The seam asks for the icon where an effect has a setting for it. Elsewhere, core draws the temporary ones. */
function hasIcon(effect: ActiveEffect.Implementation): boolean {
  const asked = Object.entries(effectData({})).filter(([key]) => key !== "duration");
  return asked.length ? asked.every(([key, value]) => Reflect.get(effect, key) === value) : effect.isTemporary;
}

export const core: Checks = {
  async "_preCreate sees only the given data, and _preUpdate can add options"(scratch) {
    const [being, beast] = [await scratch.being(), await scratch.being("creature")];
    let carried = false;
    const hook = Hooks.on("updateActor", (actor, _changes, options) => {
      carried ||= actor.id === being.id && foundry.utils.hasProperty(options, `umbralHints.${actor.id}.before`);
    });
    await being.modifyTokenAttribute("effort", -1, true).finally(() => Hooks.off("updateActor", hook));
    ensureAll({
      "linked tokens": [[being, beast].map(({ prototypeToken }) => prototypeToken.actorLink), [true, false]],
      disposition: [being.prototypeToken.disposition, CONST.TOKEN_DISPOSITIONS.FRIENDLY],
      "Effort after a bar's change": [being.system.effort.value, being.system.effort.max - 1],
      "the option arrives": [carried, true],
    });
  },

  async "a status has an icon, and an item's effect may name any key"(scratch) {
    const being = await scratch.being();
    await being.toggleStatusEffect("prone");
    const item = await scratch.item(being, { type: "clothing", system: { equipped: true } });
    const data = { name: item.name, changes: [{ key: "system.unknown", mode: ADD, value: "1" }] };
    await item.createEmbeddedDocuments("ActiveEffect", [data]);
    const keys = (): string[] =>
      [...being.allApplicableEffects()]
        .flatMap((effect) => (effect.active ? changesOf(effect) : []))
        .map(({ key }) => key);
    const worn = keys();
    await item.update({ system: { equipped: false } });
    ensureAll({
      icons: [being.effects.map(hasIcon), [true]],
      "keys when worn": [worn, ["system.unknown"]],
      "keys when stowed": [keys(), []],
    });
  },

  async "an unlinked token has its own harm, and can lose and regain an inherited status"(scratch) {
    const base = await scratch.being("creature");
    await base.toggleStatusEffect("prone");
    const [one, other] = (await scratch.scene(base, base)).tokens.map(({ actor }) => actor).filter(isBeing);
    ensure(one && other, "a token has no actor");
    await posted(one.perform("damage", { ...QUIETLY, amount: 3 }));
    for (const active of [false, true, false]) {
      await one.toggleStatusEffect("prone", { active });
      await ensureStatus(one, "prone", active);
    }
    ensureAll({
      "its UUID resolves": [Object.is(fromUuidSync(one.uuid), one), true],
      "Stamina lost": [[one, other, base].map(({ system: { stamina } }) => stamina.max - stamina.value), [3, 0, 0]],
      "the others are prone": [[other, base].every(({ statuses }) => statuses.has("prone")), true],
    });
  },

  "a visibility is written into a message's data"() {
    const found = (["public", "gm", "blind", "self"] as const).map((visibility) => {
      const data: { whisper?: string[]; blind?: boolean } = {};
      applyVisibility(data, visibility);
      return [!!data.whisper?.includes(game.user.id), !!data.blind];
    });
    ensureSame("whispered and blind", found, [
      [false, false],
      [true, false],
      [true, true],
      [true, false],
    ]);
  },
};

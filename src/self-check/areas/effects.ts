import { type Checks, ensure, ensureBecomes, ensureSame } from "../check.ts";
import { ADD } from "../scratch.ts";

const STRENGTH = "system.characteristics.strength.value";

export const effects: Checks = {
  async "an Active Effect shifts a score and leaves the stored one"(scratch) {
    const being = await scratch.being();
    const scores = (): unknown[] => [being, being.toObject()].map((data) => foundry.utils.getProperty(data, STRENGTH));
    const data = { name: being.name, changes: [{ key: STRENGTH, mode: ADD, value: "-2" }] };
    const [effect] = (await being.createEmbeddedDocuments("ActiveEffect", [data])) ?? [];
    ensure(effect, "the effect could not be created");
    await being.update({ system: { age: 30 } });
    ensureSame("shown and stored Strength", scores(), [8, 10]);
    await effect.delete();
    ensureSame("shown and stored Strength afterwards", scores(), [10, 10]);
  },

  async "the defeated status goes on and off"(scratch) {
    const being = await scratch.being("creature");
    const status = CONFIG.specialStatusEffects.DEFEATED;
    for (const active of [true, false]) {
      await being.toggleStatusEffect(status, { active });
      await ensureBecomes(status, () => being.statuses.has(status), active);
    }
  },
};

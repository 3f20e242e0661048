/** A GM's own Active Effects, as named modifiers. Their keys are `system.modifiers.<roll>.<dice|bonus|ud>`. */
import { type Modifier, ROLL_TAGS } from "../rules/modifiers.ts";
import { tidy } from "../rules/typed-input.ts";
import { isOneOf } from "../rules/vocabulary.ts";
import { changesOf } from "./generation.ts";

const KEY = /^system\.modifiers\.([\w-]+)\.(\w+)$/;
const PARTS = ["dice", "bonus", "ud"] as const;

export function effectModifiers(actor: Actor.Implementation): Modifier[] {
  const tags = [...ROLL_TAGS.General, ...ROLL_TAGS.Characteristic, ...ROLL_TAGS.Skill];
  const modifiers = new Map<string, Modifier>();
  for (const effect of actor.allApplicableEffects()) {
    for (const { key, value, subtracts } of effect.active ? changesOf(effect) : []) {
      const [, roll, part] = KEY.exec(key.trim()) ?? [];
      const tag = tags.find((candidate) => candidate.split(".").at(-1) === roll);
      const amount = Number(tidy(value)) * (subtracts ? -1 : 1);
      if (!tag || !isOneOf(PARTS, part) || !Number.isInteger(amount)) continue;
      const id = `effect.${effect.parent?.id}.${effect.id}.${roll}`;
      const modifier = modifiers.get(id) ?? { id, label: effect.name, fits: [tag] };
      modifiers.set(id, { ...modifier, [part]: (modifier[part] ?? 0) + amount });
    }
  }
  return [...modifiers.values()];
}

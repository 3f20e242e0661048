/** Friends who lend a hand with a skill check. */
import type { CheckSpec } from "../checks/check.ts";
import type { Field } from "../fields.ts";
import { label, type Label, term } from "../label.ts";
import type { NamedAdjustment } from "../modifiers.ts";
import { skillBonus } from "../scores.ts";
import { forbiddenBy, isLifeless, statusesWith } from "../statuses/active.ts";
import type { Skill } from "../vocabulary.ts";
import type { Bystander, Situation } from "./deed.ts";

export const HELP = { bonus: 1, skill: 1, most: 2, metres: 10 } as const;

export interface Help {
  /** Left out when there is nobody to choose. */
  field?: Field;
  error?: Label | undefined;
  modifiers: NamedAdjustment[];
}

/** A deer that is not hostile is still nobody's friend, as the tribe's own wolf is. */
function isFriend({ actor, targets }: Situation, { state, isFoe }: Bystander, twoSided: boolean): boolean {
  if (isFoe || (twoSided && targets.some(({ uuid }) => uuid === state.uuid))) return false;
  return state.type === actor.type || !!(state.driven && actor.driven);
}

/** With no map, everyone is at hand. On one, whoever has no token there is elsewhere, unless they travel together. */
function isAtHand({ actor }: Situation, { distances, party }: Bystander): boolean {
  if (party === "apart") return false;
  return (distances[actor.uuid] ?? (actor.spot && !party ? Infinity : 0)) <= HELP.metres;
}

function hindranceOf(situation: Situation, friend: Bystander, skill: Skill): Label | undefined {
  const { state } = friend;
  const { name } = state;
  const status = forbiddenBy(state, "act") ?? statusesWith(state, "gmPlays")[0];
  if (isLifeless(state)) return label("UMBRAL.Refusal.Dead", { name });
  if (status) return label("UMBRAL.Helping.Unable", { name, status: term("Status", status, state.stats.sex) });
  if (!isAtHand(situation, friend)) return label("UMBRAL.Helping.Far", { name, metres: HELP.metres });
  if (skillBonus(state, skill) >= HELP.skill) return undefined;
  return label("UMBRAL.Helping.Unskilled", { name, least: HELP.skill, skill: term("Skill", skill) });
}

/** A dialog gives UUIDs, and a macro may give the actors themselves. */
function uuidsIn(given: unknown): string[] {
  const listed: unknown[] = [given ?? []].flat();
  return [...new Set(listed.map((one) => String(Reflect.get(Object(one), "uuid") ?? one)))];
}

/**
 * Who could help, and what those `given` add. They go on the roll as modifiers and never into the card's params, so
 * checking or amending the card later does not ask where they are by then.
 */
export function helpWith({ skill, tags }: CheckSpec, situation: Situation, twoSided: boolean, given: unknown): Help {
  const chosen = uuidsIn(given);
  if (!skill || tags?.includes("attack"))
    return { modifiers: [], error: chosen.length ? label("UMBRAL.Helping.NotSkill") : undefined };
  const friends = (situation.bystanders?.() ?? [])
    .filter((one) => isFriend(situation, one, twoSided))
    .map((one) => ({ value: one.state.uuid, label: one.state.name, hindrance: hindranceOf(situation, one, skill) }));
  const stranger = { label: label("UMBRAL.Card.Someone"), hindrance: label("UMBRAL.Helping.NoFriend") };
  const helpers = chosen.map((value) => friends.find((one) => one.value === value) ?? { value, ...stranger });
  // Someone who was ticked and has since fainted stays in the list, so that they can be unticked.
  const listed = new Set([...friends.filter(({ hindrance }) => !hindrance), ...helpers]);
  if (!listed.size) return { modifiers: [] };
  const tooMany = helpers.length > HELP.most ? label("UMBRAL.Helping.TooMany", { most: HELP.most }) : undefined;
  return {
    field: {
      name: "helpers",
      label: label("UMBRAL.Helping.Field", { bonus: HELP.bonus, most: HELP.most }),
      type: "several",
      optional: true,
      alphabetical: true,
      choices: [...listed].map(({ value, label: name }) => ({ value, label: name })),
      initial: chosen,
    },
    error: helpers.find(({ hindrance }) => hindrance)?.hindrance ?? tooMany,
    modifiers: helpers.map(({ value, label: name }) => ({
      id: `help.${value}`,
      label: label("UMBRAL.Helping.By", { name }),
      bonus: HELP.bonus,
    })),
  };
}

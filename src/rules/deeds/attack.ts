import type { Change } from "../changes/changes.ts";
import { defenceOf, protectionOf } from "../checks/defence.ts";
import type { Roller } from "../dice.ts";
import { choicesOf, type Field, numberParam } from "../fields.ts";
import { doubleDice, type Formula, formulaText, LEVEL, plusFlat, readFormula } from "../formula.ts";
import { inHand, type Wielded } from "../items.ts";
import { label, type Label, term } from "../label.ts";
import { type Outcome, succeeded } from "../outcome.ts";
import type { Result } from "../results/result.ts";
import { currentScore } from "../scores.ts";
import type { ActorState } from "../state.ts";
import { forbiddenBy, isLifeless, strikesAtRandom } from "../statuses/active.ts";
import type { Durability } from "../vocabulary.ts";
import { withResults } from "./acting.ts";
import { type Consequences, type Deed, impact, type Note, type Situation } from "./deed.ts";
import { packFields, packModifiers } from "./pack.ts";
import { suggestedMode } from "./reach.ts";
import { stunFrom } from "./stun.ts";
import { gain } from "./ways.ts";
import { bonusAgainst, entangling, remindersOf, specialsOf } from "./weapon-effects.ts";

/** After a Catastrophe, a weapon breaks on a d6 of at most this. */
export const BREAKS_ON: Record<Durability, number> = { lesser: 4, normal: 2, superior: 1, magical: 0 };

/** Nobody grapples something more than so many times their own Size. */
export const GRAPPLE_RATIO = 2;

export const UNARMED: Wielded = {
  type: "weapon",
  id: "",
  name: "",
  img: "",
  quantity: 1,
  equipped: true,
  damage: LEVEL,
  range: null,
  durability: null,
  modes: ["melee"],
  meleeSkill: "brawl",
  grapples: true,
};

function weaponOf({ item }: Situation): Wielded {
  return item?.type === "weapon" ? item : UNARMED;
}

function nameOf(weapon: Wielded): Label {
  return weapon.name || label("UMBRAL.Attack.Unarmed");
}

function fields(situation: Situation): Field[] {
  const { modes, ordinaryAmmoPenalty = 0, grapples = false } = weaponOf(situation);
  const measured = situation.distances[situation.targets[0]?.uuid ?? ""];
  return [
    {
      name: "mode",
      type: "choice",
      choices: choicesOf("Mode", modes),
      initial: situation.dialog ? suggestedMode(situation) : modes[0],
    },
    {
      name: "distance",
      type: "number",
      min: 0,
      max: 100_000,
      decimals: true,
      unit: "m",
      optional: true,
      initial: measured,
      when: ({ mode }) => mode === "ranged",
    },
    { name: "ordinaryAmmo", type: "flag", initial: false, when: () => ordinaryAmmoPenalty > 0 },
    { name: "grapple", type: "flag", when: ({ mode }) => grapples && mode === "melee" },
    ...packFields(situation),
    { name: "opposed", type: "flag", when: () => situation.targets.length > 0 },
  ];
}

/** Only the dialog enforces these, so that a macro always gets its roll. */
function limit(situation: Situation): Label | undefined {
  const {
    actor,
    targets: [target],
    params,
  } = situation;
  const weapon = weaponOf(situation);
  if (!inHand(weapon)) return label("UMBRAL.Refusal.Thrown", { name: weapon.name });
  return params.grapple && target && currentScore(target, "size") > GRAPPLE_RATIO * currentScore(actor, "size")
    ? label("UMBRAL.Refusal.TooBigToGrapple", { name: actor.name, other: target.name })
    : undefined;
}

function objection(situation: Situation): Label | undefined {
  const { name, broken, quantity, people, range } = weaponOf(situation);
  const distance = numberParam(situation.params, "distance") ?? 0;
  if (broken) return label("UMBRAL.Refusal.Broken", { name });
  if (quantity < 1) return label("UMBRAL.Refusal.NoneLeft", { name });
  if (people && people !== situation.actor.stats.people) {
    return label("UMBRAL.Refusal.WrongPeople", { name, people: term("People", people) });
  }
  if (range !== null && distance > range) return label("UMBRAL.Refusal.OutOfRange", { name, range, distance });
  return situation.dialog && limit(situation);
}

function damageFormula(situation: Situation): Formula {
  const { damage, fiery, ordinaryAmmoPenalty = 0 } = weaponOf(situation);
  const formula = [...readFormula(damage), ...(fiery ? readFormula(LEVEL) : [])];
  const penalty = situation.params.ordinaryAmmo ? ordinaryAmmoPenalty : 0;
  return plusFlat(formula, bonusAgainst(weaponOf(situation), situation.targets[0]) - penalty);
}

function isDown(target: ActorState): boolean {
  return target.stats.stamina.value <= 0 || isLifeless(target);
}

function reminders(situation: Situation): Note[] {
  return remindersOf(weaponOf(situation), situation.targets[0]);
}

const DAMAGE_PURPOSE: Partial<Record<Outcome, string>> = {
  brilliant: "UMBRAL.Attack.MaximumDamage",
  critical: "UMBRAL.Attack.DoubledDamage",
};

function grapple({ actor, targets: [target] }: Situation): Consequences {
  const hold = (partner: string | undefined): Change => gain("grappling", "grapple", partner ? { partner } : {});
  return { impacts: [impact(actor, hold(target?.uuid)), ...(target ? [impact(target, hold(actor.uuid))] : [])] };
}

async function hit(situation: Situation, outcome: Outcome, roll: Roller): Promise<Consequences> {
  if (situation.params.grapple) return grapple(situation);
  const formula = damageFormula(situation);
  const { total } = await roll({
    kind: "damage",
    formula: outcome === "critical" ? doubleDice(formula) : formula,
    maximize: outcome === "brilliant",
    purpose: label(DAMAGE_PURPOSE[outcome] ?? "UMBRAL.Field.damage"),
  });
  const [target] = situation.targets;
  if (!target) return {};

  const protection = protectionOf(target);
  const wound = Math.max(0, Math.max(1, total) - protection);
  const changes = [stunFrom(wound, outcome === "critical"), ...entangling(weaponOf(situation), target, outcome)];
  const notes = protection ? [{ text: label("UMBRAL.Attack.Protection", { protection }), secretOf: target.uuid }] : [];
  return { impacts: [impact(target, ...changes)], notes };
}

async function mishap(situation: Situation, roll: Roller): Promise<Consequences> {
  const { id, name, durability } = weaponOf(situation);
  const breaksOn = situation.options.breakage && durability ? BREAKS_ON[durability] : 0;
  if (!breaksOn) return {};
  const { total } = await roll({
    kind: "plain",
    formula: readFormula("1d6"),
    purpose: label("UMBRAL.Attack.Breakage", { breaksOn }),
  });
  if (total > breaksOn) return { notes: [{ text: label("UMBRAL.Attack.Holds", { name }) }] };
  return { impacts: [impact(situation.actor, { kind: "break", item: id, name, broken: true })] };
}

export const attack: Deed = {
  icon: "punch",
  title: (situation) => nameOf(weaponOf(situation)),
  targets: {},
  strikes: true,
  hidesDamage: true,
  hasResults: true,
  fields,
  needs: (situation) => (weaponOf(situation).runUp ? ["attack", "move"] : ["attack"]),
  objection,
  preview: (situation) => [
    {
      text: label(situation.params.grapple ? "UMBRAL.Attack.Grapples" : "UMBRAL.Attack.Deals", {
        formula: formulaText(damageFormula(situation)),
      }),
    },
    ...situation.targets.filter(isDown).map(({ name }) => ({ text: label("UMBRAL.Attack.AlreadyDown", { name }) })),
    ...(strikesAtRandom(situation.actor) ? [{ text: label("UMBRAL.Attack.AtRandom") }] : []),
    ...specialsOf({ ...weaponOf(situation), againstProne: 0 }).map((text) => ({ text })),
    ...reminders(situation),
  ],
  check(situation) {
    const [target] = situation.targets;
    const skill = situation.params.mode === "ranged" ? "throwing" : weaponOf(situation).meleeSkill;
    const extra = packModifiers(situation);
    return { skill, tags: ["attack"], ud: target && defenceOf(target).value, udOf: target?.uuid, extra };
  },
  opposed: ({ params, targets: [target] }) =>
    params.opposed && target && !forbiddenBy(target, "defend") ? { skill: "dodge" } : undefined,
  spends(situation) {
    const weapon = weaponOf(situation);
    const leavesHand = situation.params.mode === "ranged" && !weapon.endless && inHand(weapon) > 0;
    return leavesHand ? [{ kind: "throw", item: weapon.id, name: weapon.name }] : [];
  },
  async resolve(situation, { outcome, roll }) {
    let result: Consequences = {};
    if (outcome === "catastrophe") result = await mishap(situation, roll);
    else if (outcome && succeeded(outcome)) result = await hit(situation, outcome, roll);
    const own = { ...result, notes: [...(result.notes ?? []), ...reminders(situation)] };
    if (situation.params.grapple) return own;
    const wounds = result.impacts?.[0]?.changes.some((change) => change.kind === "damage" && change.amount > 0);
    // Poison needs a wound to get in by.
    const spares = ({ what, status }: Result): boolean => what === "gain" && status === "poisoned" && !wounds;
    return withResults(own, situation, { outcome, roll }, { targets: situation.targets, spares });
  },
  applies: "click",
};

export const repair: Deed = {
  icon: "stone-crafting",
  title: (situation) => label("UMBRAL.Attack.Repair", { name: nameOf(weaponOf(situation)) }),
  needs: () => ["act"],
  check: () => ({ skill: "crafting" }),
  resolve(situation, { outcome }) {
    const { id, name } = weaponOf(situation);
    return succeeded(outcome)
      ? { impacts: [impact(situation.actor, { kind: "break", item: id, name, broken: false })] }
      : {};
  },
  applies: "auto",
};

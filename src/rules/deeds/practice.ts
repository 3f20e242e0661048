/** Each season's end lets a player's character practise two skills. */
import type { Change } from "../changes/changes.ts";
import { numberParam, type Field } from "../fields.ts";
import { readFormula } from "../formula.ts";
import { label, term, signed, type Label } from "../label.ts";
import { SKILL_MAX } from "../scores.ts";
import type { ActorState } from "../state.ts";
import { type Skill, isOneOf, SKILLS } from "../vocabulary.ts";
import { type Situation, impact } from "./deed.ts";
import type { Particulars } from "./deferred.ts";

/** Seasons that were not used are kept, and one card rolls for up to `mostSeasons` of them. */
export const PRACTICE = { dice: "2d6", ud: 7, mostSeasons: 4 } as const;

const SLOTS = ["firstSkill", "secondSkill"] as const;

function levelOf({ stats }: ActorState, skill: Skill): number {
  return stats.skills[skill].value;
}

function skillsIn({ params }: Situation): Skill[] {
  return SLOTS.map((slot) => params[slot]).filter((skill) => isOneOf(SKILLS, skill));
}

function seasonsIn({ params }: Situation): number {
  return numberParam(params, "seasons") ?? 1;
}

/** It suggests what they practised last, or else what they are best at. */
function fields({ actor, dialog }: Situation): Field[] {
  const open = SKILLS.filter((skill) => levelOf(actor, skill) < SKILL_MAX.practice);
  const last = SLOTS.map((slot) => dialog?.last()?.[slot]).filter((skill) => isOneOf(open, skill));
  const suggested = [...new Set([...last, ...open.toSorted((a, b) => levelOf(actor, b) - levelOf(actor, a))])];
  const choices = open.map((value) => ({
    value,
    label: label("UMBRAL.Format.Amount", { name: term("Skill", value), amount: signed(levelOf(actor, value)) }),
  }));
  const gone = label("UMBRAL.Practice.NotOpen", { most: SKILL_MAX.practice });
  const most = Math.max(1, Math.min(PRACTICE.mostSeasons, actor.stats.tallies.practices));
  return [
    ...SLOTS.map((name, index): Field => ({
      name,
      type: "choice",
      choices,
      gone,
      alphabetical: true,
      initial: suggested[index],
    })),
    {
      name: "seasons",
      label: label("UMBRAL.Practice.Seasons"),
      type: "number",
      min: 1,
      max: most,
      initial: most,
      hidden: most === 1,
    },
  ];
}

export function isImproved(level: number, total: number): boolean {
  return total >= PRACTICE.ud + level;
}

function aimOf(skill: Skill, level: number): Label {
  return label("UMBRAL.Practice.Needs", { skill: term("Skill", skill), total: PRACTICE.ud + level });
}

export const practising: Particulars = {
  fields,
  problem: (situation) =>
    new Set(skillsIn(situation)).size < SLOTS.length ? label("UMBRAL.Practice.Twice") : undefined,
  preview: (situation) => [
    { text: label("UMBRAL.Practice.Rule", { ud: PRACTICE.ud, most: SKILL_MAX.practice }) },
    ...skillsIn(situation).map((skill) => ({ text: aimOf(skill, levelOf(situation.actor, skill)) })),
  ],
  spends: (situation) =>
    situation.actor.stats.tallies.practices < 1
      ? []
      : [{ kind: "tally", tally: "practices", add: -seasonsIn(situation) }],
  async resolve(situation, { roll }) {
    const changes: Change[] = [];
    for (const skill of skillsIn(situation)) {
      let level = levelOf(situation.actor, skill);
      for (let left = seasonsIn(situation); left > 0 && level < SKILL_MAX.practice; left--) {
        const { total } = await roll({
          kind: "plain",
          formula: readFormula(PRACTICE.dice),
          purpose: aimOf(skill, level),
        });
        if (!isImproved(level, total)) continue;
        level++;
        changes.push({ kind: "improve", skill });
      }
    }
    return changes.length
      ? { impacts: [impact(situation.actor, ...changes)] }
      : { notes: [{ text: label("UMBRAL.Practice.Nothing") }] };
  },
};

/** The ways out of conditions, by oneself or with help. */
import type { Change } from "../changes/changes.ts";
import type { CheckSpec } from "../checks/check.ts";
import { readFormula } from "../formula.ts";
import { label, type Label } from "../label.ts";
import { succeeded, UD } from "../outcome.ts";
import { causesOf, hasStatus } from "../statuses/active.ts";
import { SICKNESS, TIRED_AT } from "../statuses/conditions.ts";
import type { Cause } from "../statuses/row.ts";
import type { StatusId } from "../statuses/table.ts";
import { usualSleep } from "../time/sleep.ts";
import { DAY, HOUR } from "../vocabulary.ts";
import type { Situation } from "./deed.ts";
import { notBefore, waitFor } from "./waits.ts";
import { gain, gainRolled, patientOf, rollDuration, turning, waysOut } from "./ways.ts";

export const WAKING_UD = 2;
export const STIMULANT_HOURS = 4;

const DEEP_SLEEP = [{ id: "sleep", label: label("UMBRAL.Way.HardToWake"), ud: WAKING_UD }];
const WAKING: CheckSpec = { characteristics: ["perception", "will"], extra: DEEP_SLEEP };
const SLEEPS: StatusId[] = ["asleep", "sleepwalking"];

export function stimulate(now: number, source: string): Change {
  return gain("stimulated", source, { until: now + STIMULANT_HOURS * HOUR });
}

/** Ends the status, with whatever it leaves behind. */
function leaving(_situation: Situation, _thrown: unknown, ending: Change[]): Change[] {
  return ending.map((change) => ({ ...change, leaving: true }));
}

function bondsUd({ actor }: Situation): number {
  return Math.max(...causesOf(actor, "immobilized").map(({ ud = UD.usual }) => ud), 0) || UD.usual;
}

function knockouts(situation: Situation): Cause[] {
  return causesOf(patientOf(situation), "unconscious").filter(({ until }) => until !== undefined);
}

function untreated(situation: Situation): Cause[] {
  return causesOf(patientOf(situation), "sick").filter(({ until, phased }) => until === undefined && !phased);
}

function unless(possible: unknown, key: string, situation: Situation): Label | undefined {
  return possible ? undefined : label(key, { name: patientOf(situation).name });
}

function wakeable(situation: Situation): Label | undefined {
  const patient = patientOf(situation);
  return unless(!hasStatus(patient, "unconscious"), "UMBRAL.Refusal.OutCold", situation);
}

export const WAYS_OUT = waysOut({
  rally: {
    from: ["terrified"],
    check: { characteristics: ["will"], skill: "lore" },
    objection: (situation) => {
      const { actor } = situation;
      const fresh = actor.turn
        ? causesOf(actor, "terrified").every(({ bornIn }) => bornIn === actor.turn)
        : actor.fighting;
      return unless(!fresh, "UMBRAL.Refusal.NextTurn", situation);
    },
    result: async (situation, { outcome, roll }, ending) =>
      succeeded(outcome)
        ? ending
        : [turning("terrified", await gainRolled("hysterical", "terrified", situation, roll))],
  },
  breakFree: {
    from: ["trapped"],
    check: { characteristics: ["strength"], skill: "escape" },
    result: (_situation, { outcome }, ending) =>
      outcome === "catastrophe" ? [turning("trapped", gain("immobilized", "trapped"))] : ending,
  },
  untie: {
    from: ["immobilized"],
    check: (situation) => ({ characteristics: ["dexterity"], skill: "ropes", ud: bondsUd(situation) }),
  },
  wriggle: {
    from: ["immobilized"],
    check: (situation) => ({ characteristics: ["intelligence"], skill: "escape", ud: bondsUd(situation) }),
  },
  free: { from: ["trapped", "immobilized"], aid: true },
  stand: { from: ["prone"] },
  flee: { from: ["hysterical"] },
  talkDown: {
    from: ["hysterical"],
    aid: true,
    check: { characteristics: ["presence"] },
    opposed: () => ({ characteristics: ["will"] }),
  },
  douse: { from: ["burning"] },
  smother: { from: ["burning"], aid: true },
  resistPoison: { from: ["poisoned"], check: { skill: "intoxication" } },
  treatPoison: { from: ["poisoned"], aid: "orSelf", check: { skill: "healing" } },
  sleepItOff: {
    from: ["drunk"],
    needs: [],
    result: (_situation, _thrown, ending) => [...ending, { kind: "tally", tally: "drinks", set: 0 }],
  },

  stir: {
    from: ["asleep"],
    needs: [],
    objection: wakeable,
    check: WAKING,
    result: async (situation, { outcome, roll }, ending) =>
      outcome === "catastrophe"
        ? [turning("asleep", await gainRolled("sleepwalking", "asleep", situation, roll))]
        : ending,
  },
  startle: { from: SLEEPS, needs: [], objection: wakeable, result: leaving },
  shake: { from: SLEEPS, aid: true, objection: wakeable, result: leaving },
  wakeWalker: {
    from: ["sleepwalking"],
    aid: true,
    check: WAKING,
    result: (situation, thrown, ending) =>
      thrown.outcome === "catastrophe"
        ? [turning("sleepwalking", gain("terrified", "sleepwalking"))]
        : leaving(situation, thrown, ending),
  },
  stayAwake: {
    from: ["drowsy"],
    check: { characteristics: ["constitution", "will"] },
    objection: (situation) =>
      unless(!waitFor(situation.actor, "nextVigil", situation.now), "UMBRAL.Refusal.OncePerDay", situation),
    result: ({ actor, now }, { outcome }) => {
      const tried: Change = notBefore("nextVigil", now + DAY);
      if (succeeded(outcome)) return [tried, stimulate(now, "willpower")];
      if (outcome === "catastrophe")
        return [tried, gain("asleep", "drowsy", { until: now + usualSleep(actor.stats.sleep.debt) })];
      const excess = actor.stats.effort.value - TIRED_AT;
      return excess > 0 ? [tried, { kind: "lose", pool: "effort", amount: excess, exact: true }] : [tried];
    },
  },

  rouse: {
    from: ["unconscious"],
    aid: true,
    check: { skill: "healing", extra: DEEP_SLEEP },
    objection: (situation) => unless(knockouts(situation).length, "UMBRAL.Refusal.BeyondWaking", situation),
    async result(situation, { outcome, roll }, ending) {
      const [longest] = knockouts(situation).sort((a, b) => (b.until ?? 0) - (a.until ?? 0));
      if (outcome !== "catastrophe" || !longest?.until) return ending;
      const cause = await rollDuration("unconscious", patientOf(situation), longest.until, roll);
      return [{ kind: "amend", status: "unconscious", causeId: longest.id, cause }];
    },
  },
  treatSickness: {
    from: ["sick"],
    aid: "orSelf",
    check: { skill: "healing" },
    objection: (situation) => unless(untreated(situation).length, "UMBRAL.Refusal.NothingToTreat", situation),
    async result(situation, { outcome, roll }) {
      if (!succeeded(outcome)) return [];
      const { total } = await roll({
        kind: "plain",
        formula: readFormula(SICKNESS.course),
        purpose: label("UMBRAL.Way.Course"),
      });
      return untreated(situation).map(({ id, since }) => {
        const delay = Math.max(0, Math.floor((situation.now - since) / DAY) - SICKNESS.freeDelay);
        const until = situation.now + (total + delay * SICKNESS.perDayOfDelay) * DAY;
        return { kind: "amend", status: "sick", causeId: id, cause: { until }, helps: true };
      });
    },
  },
  worsen: {
    from: ["sick"],
    needs: [],
    gmOnly: true,
    result: ({ actor }) =>
      causesOf(actor, "sick").map(({ id, level = 1 }) => ({
        kind: "amend",
        status: "sick",
        causeId: id,
        cause: { level: Math.min(SICKNESS.maxSeverity, level + 1) },
      })),
  },

  distract: {
    from: ["concentrating"],
    needs: [],
    result: leaving,
  },
  abandon: { from: ["interrupted"], needs: [] },
  resume: {
    from: ["interrupted"],
    needs: ["escape", "concentrate"],
    result({ actor }, _thrown, ending) {
      const { text, count } = causesOf(actor, "interrupted").findLast((cause) => cause.count) ?? {};
      return count ? [turning("interrupted", gain("concentrating", "task", { text, count, turns: count }))] : ending;
    },
  },
});

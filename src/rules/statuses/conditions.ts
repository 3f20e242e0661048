/** The conditions. `exits` and `aids` name the deeds by which the bearer, or somebody else, gets them out. */
import { CRITICAL_LEVEL, LEVEL } from "../formula.ts";
import { itemsOf } from "../items.ts";
import { label } from "../label.ts";
import { UD } from "../outcome.ts";
import { currentRank, poolMax } from "../scores.ts";
import { DAY, HOUR, MINUTE } from "../vocabulary.ts";
import { type Act, highestLevel, type StatusRow } from "./row.ts";

export const TIRED_AT = 5;
export const STRONG_POISON = 2;
export const SICKNESS = { maxSeverity: 5, worsensEvery: 3, freeDelay: 2, perDayOfDelay: 3, course: "1d3+2" } as const;
export const KNOCKOUT_HOURS = 5;

export const NO_ACTIONS: Act[] = ["act", "attack", "move", "run", "power", "concentrate"];
export const HELPLESS: Act[] = [...NO_ACTIONS, "defend", "effort", "escape", "react"];

const ALL = ["all"];
const PERCEPTION = ["characteristic.perception"];

const FIT = {
  gmPlays: true,
  duration: { formula: "1d10", gives: (d10, state) => ({ turns: Math.max(1, d10 - currentRank(state, "will")) }) },
} satisfies Partial<StatusRow>;

function lasting(formula: string, unit: number): Pick<StatusRow, "duration"> {
  return { duration: { formula, gives: (total, _state, now) => ({ until: now + total * unit }), exceptByHand: true } };
}

export const CONDITIONS = {
  exhausted: {
    icon: "battery-0",
    follows: { effort: ({ stats }) => stats.effort.value <= 0 },
    includes: ["unconscious"],
  },
  terrified: { icon: "terror", forbids: [...NO_ACTIONS, "defend"], exits: ["rally"] },
  trapped: {
    icon: "wolf-trap",
    forbids: ["move", "run"],
    modifiers: () => [{ fits: ["skill.dodge"], bonus: -1 }],
    exits: ["breakFree"],
    aids: ["free"],
  },
  stunned: { icon: "knocked-out-stars", initial: { turns: 1 }, forbids: [...NO_ACTIONS, "escape"] },
  drunk: {
    icon: "drinking",
    modifiers: () => [{ fits: ALL, ud: 2 }],
    forbids: ["run", "concentrate"],
    slows: true,
    exits: ["sleepItOff"],
  },
  tired: {
    icon: "tired-eye",
    follows: {
      effort: (state) => {
        const { value } = state.stats.effort;
        return value > 0 && value <= TIRED_AT && value < poolMax(state, "effort");
      },
    },
    modifiers: () => [{ fits: ALL, ud: 1 }],
    slows: true,
    taints: (power) => power.racial,
  },
  blinded: {
    icon: "sight-disabled",
    modifiers: () => [
      { fits: PERCEPTION, bonus: -2 },
      { fits: ["attack", "characteristic.agility", "characteristic.dexterity"], except: PERCEPTION, ud: 2 },
    ],
  },
  confused: { icon: "misdirection", includes: ["disoriented"], strikesAtRandom: true, ...lasting("10", MINUTE) },
  prone: {
    icon: "falling",
    forbids: NO_ACTIONS,
    permits: (state, act) => act === "attack" && itemsOf(state, "trait").some((trait) => trait.attacksWhileProne),
    leftAfter: MINUTE,
    exits: ["stand"],
  },
  disoriented: {
    icon: "compass",
    modifiers: () => [{ fits: ["skill.orientation", "skill.tracking", "skill.notice"], ud: 2 }],
    endsOnSleep: true,
    endsOnSuccess: "orientation",
    exits: ["wander"],
  },
  asleep: {
    icon: "night-sleep",
    forbids: HELPLESS,
    sleeps: true,
    endsOnDamage: true,
    exits: ["stir", "startle"],
    aids: ["shake"],
  },
  drugged: {
    icon: "mushroom-gills",
    includes: ["disoriented", "confused"],
    ...lasting("1d6+2", HOUR),
    modifiers: () => [{ fits: PERCEPTION, ud: 2 }],
  },
  deranged: { icon: "brain-freeze", ...FIT, leaves: () => "confused" },
  sick: {
    icon: "vomiting",
    initial: { level: 1 },
    modifiers: (causes) => [{ fits: ALL, ud: highestLevel(causes) }],
    taints: () => true,
    // Treatment sets `until`, which stops it from worsening.
    due: ({ since, until, phased, level = 1, count = 0 }) =>
      until === undefined && !phased && level < SICKNESS.maxSeverity
        ? since + (count + 1) * SICKNESS.worsensEvery * DAY
        : undefined,
    onDue: ({ level = 1, count = 0 }) => ({ level: level + 1, count: count + 1 }),
    detail: ({ level = 1, phased }) => label(phased ? "UMBRAL.Detail.Phase" : "UMBRAL.Detail.Severity", { level }),
    exits: ["worsen"],
    aids: ["treatSickness"],
  },
  poisoned: {
    icon: "poison",
    initial: { level: 1 },
    tick: (causes) => (highestLevel(causes) >= STRONG_POISON ? CRITICAL_LEVEL : LEVEL),
    detail: ({ level = 1 }) => label(level >= STRONG_POISON ? "UMBRAL.Poison.strong" : "UMBRAL.Poison.common"),
    exits: ["resistPoison", "antidote"],
    aids: ["treatPoison"],
  },
  grappling: { icon: "grab", paired: true, forbids: NO_ACTIONS, exits: ["struggle"] },
  stressed: { icon: "heart-beats", modifiers: () => [{ fits: ALL, ud: 1 }], endsOnSleep: true },
  hysterical: { icon: "screaming", ...FIT, endsOnDamage: true, exits: ["flee"], aids: ["talkDown"] },
  unconscious: {
    icon: "knockout",
    follows: { stamina: ({ stats }) => stats.stamina.value <= 0 },
    duration: {
      formula: "1d10",
      gives: (d10, state, now) => ({
        until: now + Math.max(1, d10 - currentRank(state, "constitution")) * KNOCKOUT_HOURS * HOUR,
      }),
    },
    brings: "prone",
    forbids: HELPLESS,
    sleeps: true,
    aids: ["rouse"],
  },
  immobilized: {
    icon: "rope-coil",
    initial: { ud: UD.usual },
    forbids: ["act", "attack", "defend", "move", "run"],
    detail: ({ ud = UD.usual }) => label("UMBRAL.Detail.Bonds", { ud }),
    exits: ["untie", "wriggle"],
    aids: ["free"],
  },
  interrupted: { icon: "interdiction", exits: ["resume", "abandon"] },
  burning: {
    icon: "flame",
    initial: { formula: LEVEL },
    tick: (causes) => (causes.some(({ formula }) => formula === CRITICAL_LEVEL) ? CRITICAL_LEVEL : LEVEL),
    detail: ({ formula = LEVEL }) => label("UMBRAL.Detail.EachTurn", { formula }),
    exits: ["douse"],
    aids: ["smother"],
  },
  drowsy: {
    icon: "sleepy",
    follows: { debt: ({ stats }) => stats.sleep.debt > 0 },
    includes: ["tired"],
    suspendedBy: "stimulated",
    // The first point of debt is the included `tired`.
    modifiers: (_causes, { stats: { sleep } }) => [
      { fits: ALL, bonus: Math.min(0, 1 - sleep.debt), label: label("UMBRAL.Field.debt") },
    ],
    exits: ["stayAwake", "stimulant"],
  },
  sleepwalking: {
    icon: "moon",
    duration: { formula: "2d6+8", gives: (minutes, _state, now) => ({ until: now + minutes * MINUTE }) },
    forbids: ["act", "attack", "run", "power", "concentrate", "effort", "escape", "react"],
    sleeps: true,
    endsOnDamage: true,
    leaves: ({ outOfBed }) => (outOfBed ? "confused" : undefined),
    detail: ({ outOfBed }) => (outOfBed ? label("UMBRAL.Detail.OutOfBed") : ""),
    exits: ["dreamWords", "dream", "startle"],
    aids: ["wakeWalker", "shake"],
  },
} satisfies Record<string, StatusRow>;

/** Courtship, conception and childbirth: for adults only, and only in worlds that want them. This is who may take part. */
import type { Situation, Targeting } from "../deeds/deed.ts";
import { deferred } from "../deeds/deferred.ts";
import { patientOf } from "../deeds/ways.ts";
import { type FindTies, areCloseKin } from "../kin.ts";
import { type Label, label, term } from "../label.ts";
import type { ActorState, Stats, FindRelative } from "../state.ts";
import { isLifeless, hasStatus, causesOf } from "../statuses/active.ts";
import { earliestBirth } from "../statuses/boons.ts";
import { FOREIGN } from "../statuses/row.ts";
import type { Activity } from "../vocabulary.ts";
import { activity } from "./activity.ts";

export const FAMILY_ACTIVITIES: readonly Activity[] = ["courtship", "conception", "childbirth"];
export const ADULT_AGE = 18;
export const MARRIAGE_PRESTIGE = 50;

type Aged = Pick<ActorState, "type" | "name"> & { stats: Pick<Stats, "age"> };

export function isAdult({ type, stats }: Aged): boolean {
  return type === "character" && stats.age >= ADULT_AGE;
}

export function whyNotAdults(people: readonly Aged[]): Label | undefined {
  const minor = people.find((one) => !isAdult(one));
  return minor && label("UMBRAL.Refusal.NotAdult", { name: minor.name, age: ADULT_AGE });
}

/** A problem and not an objection, so that not even a GM can go past it. */
function forAdults({ actor, targets, options }: Situation): Label | undefined {
  return options.family ? whyNotAdults([actor, ...targets]) : label("UMBRAL.Refusal.FamilyOff");
}

function isKin({ actor, findRelative }: Pick<Situation, "actor" | "findRelative">, other: ActorState): boolean {
  const find: FindTies = (uuid) => ([actor, other].find((one) => one.uuid === uuid) ?? findRelative?.(uuid))?.stats;
  return areCloseKin(actor.uuid, other.uuid, find);
}

function forCouples(situation: Situation): Label | undefined {
  const kin = situation.targets.find((other) => isKin(situation, other));
  return (
    forAdults(situation) ?? (kin && label("UMBRAL.Family.CloseKin", { name: situation.actor.name, other: kin.name }))
  );
}

const PARTNER: Targeting = {
  friendly: true,
  awake: true,
  suits: (situation, other) => isAdult(other) && !isKin(situation, other),
};

/** Whom they are married to, while that one lives. */
export function spouseOf({ uuid, stats }: ActorState, find: FindRelative | undefined): ActorState | undefined {
  const spouse = find?.(stats.family.spouse);
  return spouse?.stats.family.spouse === uuid && !isLifeless(spouse) ? spouse : undefined;
}

export const courtship = deferred(
  activity("courtship", {
    icon: "flowers",
    targets: PARTNER,
    problem: forCouples,
    absolute: true,
    check: () => ({ skill: "courtship" }),
  }),
  async () => (await import("./courtship.ts")).courting,
);

export const askFavour = deferred(
  {
    followsUp: true,
    icon: "flowers",
    title: () => term("Deed", "askFavour"),
    targets: PARTNER,
    needs: () => ["react"],
    problem: forCouples,
    absolute: true,
    applies: "click",
  },
  async () => (await import("./courtship.ts")).askingFavour,
);

export const conception = deferred(
  activity("conception", {
    icon: "embryo",
    targets: { ...PARTNER, required: true },
    problem: forCouples,
    absolute: true,
  }),
  async () => (await import("./birth.ts")).conceiving,
);

function objectionToBirth(situation: Situation): Label | undefined {
  const mother = patientOf(situation);
  const { name } = mother;
  if (mother.stats.sex === "male") return label("UMBRAL.Refusal.NotMother", { name });
  if (!hasStatus(mother, "pregnant")) return label("UMBRAL.Refusal.NotPregnant", { name });
  // A GM's own effect does not say when the pregnancy began.
  const isNear = causesOf(mother, "pregnant").some(
    (cause) => cause.source === FOREIGN || earliestBirth(cause) <= situation.now,
  );
  return isNear ? undefined : label("UMBRAL.Refusal.NotDue", { name });
}

export const childbirth = deferred(
  activity("childbirth", {
    icon: "baby-face",
    // The child is wrapped in clothes from the compendium.
    usesRecipes: true,
    targets: {
      self: true,
      friendly: true,
      bearing: "pregnant",
      suits: (_situation, other) => isAdult(other) && other.stats.sex !== "male",
    },
    // The mother need not be awake, but a helper must.
    needs: (situation) => (patientOf(situation).uuid === situation.actor.uuid ? [] : ["react"]),
    problem: forAdults,
    absolute: true,
    objection: objectionToBirth,
    warnings: ["UMBRAL.Refusal.NotPregnant", "UMBRAL.Refusal.NotDue"],
  }),
  async () => (await import("./birth.ts")).bearing,
);

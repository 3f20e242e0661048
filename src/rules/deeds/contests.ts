/** Opposed checks, and the grapple that is fought with them. */
import type { CheckSpec } from "../checks/check.ts";
import { choicesOf, type Params } from "../fields.ts";
import { label, term } from "../label.ts";
import { succeeded } from "../outcome.ts";
import { causesOf, forbiddenBy } from "../statuses/active.ts";
import { STATUSES } from "../statuses/table.ts";
import { needsOf, specOf, subjectFields, subjectOf } from "./check.ts";
import { type Deed, impact, type Situation } from "./deed.ts";
import { end, gain, lacking } from "./ways.ts";

const WRESTLING: CheckSpec = { skill: "brawl" };
const HOLDS = ["prone", "trapped"] as const;

/** The opponent rolls what the initiator does, unless told otherwise. */
function opposingSubject(params: Params): Params {
  const { opposingSkill: skill, opposingCharacteristic: characteristic } = params;
  return skill || characteristic ? { skill, characteristic } : params;
}

const opposed: Deed = {
  icon: "crossed-bones",
  title: ({ params }) =>
    params.skill || params.characteristic
      ? label("UMBRAL.Check.Versus", { own: subjectOf(params), other: subjectOf(opposingSubject(params)) })
      : term("Deed", "opposed"),
  targets: { required: true },
  fields: () => [
    ...subjectFields(),
    ...subjectFields().map((field) => ({
      ...field,
      name: field.name === "skill" ? "opposingSkill" : "opposingCharacteristic",
    })),
  ],
  needs: ({ params }) => needsOf(params),
  check: ({ params }) => specOf(params),
  opposed: ({ params }) => specOf(opposingSubject(params)),
  resolve: ({ actor, targets: [other] }, { outcome }) => ({
    notes: [{ text: label("UMBRAL.Way.Wins", { name: succeeded(outcome) ? actor.name : (other?.name ?? "") }) }],
  }),
  applies: "click",
};

/** Someone who has collapsed, or has gone, holds nobody. */
function resists({ targets: [other] }: Situation): boolean {
  return !!other && !forbiddenBy(other, "effort");
}

const struggle: Deed = {
  icon: STATUSES.grappling.icon,
  title: () => term("Deed", "struggle"),
  targets: { usual: (actor) => causesOf(actor, "grappling").flatMap(({ partner }) => partner ?? []) },
  needs: () => ["escape"],
  objection: ({ actor }) => lacking(actor, ["grappling"]),
  check: (situation) => (situation.targets.length && !resists(situation) ? undefined : WRESTLING),
  opposed: (situation) => (resists(situation) ? WRESTLING : undefined),
  tiesGoOn: true,
  resolve({ actor, targets: [other] }, { outcome, tie }) {
    const won = !outcome || succeeded(outcome);
    if (tie || (!other && !won)) return { notes: [{ text: label("UMBRAL.Way.GoesOn") }] };
    if (!other) return { impacts: [impact(actor, end("grappling"))] };
    const [winner, loser] = won ? [actor, other] : [other, actor];
    return {
      impacts: [impact(actor, end("grappling")), impact(other, end("grappling"))],
      notes: [{ text: label("UMBRAL.Way.WinsGrapple", { name: winner.name }) }],
      offers: HOLDS.map((hold) => ({
        deed: "pin",
        actor: winner.uuid,
        target: loser.uuid,
        input: { hold },
        label: term("Hold", hold),
      })),
    };
  },
  applies: "auto",
};

const pin: Deed = {
  followsUp: true,
  icon: STATUSES.grappling.icon,
  title: ({ params }) => term("Hold", params.hold === "trapped" ? "trapped" : "prone"),
  targets: { required: true },
  fields: () => [{ name: "hold", type: "choice", choices: choicesOf("Hold", HOLDS), initial: "prone" }],
  objection: ({ targets: [loser] }) =>
    loser && HOLDS.some((hold) => causesOf(loser, hold).some(({ source }) => source === "grapple"))
      ? label("UMBRAL.Refusal.Pinned", { name: loser.name })
      : undefined,
  resolve: ({ targets, params }) => ({
    impacts: targets.map((loser) => impact(loser, gain(params.hold === "trapped" ? "trapped" : "prone", "grapple"))),
  }),
  applies: "auto",
};

export const CONTEST_DEEDS = { opposed, struggle, pin };

/** Opposed checks, and the grapple that is fought with them. */
import type { Change } from "../changes/changes.ts";
import type { CheckSpec } from "../checks/check.ts";
import { choicesOf, type Params } from "../fields.ts";
import { label, type Label, term } from "../label.ts";
import { succeeded } from "../outcome.ts";
import type { ActorState } from "../state.ts";
import { causesOf } from "../statuses/active.ts";
import type { Cause } from "../statuses/row.ts";
import { STATUSES } from "../statuses/table.ts";
import { needsOf, specOf, subjectFields, subjectOf } from "./check.ts";
import { type Deed, impact, type Impact, type Situation } from "./deed.ts";
import { contest } from "./taking-part.ts";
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
  needs: ({ params }) => [...needsOf(params), "react"],
  check: ({ params }) => specOf(params),
  opposed: ({ params }) => specOf(opposingSubject(params)),
  resolve: ({ actor, targets: [other] }, { outcome }) => ({
    notes: [{ text: label("UMBRAL.Way.Wins", { name: succeeded(outcome) ? actor.name : (other?.name ?? "") }) }],
  }),
  applies: "click",
};

/** The holds between these two. One that was put on by hand names nobody, and may be with anyone. */
function holdsWith(fighter: ActorState, other: ActorState): Cause[] {
  return causesOf(fighter, "grappling").filter(({ partner = other.uuid }) => partner === other.uuid);
}

function release(fighter: ActorState, other: ActorState): Impact {
  const holds = holdsWith(fighter, other);
  return impact(fighter, ...holds.map(({ id }): Change => ({ kind: "end", status: "grappling", causeId: id })));
}

function strangerTo({ actor, targets: [other] }: Situation): Label | undefined {
  return other && !holdsWith(actor, other).length
    ? label("UMBRAL.Refusal.NotHeldBy", { name: actor.name, other: other.name })
    : undefined;
}

const struggle: Deed = {
  icon: STATUSES.grappling.icon,
  title: () => term("Deed", "struggle"),
  targets: { usual: (actor) => causesOf(actor, "grappling").flatMap(({ partner }) => partner ?? []) },
  needs: () => ["escape"],
  objection: (situation) => lacking(situation.actor, ["grappling"]) ?? strangerTo(situation),
  check: () => WRESTLING,
  opposed: ({ targets }) => (targets.length ? WRESTLING : undefined),
  tiesGoOn: true,
  resolve({ actor, targets: [other] }, { outcome, tie }) {
    const won = succeeded(outcome);
    if (tie || (!other && !won)) return { notes: [{ text: label("UMBRAL.Way.GoesOn") }] };
    if (!other) return { impacts: [impact(actor, end("grappling"))] };
    const [winner, loser] = won ? [actor, other] : [other, actor];
    const isFree = holdsWith(winner, loser).length >= causesOf(winner, "grappling").length;
    return {
      impacts: [release(actor, other), release(other, actor)],
      notes: [{ text: label(isFree ? "UMBRAL.Way.WinsGrapple" : "UMBRAL.Way.Wins", { name: winner.name }) }],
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
  needs: () => ["react"],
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

export const CONTEST_DEEDS = { opposed: contest(opposed), struggle: contest(struggle), pin };

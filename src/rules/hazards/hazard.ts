import type { Change } from "../changes/changes.ts";
import type { Offer, Situation } from "../deeds/deed.ts";
import { type Roller, throwFormula } from "../dice.ts";
import { type Field, type Params, textParam } from "../fields.ts";
import { label, type Label, term } from "../label.ts";
import type { Lookup } from "../link-words.ts";
import type { ActorState } from "../state.ts";
import { causesOf, isLifeless } from "../statuses/active.ts";
import type { Cause, CauseDetails } from "../statuses/row.ts";
import { STATUSES, type StatusId } from "../statuses/table.ts";

export interface Harm {
  changes: Change[];
  notes?: Label[];
  /** Whether they passed, if the hazard is a check. */
  resisted?: boolean;
}

export interface Hazard {
  icon: string;
  fields: (victims: readonly ActorState[]) => Field[];
  /** The dice, before they are rolled. */
  preview: (victim: ActorState, params: Params, victims: number) => Label;
  strike: (victim: ActorState, params: Params, roll: Roller, situation: Situation) => Promise<Harm>;
  /** For a hazard that goes on, round after round, as a status. */
  ongoing?: Ongoing;
  /** Reads the words of its link. Without this, they fill its fields in order. */
  link?: (words: string[], find: Lookup) => HazardLink;
}

export interface HazardLink {
  input: Params;
  /** Shown in brackets after the hazard's name. */
  details: Label;
}

export interface Ongoing {
  status: StatusId;
  /** `cause.count` is how many rounds have gone before. */
  round: (victim: ActorState, cause: CauseDetails, roll: Roller) => Promise<Harm>;
  /** What the next round holds. */
  describe: (victim: ActorState, cause: CauseDetails) => Label;
}

export function roundOf({ count = 0 }: CauseDetails): number {
  return count + 1;
}

/** The same hazard, on someone who is in it already, is its next round. Each region of the map has a cause of its own. */
export function continuing(victim: ActorState, status: StatusId, details: CauseDetails): CauseDetails & Partial<Cause> {
  const causes = causesOf(victim, status);
  const own = causes.find(({ origin }) => origin === details.origin);
  return {
    ...details,
    count: causes[0]?.count ?? 0,
    ...(own && { id: own.id }),
    ...(victim.turn && { bornIn: victim.turn }),
  };
}

/** The region that a hazard comes from, if it is not a GM's own. */
export function originIn(params: Params): CauseDetails {
  return params.origin ? { origin: textParam(params, "origin") } : {};
}

/** Someone in two fires burns once a turn, in the worse of them. */
export function fiercestCause(victim: ActorState, status: StatusId): Cause | undefined {
  const causes = causesOf(victim, status);
  if (!STATUSES[status].ongoing) return causes[0];
  const worst = ({ formula }: Cause): number => (formula ? throwFormula(formula, (faces) => faces).total : 0);
  return causes.toSorted((a, b) => worst(b) - worst(a))[0];
}

/** Plays one round, and counts it on every cause: swimming from one pool into the next gives nobody a fresh breath. */
export async function playRound(
  ongoing: Ongoing,
  victim: ActorState,
  from: Partial<Cause>,
  roll: Roller,
): Promise<Harm> {
  const { status } = ongoing;
  const { id, since, source, ...details } = from;
  const { changes, notes = [] } = await ongoing.round(victim, details, roll);
  const played = { count: roundOf(details), ...(details.bornIn && { bornIn: details.bornIn }) };
  const cause = { ...details, ...played };
  const counted: Change = id
    ? { kind: "amend", status, causeId: id, cause }
    : { kind: "gain", status, cause: { ...cause, source: "hazard" } };
  const others = causesOf(victim, status)
    .filter((other) => other.id !== id)
    .map(({ id: causeId, origin }): Change => ({
      kind: "amend",
      status,
      causeId,
      cause: { ...played, ...(origin && { origin }) },
    }));
  return { changes: [...changes, counted, ...others], notes };
}

/** What a victim can do next. In a combat the tracker brings the next round, and outside one a button does. */
export function nextSteps(victim: ActorState, { status }: Ongoing, named = false): Offer[] {
  if (isLifeless(victim)) return [];
  return [...(victim.fighting ? [] : ["endTurn"]), ...(STATUSES[status].exits ?? [])].map((deed) => ({
    deed,
    actor: victim.uuid,
    ...(named && { label: label("UMBRAL.Format.Pair", { name: victim.name, details: term("Deed", deed) }) }),
  }));
}

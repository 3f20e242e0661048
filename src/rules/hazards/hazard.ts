import type { Change } from "../changes/changes.ts";
import type { Offer } from "../deeds/deed.ts";
import type { Roller } from "../dice.ts";
import type { Field, Params } from "../fields.ts";
import { label, type Label, term } from "../label.ts";
import type { Lookup } from "../link-words.ts";
import type { ActorState } from "../state.ts";
import { causesOf, isLifeless } from "../statuses/active.ts";
import type { Cause, CauseDetails } from "../statuses/row.ts";
import { STATUSES, type StatusId } from "../statuses/table.ts";

export interface Harm {
  changes: Change[];
  notes?: Label[];
}

export interface Hazard {
  icon: string;
  fields: (victims: readonly ActorState[]) => Field[];
  /** The dice, before they are rolled. */
  preview: (victim: ActorState, params: Params) => Label;
  strike: (victim: ActorState, params: Params, roll: Roller) => Promise<Harm>;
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

/** The same hazard, on someone who is in it already, is its next round. */
export function continuing(victim: ActorState, status: StatusId, details: CauseDetails): CauseDetails & Partial<Cause> {
  const [present] = causesOf(victim, status);
  return {
    ...details,
    count: present?.count ?? 0,
    ...(present && { id: present.id }),
    ...(victim.turn && { bornIn: victim.turn }),
  };
}

/** Plays one round, and counts it. */
export async function playRound(
  ongoing: Ongoing,
  victim: ActorState,
  from: Partial<Cause>,
  roll: Roller,
): Promise<Harm> {
  const { status } = ongoing;
  const { id, since, source, ...details } = from;
  const { changes, notes = [] } = await ongoing.round(victim, details, roll);
  const cause = { ...details, count: roundOf(details) };
  const counted: Change = id
    ? { kind: "amend", status, causeId: id, cause }
    : { kind: "gain", status, cause: { ...cause, source: "hazard" } };
  return { changes: [...changes, counted], notes };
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

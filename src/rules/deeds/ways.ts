/** Building blocks for the ways into and out of conditions. */
import type { Change } from "../changes/changes.ts";
import type { CheckSpec } from "../checks/check.ts";
import type { Roller } from "../dice.ts";
import { readFormula } from "../formula.ts";
import { label, type Label, term } from "../label.ts";
import { succeeded } from "../outcome.ts";
import type { ActorState } from "../state.ts";
import { hasStatus } from "../statuses/active.ts";
import type { Act, CauseDetails } from "../statuses/row.ts";
import { STATUSES, type StatusId } from "../statuses/table.ts";
import { type Deed, impact, type Situation, type Throw } from "./deed.ts";
import { contest } from "./taking-part.ts";

type Gain = Extract<Change, { kind: "gain" }>;

export function gain(status: StatusId, source: string, details: CauseDetails = {}): Gain {
  return { kind: "gain", status, cause: { source, ...details } };
}

/** One status turns into another, so undoing the first leaves neither. */
export function turning(from: StatusId, into: Gain): Change {
  return { ...into, instead: from };
}

export function end(status: StatusId): Change {
  return { kind: "end", status };
}

/** The duration that a status's row calls for, rolled on the table. */
export async function rollDuration(
  status: StatusId,
  bearer: ActorState,
  now: number,
  roll: Roller,
): Promise<CauseDetails> {
  const { duration } = STATUSES[status];
  if (!duration) return {};
  const purpose = label("UMBRAL.Way.Duration", { status: term("Status", status, bearer.stats.sex) });
  const { total } = await roll({ kind: "plain", formula: readFormula(duration.formula), purpose });
  return duration.gives(total, bearer, now);
}

export async function gainRolled(
  status: StatusId,
  source: string,
  { actor, now }: Situation,
  roll: Roller,
): Promise<Gain> {
  return gain(status, source, await rollDuration(status, actor, now, roll));
}

/** Whom a deed is for: its target, or else whoever does it. */
export function patientOf({ actor, targets }: Situation): ActorState {
  return targets[0] ?? actor;
}

export function lacking(patient: ActorState, statuses: readonly StatusId[]): Label | undefined {
  const [first] = statuses;
  if (!first || statuses.some((status) => hasStatus(patient, status))) return undefined;
  return label("UMBRAL.Refusal.Lacks", { name: patient.name, status: term("Status", first, patient.stats.sex) });
}

export interface Way extends Partial<
  Pick<Deed, "fields" | "objection" | "opposed" | "gmOnly" | "followsUp" | "posthumous">
> {
  /** It ends whichever of these the patient has. */
  from: readonly StatusId[];
  /** Done for somebody else. With "orSelf", also for oneself. */
  aid?: true | "orSelf";
  needs?: Act[];
  /** Without one, it simply works. */
  check?: CheckSpec | ((situation: Situation) => CheckSpec);
  /** What happens to the patient, when it is more than the status ending on a success. */
  result?: (situation: Situation, thrown: Throw, ending: Change[]) => Change[] | Promise<Change[]>;
}

export function wayOut(id: string, { from, aid, needs, check, result, objection, ...rest }: Way): Deed {
  const deed: Deed = {
    ...rest,
    icon: STATUSES[from[0] ?? "dead"].icon,
    title: () => term("Deed", id),
    ...(aid && { targets: { required: true, self: aid === "orSelf", friendly: true } }),
    needs: () => needs ?? [aid ? "act" : "escape"],
    objection: (situation) =>
      aid && !situation.targets.length ? undefined : (lacking(patientOf(situation), from) ?? objection?.(situation)),
    check: (situation) => (typeof check === "function" ? check(situation) : check),
    async resolve(situation, thrown) {
      const patient = patientOf(situation);
      const works = !check || succeeded(thrown.outcome);
      const ending = works ? from.filter((status) => hasStatus(patient, status)).map(end) : [];
      return { impacts: [impact(patient, ...(result ? await result(situation, thrown, ending) : ending))] };
    },
    applies: "auto",
  };
  return deed.opposed ? contest(deed) : deed;
}

export function waysOut(ways: Record<string, Way>): Record<string, Deed> {
  return Object.fromEntries(Object.entries(ways).map(([id, way]) => [id, wayOut(id, way)]));
}

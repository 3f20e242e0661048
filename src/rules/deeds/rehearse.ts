/** Plays a deed through with made-up dice and on copies, to learn whether it could change anything at all. */
import { entriesFrom } from "../cards/card.ts";
import { applyChanges, type Change, isPlayable } from "../changes/changes.ts";
import { diff, isBlank, isSame } from "../changes/patch.ts";
import { settle } from "../changes/settle.ts";
import type { Die, Roller } from "../dice.ts";
import { type Formula, totalOf } from "../formula.ts";
import { label, type Label, term } from "../label.ts";
import { OUTCOMES, succeeded, type Thrown } from "../outcome.ts";
import { type ActorState, draftOf } from "../state.ts";
import { causesOf, hasStatus } from "../statuses/active.ts";
import { isRemovable } from "../statuses/causes.ts";
import type { Cause, Moment } from "../statuses/row.ts";
import type { Consequences, Deed, Situation } from "./deed.ts";
import type { Prepared } from "./prepare.ts";

/** How far up its faces every die falls in each rehearsal. Twenty steps show each face of a d20. */
const HEIGHTS = Array.from({ length: 20 }, (_, step) => step / 19);

export function dieAt(height: number): Die {
  return (faces) => 1 + Math.round((faces - 1) * height);
}

export function throwWith(die: Die, formula: Formula): Thrown {
  const faces = formula.flatMap((part) =>
    part.faces ? Array.from({ length: part.count }, () => die(part.faces)) : [],
  );
  return { faces, total: totalOf(formula, faces) ?? 0 };
}

/** When a cause began matters only to one that counts turns. */
function isAlike(one: Cause, other: Cause): boolean {
  const anonymous = { id: "", source: "", since: 0, ...(one.turns === undefined && { bornIn: "" }) };
  return isSame({ ...one, ...anonymous }, { ...other, ...anonymous });
}

/** A second cause that is just like one of the actor's own adds nothing. */
export function changesNothing(state: ActorState, changes: readonly Change[], { now, die }: Moment): boolean {
  const occasion = { id: "rehearsal", now, die };
  const before = draftOf(state);
  settle(before, occasion);
  const after = draftOf(before);
  applyChanges(after, changes.filter(isPlayable), occasion);
  const patch = diff(before, after);
  const causes = patch.causes.filter(
    ({ status, from, to }) =>
      from || !to || !causesOf(before, status).some((cause) => isRemovable(status, cause) && isAlike(to, cause)),
  );
  return isBlank({ ...patch, causes });
}

function whyIdle(state: ActorState, [change]: readonly Change[]): Label {
  const { name } = state;
  if (change?.kind === "heal" && change.amount && !change.pool) return label("UMBRAL.Refusal.Unhurt", { name });
  if (change?.kind === "end" && hasStatus(state, change.status))
    return label("UMBRAL.Refusal.Follows", { status: term("Status", change.status, state.stats.sex) });
  if (change?.kind === "gain" && !change.instead)
    return label("UMBRAL.Refusal.Already", { name, status: term("Status", change.status, state.stats.sex) });
  return label("UMBRAL.Refusal.NoChange", { name });
}

/** A dose or a ration is what a deed costs, and not what it is for. */
function isEffect({ kind }: Change): boolean {
  return kind !== "use" && kind !== "draw";
}

/** Undefined for a result that changes something, tells something, or was never meant to be more than a roll. */
function idleResult(
  { actor, targets }: Situation,
  { impacts = [], notes = [], offers = [] }: Consequences,
  moment: Moment,
): Label | undefined {
  if (notes.length || offers.length) return undefined;
  const effects = impacts.map((one) => ({ ...one, changes: one.changes.filter(isEffect) }));
  const causes = entriesFrom(effects, () => "").map(({ actor: uuid, changes }) => {
    const state = [actor, ...targets].find((one) => one.uuid === uuid);
    return state && changesNothing(state, changes, moment) ? whyIdle(state, changes) : undefined;
  });
  return causes.every(Boolean) ? causes[0] : undefined;
}

/** Why the deed would change nothing however well it went. What a failure would bring on is no reason to try it. */
export async function futilityOf(deed: Deed, { situation, check }: Prepared): Promise<Label | undefined> {
  // Refusing a blow that cannot get through would give away the victim's Protection.
  if (deed.span || deed.asks || deed.hidesDamage) return undefined;
  let cause: Label | undefined;
  for (const outcome of check ? OUTCOMES.filter(succeeded) : [undefined]) {
    for (const height of HEIGHTS) {
      const die = dieAt(height);
      const roll: Roller = ({ formula }) => Promise.resolve(throwWith(die, formula));
      const result = (await deed.resolve?.(situation, { outcome, roll })) ?? {};
      cause = idleResult(situation, result, { now: situation.now, die });
      if (!cause) return undefined;
    }
  }
  return cause;
}

/** What a weapon does besides its damage. */
import type { Change } from "../changes/changes.ts";
import type { Weapon, Wielded } from "../items.ts";
import { label, type Label } from "../label.ts";
import type { Outcome } from "../outcome.ts";
import { currentScore } from "../scores.ts";
import type { ActorState } from "../state.ts";
import { hasStatus } from "../statuses/active.ts";
import type { Note } from "./deed.ts";
import { gain } from "./ways.ts";

export const MAX_ENTANGLED_SIZE = 20;

function slipsOff({ entangles }: Wielded, target: ActorState | undefined): Note[] {
  return entangles && target && currentScore(target, "size") > MAX_ENTANGLED_SIZE
    ? [{ text: label("UMBRAL.Attack.TooBigToEntangle", { name: target.name }) }]
    : [];
}

export function bonusAgainst({ againstProne = 0 }: Wielded, target: ActorState | undefined): number {
  return target && hasStatus(target, "prone") ? againstProne : 0;
}

export function entangling(weapon: Wielded, target: ActorState, outcome: Outcome): Change[] {
  const holds = weapon.entangles && !slipsOff(weapon, target).length;
  return holds ? [gain(outcome === "success" ? "trapped" : "immobilized", "entangled")] : [];
}

/** Said in the dialog and on the card, hit or miss. */
export function remindersOf(weapon: Wielded, target: ActorState | undefined): Note[] {
  const [{ taboo }, bonus] = [weapon, bonusAgainst(weapon, target)];
  return [
    ...(taboo ? [{ text: label("UMBRAL.Attack.Taboo", { taboo }) }] : []),
    ...(bonus ? [{ text: label("UMBRAL.Attack.AgainstProne", { bonus }) }] : []),
    ...slipsOff(weapon, target),
  ];
}

/** A weapon's special rules, in a few words each. */
export function specialsOf({ runUp, againstProne }: Partial<Pick<Weapon, "runUp" | "againstProne">>): Label[] {
  return [
    ...(runUp ? [label("UMBRAL.Attack.RunUp", { metres: runUp })] : []),
    ...(againstProne ? [label("UMBRAL.Attack.AgainstProne", { bonus: againstProne })] : []),
  ];
}

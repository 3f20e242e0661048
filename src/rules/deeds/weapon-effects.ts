/** What a weapon does besides its damage. */
import type { Change } from "../changes/changes.ts";
import type { Weapon, Wielded } from "../items.ts";
import { label, type Label, term } from "../label.ts";
import type { Outcome } from "../outcome.ts";
import { currentScore } from "../scores.ts";
import type { ActorState } from "../state.ts";
import { hasStatus } from "../statuses/active.ts";
import { STRONG_POISON } from "../statuses/conditions.ts";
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

/** The conditions that a hit leaves. Poison needs a wound to get in by. */
export function conditionsFrom(weapon: Wielded, target: ActorState, outcome: Outcome, wound: number): Change[] {
  const { entangles, knocksDown, poison } = weapon;
  const holds = entangles && !slipsOff(weapon, target).length;
  return [
    ...(holds ? [gain(outcome === "success" ? "trapped" : "immobilized", "entangled")] : []),
    ...(knocksDown && !hasStatus(target, "prone") ? [gain("prone", "blow")] : []),
    ...(poison && wound ? [gain("poisoned", "venom", { level: poison === "strong" ? STRONG_POISON : 1 })] : []),
  ];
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
export function specialsOf({
  runUp,
  knocksDown,
  againstProne,
  poison,
}: Partial<Pick<Weapon, "runUp" | "knocksDown" | "againstProne" | "poison">>): Label[] {
  return [
    ...(runUp ? [label("UMBRAL.Attack.RunUp", { metres: runUp })] : []),
    ...(knocksDown ? [label("UMBRAL.Attack.KnocksDown")] : []),
    ...(againstProne ? [label("UMBRAL.Attack.AgainstProne", { bonus: againstProne })] : []),
    ...(poison ? [label("UMBRAL.Attack.Poisons", { poison: term("Poison", poison) })] : []),
  ];
}

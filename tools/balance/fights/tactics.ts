/** What each side tries on its turn, best first. The first thing that the rules allow is done. */
import { dieAt, throwWith } from "../../../src/rules/deeds/rehearse.ts";
import { bonusAgainst } from "../../../src/rules/deeds/weapon-effects.ts";
import { readFormula } from "../../../src/rules/formula.ts";
import { itemsOf, type Weapon } from "../../../src/rules/items.ts";
import type { ActorState } from "../../../src/rules/state.ts";
import { hasStatus } from "../../../src/rules/statuses/active.ts";
import { STATUSES } from "../../../src/rules/statuses/table.ts";
import type { AttackMode } from "../../../src/rules/vocabulary.ts";
import type { Action } from "../stage.ts";

const HINDRANCES = ["terrified", "prone", "immobilized"] as const;

function waysOut(fighter: ActorState): Action[] {
  return HINDRANCES.filter((status) => hasStatus(fighter, status)).flatMap((status) =>
    (STATUSES[status].exits ?? []).map((deed) => ({ deed })),
  );
}

function meanDamage(weapon: Weapon, target: ActorState): number {
  const totalAt = (height: number): number => throwWith(dieAt(height), readFormula(weapon.damage)).total;
  return (totalAt(0) + totalAt(1)) / 2 + bonusAgainst(weapon, target);
}

function attacks(
  fighter: ActorState,
  target: ActorState,
  mode: AttackMode,
  fits: (weapon: Weapon) => boolean,
): Action[] {
  return itemsOf(fighter, "weapon")
    .filter((weapon) => weapon.modes.includes(mode) && fits(weapon))
    .sort((a, b) => meanDamage(b, target) - meanDamage(a, target))
    .map((item) => ({ deed: "attack", item, targets: [target], input: { mode } }));
}

/** A hunter throws what is only good for throwing, and then closes in with their best weapon. */
export function hunterActions(hunter: ActorState, target: ActorState, usesBolas: boolean): Action[] {
  return [
    ...waysOut(hunter),
    ...attacks(
      hunter,
      target,
      "ranged",
      ({ modes, entangles }) => !modes.includes("melee") && (usesBolas || !entangles),
    ),
    ...attacks(hunter, target, "melee", () => true),
    { deed: "attack", targets: [target] },
  ];
}

/** A beast opens with its pounce or charge, roars once, and then uses whatever hurts its victim most. */
export function beastActions(
  beast: ActorState,
  victim: ActorState,
  hunters: ActorState[],
  turnsTaken: number,
): Action[] {
  const roars = itemsOf(beast, "power").map((item) => ({ deed: "powerOnMany", item, targets: hunters }));
  const opening = [...attacks(beast, victim, "melee", ({ runUp }) => runUp > 0), ...roars];
  return [
    ...waysOut(beast),
    ...opening.slice(turnsTaken, turnsTaken + 1),
    ...attacks(beast, victim, "melee", ({ runUp }) => !runUp),
  ];
}

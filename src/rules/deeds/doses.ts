/** Drinks, drugs, antidotes and stimulants. Each spends a dose of the gear that it is used from. */
import type { Change } from "../changes/changes.ts";
import { CRITICAL_LEVEL, readFormula } from "../formula.ts";
import { type Gear, itemsOf } from "../items.ts";
import { label, type Label, term } from "../label.ts";
import { succeeded, UD } from "../outcome.ts";
import type { ActorState } from "../state.ts";
import { aimOf, onMany, targetsOrSelf, withResults } from "./acting.ts";
import { type Deed, impact, type Situation, type Throw } from "./deed.ts";
import { stimulate } from "./ways-out.ts";
import { end, gain, gainRolled, lacking, patientOf } from "./ways.ts";

/** The first drink that needs a check. */
export const RISKY_DRINK = 3;

export function stockOf(actor: ActorState, use: Gear["use"]): Gear | undefined {
  return itemsOf(actor, "gear").find((gear) => gear.use === use && gear.quantity > 0);
}

export function useDose({ id, name }: Gear): Change {
  return { kind: "use", item: id, name };
}

function dose(
  use: Gear["use"],
  { icon, needsStock = false }: { icon: string; needsStock?: boolean },
  effect: (situation: Situation, thrown: Throw) => Change[] | Promise<Change[]>,
): Deed {
  // A drink or a drug may be somebody else's, so those work with no item.
  const gearIn = ({ actor, item }: Situation): Gear | undefined =>
    item?.type === "gear" ? item : needsStock ? stockOf(actor, use) : undefined;
  return {
    icon,
    hasResults: true,
    title: ({ item }) => item?.name ?? term("Deed", use),
    needs: ({ actor, targets: [other] }) => [needsStock && (other ?? actor).uuid === actor.uuid ? "escape" : "act"],
    objection(situation): Label | undefined {
      const gear = gearIn(situation);
      const empty = gear ? gear.quantity < 1 : needsStock;
      return empty ? label("UMBRAL.Refusal.NoneLeft", { name: gear?.name ?? term("Use", use) }) : undefined;
    },
    async resolve(situation, thrown) {
      const gear = gearIn(situation);
      const used = impact(situation.actor, ...(gear ? [useDose(gear)] : []));
      const impacts = [used, impact(patientOf(situation), ...(await effect(situation, thrown)))];
      return withResults({ impacts }, { ...situation, item: gear }, thrown, { targets: targetsOrSelf(situation) });
    },
    applies: "auto",
  };
}

function drinkNumber({ actor }: Situation): number {
  return actor.stats.tallies.drinks + 1;
}

const drink: Deed = {
  ...dose("drink", { icon: "drinking" }, async (situation, { outcome, roll }) => {
    const changes: Change[] = [{ kind: "tally", tally: "drinks", add: 1 }];
    if (outcome && !succeeded(outcome)) changes.push(gain("drunk", "drink"));
    if (outcome === "catastrophe") changes.push(await gainRolled("unconscious", "coma", situation, roll));
    return changes;
  }),
  preview: (situation) => [{ text: label("UMBRAL.Way.Drink", { count: drinkNumber(situation), risky: RISKY_DRINK }) }],
  check(situation) {
    const further = drinkNumber(situation) - RISKY_DRINK;
    return further < 0 ? undefined : { skill: "intoxication", ud: UD.usual + further };
  },
};

const drug: Deed = {
  ...dose("drug", { icon: "mushroom-gills" }, async (situation, { outcome, roll }) => {
    const changes: Change[] = [{ kind: "tally", tally: "drugs", add: 1 }];
    if (!succeeded(outcome)) changes.push(await gainRolled("drugged", "drug", situation, roll));
    if (outcome !== "catastrophe") return changes;
    const coma = await gainRolled("unconscious", "overdose", situation, roll);
    const { total } = await roll({
      kind: "damage",
      formula: readFormula(CRITICAL_LEVEL),
      purpose: term("Cause", "overdose"),
    });
    return [...changes, coma, { kind: "damage", amount: total }];
  }),
  check: ({ actor }) => ({ skill: "intoxication", ud: UD.usual + actor.stats.tallies.drugs }),
};

const cure = dose("antidote", { icon: "herbs-bundle", needsStock: true }, () => [end("poisoned")]);
const antidote: Deed = {
  ...cure,
  targets: { self: true, friendly: true },
  objection: (situation) => cure.objection?.(situation) ?? lacking(patientOf(situation), ["poisoned"]),
};

const stimulant: Deed = {
  ...dose("stimulant", { icon: "eyeball", needsStock: true }, ({ now }) => [stimulate(now, "stimulant")]),
  targets: { self: true, friendly: true },
};

/** Gear that does nothing but its results. With no target, its user takes it. */
const gear: Deed = {
  ...dose("", { icon: "swap-bag" }, () => []),
  title: ({ item }) => item?.name ?? term("Deed", "gear"),
  targets: { self: true },
  aims: aimOf,
  problem: ({ item }) =>
    item?.type === "gear" && item.results.length
      ? undefined
      : label("UMBRAL.Refusal.NotUsable", { name: item?.name ?? "" }),
};

/** For a deed that spends its gear in a way of its own, as a treatment does a poultice. */
export function withGearResults(deed: Deed): Deed {
  return {
    ...deed,
    hasResults: true,
    async resolve(situation, thrown) {
      const own = (await deed.resolve?.(situation, thrown)) ?? {};
      const changes = own.impacts?.flatMap((one) => one.changes) ?? [];
      const item = situation.actor.items.find(({ id }) => changes.some((one) => one.kind === "use" && one.item === id));
      return withResults(own, { ...situation, item }, thrown, { targets: targetsOrSelf(situation) });
    },
  };
}

export const DOSE_DEEDS = { drink, drug, antidote, stimulant, gear, gearOnMany: onMany(gear) };

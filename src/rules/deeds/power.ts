/** Using a power: its cost, its check, its side effects, and what mind control does to a fit. */
import { type Change, effortSpilled } from "../changes/changes.ts";
import type { Power } from "../items.ts";
import { label, type Label, refuse, term } from "../label.ts";
import { succeeded } from "../outcome.ts";
import type { ActorState } from "../state.ts";
import { statusesWith } from "../statuses/active.ts";
import { STATUSES, type StatusId } from "../statuses/table.ts";
import { aimOf, isKindly, onTargets, resultsOf, targetsOrSelf, withResults } from "./acting.ts";
import { type Deed, impact, type Note, type Situation } from "./deed.ts";
import { gainRolled } from "./ways.ts";

function powerOf({ item }: Situation): Power {
  return item?.type === "power" ? item : refuse("UMBRAL.Refusal.NotUsable", { name: item?.name ?? "" });
}

function magicCost(amount: number): Change[] {
  return amount ? [{ kind: "lose", pool: "magic", amount }] : [];
}

function sideEffects(situation: Situation): Note[] {
  return statusesWith(situation.actor, "taints")
    .filter((status) => STATUSES[status].taints?.(powerOf(situation)))
    .map((status) => ({
      text: label("UMBRAL.Power.SideEffects", { status: term("Status", status, situation.actor.stats.sex) }),
    }));
}

function costText({ actor }: Situation, { cost }: Power): Label {
  const spill = cost - Math.max(0, actor.stats.magic.value);
  const effort = effortSpilled(actor, cost);
  if (spill <= 0) return label("UMBRAL.Power.Costs", { cost });
  return label(effort > spill ? "UMBRAL.Power.SpillsDeprived" : "UMBRAL.Power.Spills", { cost, spill, effort });
}

export const power: Deed = {
  icon: "magic-swirl",
  title: (situation) => powerOf(situation).name,
  targets: { self: true },
  // With no results, it is for the table to say what it does, and to whom.
  aims: (item, usual) =>
    item?.type === "power" && resultsOf(item).length && !item.drain && !item.mindControl ? aimOf(item, usual) : usual,
  hasResults: true,
  problem: ({ dialog, item, targets }) =>
    dialog && !targets.length && onTargets(item).length && !isKindly(item)
      ? label("UMBRAL.Refusal.NoTarget")
      : undefined,
  needs: (situation) => (powerOf(situation).check.skill === "concentration" ? ["power", "concentrate"] : ["power"]),
  preview: (situation) => [
    ...(powerOf(situation).cost ? [{ text: costText(situation, powerOf(situation)) }] : []),
    ...sideEffects(situation),
  ],
  check(situation) {
    const { skill, characteristic, ud } = powerOf(situation).check;
    if (!skill && !characteristic) return undefined;
    return { skill: skill || undefined, characteristics: characteristic ? [characteristic] : undefined, ud };
  },
  async resolve(situation, thrown) {
    const { actor, item, targets } = situation;
    const { cost, drain, mindControl } = powerOf(situation);
    const fitsOf = (target: ActorState): StatusId[] => (mindControl ? statusesWith(target, "gmPlays") : []);
    const own = magicCost(cost);
    if (thrown.outcome === "catastrophe")
      for (const status of new Set(targets.flatMap(fitsOf)))
        own.push(await gainRolled(status, "contagion", situation, thrown.roll));
    const suffered = (succeeded(thrown.outcome ?? "success") ? targets : []).map((target) =>
      impact(
        target,
        ...magicCost(drain),
        ...fitsOf(target).map((status): Change => ({ kind: "end", status, leaving: true })),
      ),
    );
    const consequences = { impacts: [impact(actor, ...own), ...suffered], notes: sideEffects(situation) };
    return withResults(consequences, situation, thrown, {
      targets: isKindly(item) ? targetsOrSelf(situation) : targets,
    });
  },
  applies: "auto",
};

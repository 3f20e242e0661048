/** Using a power: its cost, its check, its side effects, and what mind control does to a fit. */
import { type Change, effortSpilled } from "../changes/changes.ts";
import type { Power } from "../items.ts";
import { label, type Label, refuse, term } from "../label.ts";
import { succeeded } from "../outcome.ts";
import { statusesWith } from "../statuses/active.ts";
import { STATUSES } from "../statuses/table.ts";
import { type Deed, impact, type Note, type Situation } from "./deed.ts";
import { gainRolled } from "./ways.ts";

function powerOf({ item }: Situation): Power {
  return item?.type === "power" ? item : refuse("UMBRAL.Refusal.NotUsable", { name: item?.name ?? "" });
}

export function magicCost(amount: number): Change[] {
  return amount ? [{ kind: "lose", pool: "magic", amount }] : [];
}

function sideEffects(situation: Situation): Note[] {
  return statusesWith(situation.actor, "taints")
    .filter((status) => STATUSES[status].taints?.(powerOf(situation)))
    .map((status) => ({ text: label("UMBRAL.Power.SideEffects", { status: term("Status", status) }) }));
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
  needs: (situation) => (powerOf(situation).check.skill === "concentration" ? ["power", "concentrate"] : ["power"]),
  preview: (situation) => [{ text: costText(situation, powerOf(situation)) }, ...sideEffects(situation)],
  check(situation) {
    const { skill, characteristic, ud } = powerOf(situation).check;
    if (!skill && !characteristic) return undefined;
    return { skill: skill || undefined, characteristics: characteristic ? [characteristic] : undefined, ud };
  },
  async resolve(situation, { outcome, roll }) {
    const { cost, drain, mindControl } = powerOf(situation);
    const [target] = situation.targets;
    const own = magicCost(cost);
    const suffered: Change[] = [];
    const fits = target && mindControl ? statusesWith(target, "gmPlays") : [];
    if (outcome === "catastrophe") {
      for (const status of fits) own.push(await gainRolled(status, "contagion", situation, roll));
    } else if (!outcome || succeeded(outcome)) {
      suffered.push(...magicCost(drain), ...fits.map((status): Change => ({ kind: "end", status, leaving: true })));
    }
    return {
      impacts: [impact(situation.actor, ...own), ...(target ? [impact(target, ...suffered)] : [])],
      notes: sideEffects(situation),
    };
  },
  applies: "auto",
};

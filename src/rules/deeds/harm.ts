/** A plain amount off or onto a pool. It has a card like any other deed, so that it can be undone. */
import { type Change, MAX_AMOUNT } from "../changes/changes.ts";
import { type Field, numberParam } from "../fields.ts";
import { readFormula } from "../formula.ts";
import { label, term } from "../label.ts";
import { isLifeless } from "../statuses/active.ts";
import { type Deed, impact } from "./deed.ts";

export const AMOUNT_FIELD = { name: "amount", type: "number", min: 0, max: MAX_AMOUNT } as const satisfies Field;

function byAmount(id: string, { icon }: { icon: string }, change: (amount: number) => Change): Deed {
  return {
    icon,
    title: () => term("Deed", id),
    fields: () => [AMOUNT_FIELD],
    resolve: ({ actor, params }) => ({ impacts: [impact(actor, change(numberParam(params, "amount") ?? 0))] }),
    applies: "now",
    open: true,
    posthumous: true,
  };
}

/** Dice that are rolled once for everyone chosen, as a link calls for them. */
function byDice(id: string, { icon }: { icon: string }, change: (amount: number) => Change): Deed {
  const name = term("Deed", id);
  return {
    icon,
    anonymous: true,
    windowTitle: name,
    title: () => name,
    targets: { many: true, self: true, required: true },
    fields: () => [{ name: "formula", type: "formula", initial: "1d6" }],
    objection({ targets, byGm }) {
      const dead = byGm ? undefined : targets.find(isLifeless);
      return dead && label("UMBRAL.Refusal.Dead", { name: dead.name });
    },
    async resolve({ targets, params }, { roll }) {
      const { total } = await roll({ kind: "plain", formula: readFormula(params.formula), purpose: name });
      return { impacts: targets.map((one) => impact(one, change(Math.max(0, total)))) };
    },
    applies: "click",
  };
}

export const POOL_CALLS = {
  giveHealing: byDice("giveHealing", { icon: "healing" }, (amount) => ({ kind: "heal", amount })),
  takeEffort: byDice("takeEffort", { icon: "biceps" }, (amount) => ({ kind: "lose", pool: "effort", amount })),
  giveEffort: byDice("giveEffort", { icon: "biceps" }, (amount) => ({ kind: "heal", pool: "effort", amount })),
};

export const HARM_DEEDS = {
  ...POOL_CALLS,
  damage: byAmount("damage", { icon: "bleeding-wound" }, (amount) => ({ kind: "damage", amount })),
  heal: {
    ...byAmount("heal", { icon: "healing" }, (amount) => ({ kind: "heal", amount })),
    objection: ({ actor, byGm }) =>
      isLifeless(actor) && !byGm ? label("UMBRAL.Refusal.Dead", { name: actor.name }) : undefined,
  },
  spendEffort: {
    ...byAmount("spendEffort", { icon: "biceps" }, (amount) => ({ kind: "lose", pool: "effort", amount })),
    needs: () => ["effort"],
  },
  spendMagic: {
    ...byAmount("spendMagic", { icon: "magic-swirl" }, (amount) => ({ kind: "lose", pool: "magic", amount })),
    posthumous: false,
  },
} satisfies Record<string, Deed>;

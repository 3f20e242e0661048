/** A GM awards prestige, or takes it, with a reason. */
import { MAX_PRESTIGE } from "../changes/changes.ts";
import { type Field, numberParam, textParam } from "../fields.ts";
import { label, type Label, signed } from "../label.ts";
import type { ActorState } from "../state.ts";
import { isLifeless } from "../statuses/active.ts";
import type { Situation, Consequences, Offer } from "./deed.ts";
import type { Particulars } from "./deferred.ts";

/** Those who fought for a kill are offered 1 prestige for each so much food. */
export const FOOD_PER_PRESTIGE = 40;

export const PRESTIGE_FIELD = {
  name: "prestige",
  type: "number",
  min: -MAX_PRESTIGE,
  max: MAX_PRESTIGE,
  initial: 5,
  hint: label("UMBRAL.Prestige.Hint"),
} as const satisfies Field;

function amountIn({ params }: Situation): number {
  return numberParam(params, "prestige") ?? 0;
}

function awardTo(uuids: readonly string[], amount: number, reason: Label): Consequences {
  return {
    impacts: uuids.map((actor) => ({ actor, changes: [{ kind: "prestige", amount, reason }] })),
    notes: reason ? [{ text: reason }] : [],
  };
}

const common: Particulars = {
  title: (situation) => label("UMBRAL.Change.Prestige", { amount: signed(amountIn(situation)) }),
  problem: (situation) => (amountIn(situation) ? undefined : label("UMBRAL.Prestige.Zero")),
};

export const awarding: Particulars = {
  ...common,
  fields: () => [PRESTIGE_FIELD, { name: "reason", type: "text", optional: true }],
  resolve: (situation) =>
    awardTo(
      situation.targets.map(({ uuid }) => uuid),
      amountIn(situation),
      textParam(situation.params, "reason"),
    ),
};

/** Anyone at hand may be ticked, since some help in ways that leave no card. */
function fightersField({ actor, targets: [kill], bystanders, foughtWith, findRelative }: Situation): Field {
  const fought = (kill && foughtWith?.(kill.uuid)) ?? [];
  const about = [actor, ...(bystanders?.() ?? []).map(({ state }) => state)].filter((one) => !isLifeless(one));
  const people = [...fought.flatMap((uuid) => findRelative?.(uuid) ?? []), ...about];
  const names = new Map(people.filter(({ type }) => type === "character").map(({ uuid, name }) => [uuid, name]));
  const choices = [...names].map(([value, name]) => ({ value, label: name }));
  return {
    name: "fighters",
    type: "several",
    loose: true,
    alphabetical: true,
    choices,
    initial: fought,
  };
}

export const honouring: Particulars = {
  ...common,
  fields: (situation) => [PRESTIGE_FIELD, fightersField(situation)],
  resolve: (situation) =>
    awardTo(
      [situation.params.fighters ?? []].flat().map(String),
      amountIn(situation),
      label("UMBRAL.Prestige.ForKill", { name: situation.targets[0]?.name ?? "" }),
    ),
};

export function offersForKill(butcher: ActorState, kill: ActorState, food: number): Offer[] {
  const prestige = Math.min(MAX_PRESTIGE, Math.floor(food / FOOD_PER_PRESTIGE));
  const text = label("UMBRAL.Prestige.Offer", { amount: prestige });
  return prestige
    ? [{ deed: "honourKill", actor: butcher.uuid, target: kill.uuid, input: { prestige }, label: text }]
    : [];
}

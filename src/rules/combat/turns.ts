/** What happens by itself as turns and rounds go by, and what a turn offers. */
import type { Change } from "../changes/changes.ts";
import { type Deed, impact, type Note, type Offer } from "../deeds/deed.ts";
import { textParam } from "../fields.ts";
import { readFormula } from "../formula.ts";
import { nextSteps, type Ongoing, playRound } from "../hazards/hazard.ts";
import { ongoingAs } from "../hazards/index.ts";
import { label, type Label, term } from "../label.ts";
import type { ActorState } from "../state.ts";
import { activeStatuses, causesOf, forbiddenBy, isLifeless, statusesWith } from "../statuses/active.ts";
import { turnsLeft } from "../statuses/causes.ts";
import type { Cause } from "../statuses/row.ts";
import { isHarmful, STATUSES, type StatusId } from "../statuses/table.ts";
import { keysOf } from "../vocabulary.ts";

export const EFFORT_PER_ROUND = 1;

/** A cause that began during this very turn waits for the next. */
function countdowns(actor: ActorState, turn: string): Extract<Change, { kind: "countdown" }>[] {
  return keysOf(actor.causes).flatMap((status) =>
    causesOf(actor, status)
      .filter(({ turns, bornIn }) => turns !== undefined && !(turn && bornIn === turn))
      .map(({ id }) => ({ kind: "countdown", status, causeId: id }) as const),
  );
}

/** A hazard that struck during this very turn has had its round. */
function exposures(actor: ActorState, turn: string): { ongoing: Ongoing; cause: Cause }[] {
  return statusesWith(actor, "ongoing").flatMap((status) => {
    const [ongoing, cause] = [ongoingAs(status), causesOf(actor, status)[0]];
    return ongoing && cause && !(turn && cause.bornIn === turn) ? [{ ongoing, cause }] : [];
  });
}

/** Whether the end of a turn would do anything. `turn` names it in a combat. */
export function hasTicks(actor: ActorState, turn = ""): boolean {
  return (
    !isLifeless(actor) &&
    (statusesWith(actor, "tick").length > 0 || exposures(actor, turn).length > 0 || countdowns(actor, turn).length > 0)
  );
}

export function paysEffort(actor: ActorState): boolean {
  return actor.type === "character" && !forbiddenBy(actor, "effort");
}

/** Statuses that their bearer's turn should begin by thinking about. */
export function pressingStatuses(actor: ActorState): StatusId[] {
  if (isLifeless(actor)) return [];
  return [...activeStatuses(actor).keys()].filter((status) => {
    const { exits, aids, forbids, gmPlays, strikesAtRandom, modifiers, requires } = STATUSES[status];
    return requires || (isHarmful(status) && (exits || aids || forbids || gmPlays || strikesAtRandom || modifiers));
  });
}

export function offersFor(actor: ActorState, status: StatusId): Offer[] {
  const { exits = [], aids = [] } = STATUSES[status];
  return [...exits.map((deed) => ({ deed, actor: actor.uuid })), ...aids.map((deed) => ({ deed, target: actor.uuid }))];
}

function finishedTasks(actor: ActorState, passing: readonly { status: StatusId; causeId: string }[]): Note[] {
  return passing.flatMap(({ status, causeId }) =>
    causesOf(actor, status)
      .filter(({ id, turns, text }) => id === causeId && turns === 1 && text)
      .map(({ text = "" }) => ({ text: label("UMBRAL.Turn.Done", { task: text }) })),
  );
}

const endTurn: Deed = {
  icon: "sands-of-time",
  title: () => term("Deed", "endTurn"),
  fields: () => [{ name: "turn", type: "text", optional: true, hidden: true }],
  objection: ({ actor }) => (hasTicks(actor) ? undefined : label("UMBRAL.Refusal.NoTicks", { name: actor.name })),
  async resolve({ actor, params }, { roll }) {
    const turn = textParam(params, "turn");
    const damage: Change[] = [];
    const notes: Note[] = [];
    for (const { ongoing, cause } of exposures(actor, turn)) {
      const harm = await playRound(ongoing, actor, cause, roll);
      damage.push(...harm.changes);
      notes.push(...(harm.notes ?? []).map((text) => ({ text })));
    }
    for (const status of statusesWith(actor, "tick")) {
      const formula = readFormula(STATUSES[status].tick?.(causesOf(actor, status)));
      const { total } = await roll({ kind: "damage", formula, purpose: term("Status", status) });
      damage.push({ kind: "damage", amount: total });
    }
    const passing = countdowns(actor, turn);
    // The turn's work is done before its damage falls.
    return {
      impacts: [impact(actor, ...passing, ...damage)],
      notes: [...notes, ...finishedTasks(actor, passing)],
      offers: turn ? [] : exposures(actor, turn).flatMap(({ ongoing }) => nextSteps(actor, ongoing)),
    };
  },
  applies: "auto",
};

export function detailOf(actor: ActorState, status: StatusId, cause: Cause): Label | undefined {
  return ongoingAs(status)?.describe(actor, cause) ?? STATUSES[status].detail?.(cause);
}

function leadOf(actor: ActorState, status: StatusId): Label {
  const [cause] = causesOf(actor, status);
  const details = cause && (detailOf(actor, status, cause) || turnsLeft(cause));
  return details ? label("UMBRAL.Format.Aside", { name: term("Status", status), details }) : term("Status", status);
}

const startTurn: Deed = {
  icon: "sands-of-time",
  title: ({ actor }) => label("UMBRAL.Turn.Of", { name: actor.name }),
  resolve({ actor }) {
    const statuses = pressingStatuses(actor);
    const offers = statuses.flatMap((status) => offersFor(actor, status));
    return {
      notes: statuses.map((status) => ({ lead: leadOf(actor, status), text: term("StatusHelp", status) })),
      offers: offers.filter((offer, index) => offers.findIndex(({ deed }) => deed === offer.deed) === index),
    };
  },
  applies: "click",
};

const endRound: Deed = {
  icon: "biceps",
  title: () => term("Deed", "endRound"),
  targets: { many: true, self: true },
  resolve: ({ targets }) => ({
    impacts: targets
      .filter(paysEffort)
      .map((fighter) => impact(fighter, { kind: "lose", pool: "effort", amount: EFFORT_PER_ROUND })),
  }),
  applies: "auto",
};

export const TURN_DEEDS = { startTurn, endTurn, endRound };

/** What happens by itself as turns and rounds go by, and what a turn offers. */
import { isCarcass } from "../deeds/carcass.ts";
import type { Change } from "../changes/changes.ts";
import { exitsOf } from "../deeds/best-way.ts";
import { type Deed, impact, type Note, type Offer } from "../deeds/deed.ts";
import { hasThrown } from "../deeds/thrown.ts";
import { textParam } from "../fields.ts";
import { readFormula } from "../formula.ts";
import { fiercestCause, nextSteps, type Ongoing, playRound } from "../hazards/hazard.ts";
import { ongoingAs } from "../hazards/index.ts";
import { label, type Label, term } from "../label.ts";
import type { ActorState } from "../state.ts";
import { activeStatuses, causesOf, forbiddenBy, hasStatus, isLifeless, statusesWith } from "../statuses/active.ts";
import { turnsLeft } from "../statuses/causes.ts";
import type { Cause } from "../statuses/row.ts";
import { isHarmful, STATUSES, type StatusId } from "../statuses/table.ts";
import { keysOf } from "../vocabulary.ts";

export const EFFORT_PER_ROUND = 1;

/** The end of a turn. `turn` names it in a combat, and `seen` are the causes that an earlier end of it has dealt with. */
export interface Ending {
  turn: string;
  seen: readonly string[];
}

const OUT_OF_COMBAT: Ending = { turn: "", seen: [] };

/** A cause that began during this very turn waits for the next, and a hazard that struck in it has had its round. */
function isDue({ id, bornIn }: Cause, { turn, seen }: Ending): boolean {
  return !(turn && bornIn === turn) && !seen.includes(id);
}

function countdowns(actor: ActorState, ending: Ending): Extract<Change, { kind: "countdown" }>[] {
  return keysOf(actor.causes).flatMap((status) =>
    causesOf(actor, status)
      .filter((cause) => cause.turns !== undefined && isDue(cause, ending))
      .map(({ id }) => ({ kind: "countdown", status, causeId: id }) as const),
  );
}

function exposures(actor: ActorState, ending: Ending): { ongoing: Ongoing; cause: Cause }[] {
  return statusesWith(actor, "ongoing").flatMap((status) => {
    const [ongoing, cause] = [ongoingAs(status), fiercestCause(actor, status)];
    return ongoing && cause && isDue(cause, ending) ? [{ ongoing, cause }] : [];
  });
}

/** A status hurts once a turn, however many causes it has. */
function hurting(actor: ActorState, { seen }: Ending): StatusId[] {
  return statusesWith(actor, "tick").filter((status) => !causesOf(actor, status).some(({ id }) => seen.includes(id)));
}

/** Whether the end of a turn would do anything. */
export function hasTicks(actor: ActorState, ending = OUT_OF_COMBAT): boolean {
  return !isLifeless(actor) && [hurting, exposures, countdowns].some((find) => find(actor, ending).length > 0);
}

/** The causes that the end of a turn looks at. */
export function tickingCauses(actor: ActorState): Cause[] {
  return keysOf(actor.causes).flatMap((status) =>
    causesOf(actor, status).filter(
      ({ turns }) => turns !== undefined || STATUSES[status].tick || STATUSES[status].ongoing,
    ),
  );
}

export function paysEffort(actor: ActorState): boolean {
  return actor.type === "character" && !forbiddenBy(actor, "effort");
}

/** Statuses that their bearer's turn should begin by thinking about. */
export function pressingStatuses(actor: ActorState): StatusId[] {
  if (isLifeless(actor)) return [];
  return [...activeStatuses(actor).keys()].filter((status) => {
    const { exits, aids, forbids, gmPlays, strikesAtRandom, modifiers, tick, requires } = STATUSES[status];
    return (
      requires || (isHarmful(status) && (exits || aids || forbids || gmPlays || strikesAtRandom || modifiers || tick))
    );
  });
}

export function offersFor(actor: ActorState, status: StatusId): Offer[] {
  const { aids = [], lifeless } = STATUSES[status];
  if (hasStatus(actor, "dead") || (isLifeless(actor) && !lifeless)) return [];
  return [
    ...exitsOf(actor, status).map((deed) => ({ deed, actor: actor.uuid })),
    ...aids.map((deed) => ({ deed, target: actor.uuid })),
  ];
}

/** Only a knockout can be cut short. Someone at 0 Stamina wakes by being tended. */
function turnOffers(actor: ActorState, status: StatusId): Offer[] {
  const [offers, target] = [offersFor(actor, status), actor.uuid];
  if (status === "poisoned") return [...offers, { deed: "antidote", target, label: label("UMBRAL.Turn.GiveAntidote") }];
  if (status !== "unconscious") return offers;
  if (actor.stats.stamina.value <= 0) return [{ deed: "healing", target }];
  return causesOf(actor, status).some(({ until }) => until !== undefined) ? offers : [];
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
  fields: ({ actor }) => [
    { name: "turn", type: "text", optional: true, hidden: true },
    {
      name: "seen",
      type: "several",
      optional: true,
      hidden: true,
      loose: true,
      choices: tickingCauses(actor).map(({ id }) => ({ value: id, label: id })),
    },
  ],
  followsUp: true,
  objection: ({ actor }) => (hasTicks(actor) ? undefined : label("UMBRAL.Refusal.NoTicks", { name: actor.name })),
  async resolve({ actor, params }, { roll }) {
    const turn = textParam(params, "turn");
    const ending = { turn, seen: [params.seen ?? []].flat().map(String) };
    const damage: Change[] = [];
    const notes: Note[] = [];
    for (const { ongoing, cause } of exposures(actor, ending)) {
      const harm = await playRound(ongoing, actor, cause, roll);
      damage.push(...harm.changes);
      notes.push(...(harm.notes ?? []).map((text) => ({ text })));
    }
    for (const status of hurting(actor, ending)) {
      const formula = readFormula(STATUSES[status].tick?.(causesOf(actor, status)));
      const { total } = await roll({ kind: "damage", formula, purpose: term("Status", status, actor.stats.sex) });
      damage.push({ kind: "damage", amount: total });
    }
    const passing = countdowns(actor, ending);
    // The turn's work is done before its damage falls.
    return {
      impacts: [impact(actor, ...passing, ...damage)],
      notes: [...notes, ...finishedTasks(actor, passing)],
      offers: turn ? [] : exposures(actor, ending).flatMap(({ ongoing }) => nextSteps(actor, ongoing)),
    };
  },
  applies: "auto",
};

export function detailOf(actor: ActorState, status: StatusId, cause: Cause): Label | undefined {
  return ongoingAs(status)?.describe(actor, cause) ?? STATUSES[status].detail?.(cause);
}

function leadOf(actor: ActorState, status: StatusId): Label {
  const cause = fiercestCause(actor, status);
  const details = cause && (detailOf(actor, status, cause) || turnsLeft(cause));
  return details
    ? label("UMBRAL.Format.Aside", { name: term("Status", status, actor.stats.sex), details })
    : term("Status", status, actor.stats.sex);
}

/** What a turn begins by thinking about: each pressing status, and the ways out of it. */
export function openingOf(actor: ActorState): { notes: Note[]; offers: Offer[] } {
  const statuses = pressingStatuses(actor);
  const offers = statuses.flatMap((status) => turnOffers(actor, status));
  return {
    notes: statuses.map((status) => ({
      lead: leadOf(actor, status),
      text: term("StatusHelp", status, actor.stats.sex),
    })),
    offers: offers.filter(
      (offer, index) =>
        offers.findIndex(({ deed, target }) => deed === offer.deed && target === offer.target) === index,
    ),
  };
}

const startTurn: Deed = {
  icon: "sands-of-time",
  title: ({ actor }) => label("UMBRAL.Turn.Of", { name: actor.name }),
  resolve: ({ actor }) => openingOf(actor),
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

const endFight: Deed = {
  icon: "thrown-spear",
  title: () => term("Deed", "endFight"),
  posthumous: true,
  targets: { many: true, self: true },
  resolve: ({ targets }) => ({
    offers: [
      ...targets
        .filter((one) => hasThrown(one) && !isCarcass(one))
        .map(({ uuid, name }) => ({ deed: "gather", actor: uuid, label: label("UMBRAL.Turn.Gather", { name }) })),
      ...targets
        .filter(isCarcass)
        .map(({ uuid, name }) => ({ deed: "butcher", target: uuid, label: label("UMBRAL.Butcher.Offer", { name }) })),
    ],
  }),
  applies: "click",
};

export const TURN_DEEDS = { startTurn, endTurn, endRound, endFight };

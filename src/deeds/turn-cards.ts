/** The cards that a combat posts by itself. Each has an id made from its turn, so that no turn can post one twice. */
import type { Being } from "../documents/actor.ts";
import { beingsAmong, isBeing } from "../platform/actors.ts";
import { type Fighter, type FightFlags, flagsOf, isHidden, turnKey } from "../platform/fights.ts";
import { stateOf } from "../platform/gather.ts";
import type { Stop } from "../rules/combat/tracker.ts";
import { hasTicks, paysEffort, pressingStatuses, tickingCauses } from "../rules/combat/turns.ts";
import type { Cause } from "../rules/statuses/row.ts";
import { postCard } from "../writer/cards/post.ts";
import { foeTurnOf } from "./foe-turn.ts";
import type { DeedOptions } from "./intent.ts";
import { postDeed } from "./perform.ts";

type Fight = Combat.Implementation;

/** A card that a fight is owed. `dealt` is what to store on the Combat once it has been applied. */
export interface TurnCard {
  id: string;
  dealt: NonNullable<FightFlags["dealt"]>;
  post(): Promise<unknown>;
}

function messageId(kind: string, of: { id: string | null }, round: number): string {
  return `${kind}${of.id?.slice(0, 12 - kind.length)}${round.toString(36).padStart(4, "0").slice(-4)}`;
}

/** The page may have closed just after posting it. */
function posting(id: string, deed: string, actor: Being | undefined, options: DeedOptions): TurnCard["post"] {
  const anonymous = !!options.targets || options.visibility !== "public";
  return async () => actor && !game.messages.has(id) && postDeed(deed, actor, options, { id, anonymous });
}

function onlyOnce(combat: Fight, id: string, post: TurnCard["post"]): TurnCard | undefined {
  return flagsOf(combat).dealt?.[id] ? undefined : { id, post, dealt: { [id]: { cards: [id], causes: [] } } };
}

export function startCardId(fighter: Fighter, round: number): string {
  return messageId("s", fighter, round);
}

/** It is not noted as dealt, so a GM who steps back to this turn gets it again. */
export function foeCard(combat: Fight, fighter: Fighter | undefined, round: number): TurnCard | undefined {
  const actor = fighter?.actor;
  const card = fighter && !fighter.isDefeated && isBeing(actor) && foeTurnOf(actor, combat.id ?? "");
  if (!card) return undefined;
  const id = startCardId(fighter, round);
  return {
    id,
    dealt: {},
    post: async () => game.messages.has(id) || postCard(card, { id, visibility: "gm", anonymous: true }),
  };
}

/** The card of a fighter who has no moves to offer, but conditions to think about. */
export function startCard(combat: Fight, fighter: Fighter | undefined, round: number): TurnCard | undefined {
  const actor = fighter?.actor;
  if (!fighter || fighter.isDefeated || !isBeing(actor) || !pressingStatuses(stateOf(actor)).length) return undefined;
  const id = startCardId(fighter, round);
  const visibility = actor.hasPlayerOwner && !isHidden(fighter) ? "public" : "gm";
  return onlyOnce(combat, id, posting(id, "startTurn", actor, { visibility }));
}

/** When the writer catches up on several rounds, a poison from the last of them has no part in the first. */
function beganLater({ bornIn }: Cause, fighter: Fighter, round: number): boolean {
  const born = Number(bornIn?.split("-").at(-1));
  return bornIn === turnKey(fighter, born) && born > round && born <= (fighter.parent?.round ?? 0);
}

/** After a step back a turn can end again. It then deals only with causes that it has neither seen nor brought about. */
function endCard(combat: Fight, fighter: Fighter | undefined, round: number): TurnCard | undefined {
  const actor = fighter?.actor;
  if (!fighter || !isBeing(actor)) return undefined;
  const [first, state, turn] = [messageId("e", fighter, round), stateOf(actor), turnKey(fighter, round)];
  const { cards = [], causes = [] } = flagsOf(combat).dealt?.[first] ?? {};
  const id = cards.length ? messageId(`x${cards.length}x`, fighter, round) : first;
  const present = tickingCauses(state);
  const isOld = (cause: Cause): boolean =>
    causes.includes(cause.id) || cards.some((card) => cause.id.startsWith(card)) || beganLater(cause, fighter, round);
  const seen = present.filter(isOld).map((cause) => cause.id);
  if (!hasTicks(state, { turn, seen })) return undefined;
  const visibility = isHidden(fighter) ? "gm" : "public";
  return {
    id,
    post: posting(id, "endTurn", actor, { turn, seen, visibility }),
    dealt: { [first]: { cards: [...cards, id], causes: [...new Set([...causes, ...present.map((one) => one.id)])] } },
  };
}

/** Hidden fighters pay on a card of their own, which players do not see. */
function roundCard(combat: Fight, round: number, hidden: boolean): TurnCard | undefined {
  const group = combat.combatants.filter((fighter) => isHidden(fighter) === hidden);
  const targets = beingsAmong(group.map(({ actor }) => actor)).filter((fighter) => paysEffort(stateOf(fighter)));
  const id = messageId(hidden ? "h" : "r", combat, round);
  return onlyOnce(combat, id, posting(id, "endRound", targets[0], { targets, visibility: hidden ? "gm" : "public" }));
}

/** Each is worked out only when its moment comes, since the one before may have changed the fighters. */
export function cardsAt(combat: Fight, { fighter, round }: Stop): (() => TurnCard | undefined)[] {
  if (fighter) return [() => endCard(combat, combat.combatants.get(fighter), round)];
  return [false, true].map((hidden) => () => roundCard(combat, round, hidden));
}

/** Who may apply or undo what. Cards use it to offer buttons, and the writer asks again for the true sender. */
import type { Being } from "../../documents/actor.ts";
import type { CardMessage } from "../../documents/chat-message.ts";
import { beingAt, isBeing } from "../../platform/actors.ts";
import { isOn } from "../../platform/settings.ts";
import { isDead } from "../../platform/status-effects.ts";
import { allTribes, type Holder, isTribe, membersOf } from "../../platform/tribes.ts";
import { USED_UP } from "../../rules/cards/card.ts";
import { deedById } from "../../rules/catalogue/deeds.ts";
import { type Change, isHelp, isLabour, moversIn } from "../../rules/changes/changes.ts";
import { isOneOf, STORES } from "../../rules/vocabulary.ts";
import { type EntryState, entryStates, isPending } from "./entries.ts";
import { checkOf } from "./replay.ts";

export function mayRead(message: CardMessage, user: User.Implementation): boolean {
  if (message.blind && !user.isGM) return false;
  const whisper: readonly unknown[] = message.whisper;
  return !whisper.length || whisper.includes(user.id) || message.author?.id === user.id;
}

export function owns(user: User.Implementation, actor: Holder | undefined): boolean {
  return !!actor?.testUserPermission(user, "OWNER");
}

/** What goes into a tribe or comes out of one, and a marriage, have their other end on the same card. */
export function hasOtherEnd({ actor, entry }: EntryState): boolean {
  return isTribe(actor) || entry.changes.some(({ kind }) => kind === "wed");
}

/** The tribe's part of a card on which somebody eats or drinks. */
export function isRation({ entry }: EntryState): boolean {
  return entry.changes.length > 0 && entry.changes.every((one) => one.kind === "draw" && isOneOf(STORES, one.store));
}

export function isMeal({ entry }: EntryState): boolean {
  return entry.changes.some(({ kind }) => kind === "nourish");
}

/** Help reaches players' characters and the helper's tribe. In `foe.heal(5)` nobody is named, so any of the user's own helps. */
function isFriend(user: User.Implementation, doer: Being | undefined, patient: Holder | undefined): boolean {
  if (!isBeing(patient)) return false;
  if (patient.type === "character" && patient.hasPlayerOwner) return true;
  const isHelper = (member: Being): boolean => (owns(user, doer) ? member === doer : owns(user, member));
  return allTribes().some((tribe) => tribe.system.members.includes(patient.uuid) && membersOf(tribe).some(isHelper));
}

/** A player who owns a tribe still decides only for their own characters whether they are in it. */
export function movesOthers(user: User.Implementation, changes: readonly Change[]): boolean {
  return moversIn(changes)
    .map(beingAt)
    .some((mover) => mover && !owns(user, mover));
}

/** Prestige is a GM's to give and to take back. */
export function isAward(changes: readonly Change[]): boolean {
  return changes.some(({ kind }) => kind === "prestige");
}

/** On somebody else's actor a player may only help a friend or work for their tribe, and only with an unmended card of their own deed. */
function mayChange(message: CardMessage, state: EntryState, user: User.Implementation): boolean {
  const { entry, actor } = state;
  if (movesOthers(user, entry.changes) || (!user.isGM && isAward(entry.changes))) return false;
  if (owns(user, actor)) return true;
  if (isRation(state)) {
    const meals = entryStates(message).filter(isMeal);
    return meals.length > 0 && meals.every((meal) => mayChange(message, meal, user));
  }
  const card = message.system;
  const doer = beingAt(card.actor);
  const ownDeed = message.author?.id === user.id && (owns(user, doer) || !!deedById(card.deed)?.open);
  if (!ownDeed || card.scaling || entry.id === USED_UP) return false;
  if (entry.changes.every(isLabour) && owns(user, doer)) {
    if (isTribe(actor)) return actor.system.members.includes(card.actor);
    // Finishing off a creature that is only beaten is harm, and waits for a GM.
    return !!actor && isDead(actor) && entry.changes.every(({ kind }) => kind === "butcher");
  }
  return entry.changes.every(isHelp) && isFriend(user, doer, actor);
}

export function mayApply(message: CardMessage, state: EntryState, user: User.Implementation): boolean {
  return isPending(state) && mayChange(message, state, user);
}

export function landsAtOnce({ blind, system }: CardMessage): boolean {
  return !blind && isOn("hitsApply") && !!deedById(system.deed)?.strikes;
}

export function isAutomatic(message: CardMessage): boolean {
  const { deed, params } = message.system;
  const rule = deedById(deed)?.applies;
  const applies = typeof rule === "function" ? rule(params, checkOf(message)?.outcome) : rule;
  return landsAtOnce(message) || (!message.blind && (applies === "now" || (applies === "auto" && !isOn("ticksWait"))));
}

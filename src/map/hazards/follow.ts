/**
 * Foundry's region events reach every client that is online, and none that is not. So an event only prompts a look: the
 * writer compares who stands where with what has been dealt with, after every change and whenever it takes over.
 */
import { postDeed } from "../../deeds/doors.ts";
import type { CardMessage } from "../../documents/chat-message.ts";
import { beingAt, isBeing } from "../../platform/actors.ts";
import { diceHaveLanded } from "../../platform/dice-so-nice.ts";
import { stateOf } from "../../platform/gather.ts";
import { onHook } from "../../platform/hooks.ts";
import { onDemand } from "../../platform/on-demand.ts";
import { isOn } from "../../platform/settings.ts";
import { readCauses } from "../../platform/status-effects.ts";
import { allHolders, type Holder } from "../../platform/tribes.ts";
import type { Change } from "../../rules/changes/changes.ts";
import { isSame } from "../../rules/changes/patch.ts";
import { entering, isFromRegion, leavingRegions } from "../../rules/hazards/regions.ts";
import { isLifeless } from "../../rules/statuses/active.ts";
import { entryStates, isPending } from "../../writer/cards/entries.ts";
import { isWriter } from "../../writer/election.ts";
import { isFromNewerRelease } from "../../writer/migrate.ts";
import { onWriter } from "../../writer/queue.ts";
import { editOwned } from "../../writer/upkeep.ts";
import { safely } from "../safely.ts";
import { type Standing, whoStandsWhere } from "./standing.ts";
import { cardOwed, noteDealt, noteVisits } from "./visits.ts";

const applyEntries = onDemand(() => import("../../writer/cards/enter.ts"), "applyEntries");

const PROMPTS = ["Token", "Region", "RegionBehavior", "Scene"].flatMap((name) => [
  `create${name}`,
  `update${name}`,
  `delete${name}`,
]);

let following: Promise<unknown> = Promise.resolve();
let lastSeen: Standing[] = [];

/** The page may have closed just after posting it. */
async function postEntry(stay: Standing): Promise<void> {
  const [id, victim] = [cardOwed(stay), beingAt(stay.actor)];
  if (!id || game.messages.has(id) || !victim || isLifeless(stateOf(victim))) return;
  const visibility = stay.hidden ? "gm" : "public";
  await postDeed(
    "hazard",
    victim,
    { ...entering(stay.hazard), origin: stay.origin, target: victim, visibility },
    { id },
  );
}

function owedMessage(stay: Standing): CardMessage | undefined {
  const message = game.messages.get(cardOwed(stay) ?? "");
  return message?.isCard() && message.author?.isGM ? message : undefined;
}

/** It needs a click only in a world where ticks do. */
async function applyEntry(stay: Standing): Promise<void> {
  const message = owedMessage(stay);
  if (message && !isOn("ticksWait")) await applyEntries(message, entryStates(message).filter(isPending), game.user);
  await noteDealt(stay);
}

/** Other jobs go on while the dice are rolling. */
async function enter(stay: Standing): Promise<void> {
  await onWriter(() => postEntry(stay));
  const message = owedMessage(stay);
  if (message) await diceHaveLanded(message);
  await onWriter(() => applyEntry(stay));
}

async function leave(standing: readonly Standing[]): Promise<void> {
  const endings = (holder: Holder): Change[] => {
    const inside = standing.filter(({ actor, elsewhere }) => actor === holder.uuid && !elsewhere);
    return leavingRegions(
      { causes: readCauses(holder) },
      inside.map(({ origin }) => origin),
    );
  };
  const gone = allHolders().flatMap((holder) => (endings(holder).length ? [holder.uuid] : []));
  if (gone.length) await editOwned(gone, (desk, holder) => desk.change(holder, endings(holder)));
}

/** Entering comes first, so that a breath held in one pool is still held in the next. */
async function catchUpWith(standing: readonly Standing[]): Promise<void> {
  if (!(await isWriter()) || isFromNewerRelease()) return;
  await onWriter(() => noteVisits(standing));
  for (const stay of standing) if (cardOwed(stay)) await safely("enterRegion", () => enter(stay));
  await onWriter(() => leave(standing));
}

function look(evenIfUnchanged: boolean): void {
  if (!game.ready || !game.user.isGM) return;
  safely("followRegions", () => {
    // A token that runs through a fire may be out again before the writer gets to it.
    const standing = whoStandsWhere();
    if (!evenIfUnchanged && isSame(standing, lastSeen)) return;
    lastSeen = standing;
    following = following.then(() => safely("followRegions", () => catchUpWith(standing)));
  });
}

export function followRegions(): void {
  look(false);
}

/** For whatever happened while nobody was writing. */
export function resumeRegions(): void {
  look(true);
}

/** A late Apply, an Undo or a pasted token can bring a region's share to someone who is not in that region. */
function checkShares(actor: unknown): void {
  safely("followRegions", () => {
    if (isBeing(actor) && Object.values(readCauses(actor)).flat().some(isFromRegion)) look(true);
  });
}

export function watchRegions(): void {
  if (!game.user.isGM) return;
  for (const hook of PROMPTS) onHook(hook, followRegions);
  for (const hook of ["createActiveEffect", "updateActiveEffect"])
    onHook(hook, ({ parent }: ActiveEffect.Implementation) => checkShares(parent));
  onHook("createToken", ({ actor }: TokenDocument.Implementation) => checkShares(actor));
}

/** The cards that a combat posts by itself. Each has an id made from its turn, so that no turn can post one twice. */
import type { Being } from "../documents/actor.ts";
import type { CardMessage } from "../documents/chat-message.ts";
import { beingsAmong, isBeing } from "../platform/actors.ts";
import { turnKey } from "../platform/fights.ts";
import { stateOf } from "../platform/gather.ts";
import { hasTicks, paysEffort, pressingStatuses } from "../rules/combat/turns.ts";
import type { ActorState } from "../rules/state.ts";
import { onWriter } from "../writer/queue.ts";
import type { DeedOptions } from "./intent.ts";
import { applyIfAutomatic, postDeed } from "./perform.ts";

type Fighter = Combatant.Implementation;

function messageId(kind: string, of: { id: string | null } | null, round: number): string {
  return `${kind}${of?.id?.slice(0, 11)}${round.toString(36).padStart(4, "0")}`;
}

function isPosted(id: string, actor: Being): boolean {
  return game.messages.has(id) || !!actor.system.storedLedger.receiptOf(id);
}

async function postOnce(
  deed: string,
  actor: Being,
  id: string,
  options: DeedOptions,
  due: (state: ActorState) => boolean,
): Promise<void> {
  let message: CardMessage | null | undefined;
  await onWriter(async () => {
    const anonymous = !!options.targets || options.visibility !== "public";
    if (!isPosted(id, actor) && due(stateOf(actor))) message = await postDeed(deed, actor, options, { id, anonymous });
  });
  if (message) await applyIfAutomatic(message);
}

export async function onTurnStart(combatant: Fighter, round: number): Promise<void> {
  const { actor } = combatant;
  if (!isBeing(actor)) return;
  const visibility = actor.hasPlayerOwner && !combatant.hidden ? "public" : "gm";
  await postOnce(
    "startTurn",
    actor,
    messageId("s", combatant, round),
    { visibility },
    (state) => pressingStatuses(state).length > 0,
  );
}

export async function onTurnEnd(combatant: Fighter, round: number): Promise<void> {
  const { actor } = combatant;
  if (!isBeing(actor)) return;
  const turn = turnKey(combatant, round);
  const options = { turn, visibility: combatant.hidden ? "gm" : "public" } as const;
  await postOnce("endTurn", actor, messageId("e", combatant, round), options, (state) => hasTicks(state, turn));
}

/** Hidden fighters pay on a card of their own, which players do not see. */
export async function onRoundEnd(combatants: readonly Fighter[], round: number): Promise<void> {
  for (const hidden of [false, true]) {
    const group = combatants.filter((combatant) => combatant.hidden === hidden);
    const targets = beingsAmong(group.map(({ actor }) => actor)).filter((fighter) => paysEffort(stateOf(fighter)));
    const id = messageId(hidden ? "h" : "r", group[0]?.parent ?? null, round);
    if (targets[0])
      await postOnce("endRound", targets[0], id, { targets, visibility: hidden ? "gm" : "public" }, () => true);
  }
}

/** Where the rolls that a card asks for stand. */
import type { CardMessage } from "../../documents/chat-message.ts";
import { beingAt } from "../../platform/actors.ts";
import { stateOf } from "../../platform/gather.ts";
import type { Ask } from "../../rules/cards/card.ts";
import { groupSucceeds } from "../../rules/checks/group.ts";
import { label, type Label, Refusal, refuse } from "../../rules/label.ts";
import { succeeded } from "../../rules/outcome.ts";
import { isLifeless } from "../../rules/statuses/active.ts";
import { answerTo } from "./replay.ts";

/** Why nobody can roll for this ask any more. */
export function closureOf(message: CardMessage, ask: Ask): Label | undefined {
  const { actor, name } = ask;
  const roller = beingAt(actor);
  if (answerTo(message, ask)) return label("UMBRAL.Refusal.Answered", { name });
  if (!roller) return label("UMBRAL.Refusal.Gone", { name });
  return isLifeless(stateOf(roller)) ? label("UMBRAL.Refusal.Dead", { name }) : undefined;
}

/** How the group did, once a request to several is decided. Whoever died or left before rolling is no longer in it. */
export function verdictOf(message: CardMessage): { succeeds: boolean; text: Label } | undefined {
  const { deed, asks } = message.system;
  if (deed !== "request" || asks.length < 2) return undefined;
  const succeeds = groupSucceeds(
    asks.flatMap((ask) => {
      const roll = answerTo(message, ask);
      if (roll) return [succeeded(roll.outcome)];
      return closureOf(message, ask) ? [] : [undefined];
    }),
  );
  if (succeeds === undefined) return undefined;
  return { succeeds, text: label(succeeds ? "UMBRAL.Check.GroupSucceeds" : "UMBRAL.Check.GroupFails") };
}

/** An actor who is asked several checks rolls them in order. `resists` insists on one, so that no roll answers another. */
export function openAsk(message: CardMessage, actor: unknown, resists?: unknown): Ask {
  const asks = message.system.asks.filter(
    (one) => one.actor === actor && (resists === undefined || resists === (one.spec.resists ?? "")),
  );
  const ask = asks.find((one) => !answerTo(message, one)) ?? asks[0] ?? refuse("UMBRAL.Refusal.NotAsked");
  const closure = closureOf(message, ask);
  if (closure) throw new Refusal(closure);
  return ask;
}

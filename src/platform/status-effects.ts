/** Statuses as Active Effects. An effect's flags hold its status and its causes, and are their only stored state. */
import { term } from "../rules/label.ts";
import type { ActorState } from "../rules/state.ts";
import { isLifeless } from "../rules/statuses/active.ts";
import { type Cause, FOREIGN } from "../rules/statuses/row.ts";
import { isStatus, STATUSES, type StatusId } from "../rules/statuses/table.ts";
import { effectData } from "./generation.ts";
import { translate } from "./i18n.ts";
import { effectIdOf } from "./status-ids.ts";
import { iconPath, SYSTEM_ID } from "./system.ts";

/** The status that this effect stores, if it is one of ours on an actor. */
export function statusOf(effect: ActiveEffect.Implementation): StatusId | undefined {
  const status = effect.flags[SYSTEM_ID]?.status;
  return isStatus(status) && effect.parent instanceof Actor ? status : undefined;
}

export function statusEffectData(status: StatusId, causes: Cause[]): ActiveEffect.CreateData {
  const { icon, overlay } = STATUSES[status];
  const flags = { [SYSTEM_ID]: { status, causes }, ...(overlay && { core: { overlay } }) };
  return effectData({
    _id: effectIdOf(status),
    name: translate(term("Status", status)),
    img: iconPath(icon),
    statuses: [status],
    flags,
  });
}

export function readCauses(actor: Actor.Implementation): ActorState["causes"] {
  const causes: ActorState["causes"] = {};
  const add = (status: StatusId, ...added: Cause[]): void => void (causes[status] ??= []).push(...added);
  for (const effect of actor.allApplicableEffects()) {
    if (!effect.active) continue;
    const own = statusOf(effect);
    if (own) {
      const stored = effect.causes;
      add(own, ...(stored.length ? stored : [{ id: "manual", source: "manual", since: 0 }]));
    }
    for (const status of effect.statuses) {
      if (status !== own && isStatus(status))
        add(status, { id: effect.id ?? "", source: FOREIGN, since: 0, text: effect.name });
    }
  }
  return causes;
}

/** Or dying of old age, which only waits for a GM's word. */
export function isDead(actor: Actor.Implementation): boolean {
  return isLifeless({ causes: readCauses(actor) });
}

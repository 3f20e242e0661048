/** The activities as buttons, on a character's sheet or the tribe's. */
import { durationText, t, translate } from "../platform/i18n.ts";
import { isOn, worldOptions } from "../platform/settings.ts";
import { iconPath } from "../platform/system.ts";
import { FAMILY_ACTIVITIES, isAdult } from "../rules/activities/family.ts";
import { ACTIVITY_DEEDS } from "../rules/activities/index.ts";
import type { Offer } from "../rules/deeds/deed.ts";
import { waitFor } from "../rules/deeds/waits.ts";
import { term } from "../rules/label.ts";
import type { ActorState } from "../rules/state.ts";
import { isHelpless, isLifeless } from "../rules/statuses/active.ts";
import { ACTIVITIES, type Activity } from "../rules/vocabulary.ts";
import { checkerOf } from "../rules/year/sketch.ts";
import { WORKING_AGE } from "../rules/year/tables.ts";

export interface ActivityView {
  id: Activity;
  img: string;
  /** The offer that the button takes up. */
  json: string;
  hint: string;
  /** Whoever has the best chance, and the offer that has them do it. */
  best?: { name: string; json: string; hint: string } | undefined;
}

function views(doerOf: (id: Activity) => Omit<Offer, "deed">, state?: ActorState): ActivityView[] {
  const family = isOn("family") && (!state || isAdult(state));
  return ACTIVITIES.filter((id) => family || !FAMILY_ACTIVITIES.includes(id)).map((id) => {
    const wait = state && id === "ceremony" ? waitFor(state, "nextCeremony", game.time.worldTime) : 0;
    return {
      id,
      img: iconPath(String(ACTIVITY_DEEDS[id].icon)),
      json: JSON.stringify({ ...doerOf(id), deed: id, label: term("Activity", id) }),
      hint: wait ? t("UMBRAL.Tribal.NextIn", { span: durationText(wait) }) : translate(term("ActivityHelp", id)),
    };
  });
}

export function activitiesOf(state: ActorState): ActivityView[] {
  return state.type === "character" && !isLifeless(state) ? views(() => ({ actor: state.uuid }), state) : [];
}

/** The mean of their roll, less whatever raises its UD. */
function promiseOf(actor: ActorState, id: Activity): number {
  const situation = {
    actor,
    targets: [],
    params: {},
    distances: {},
    now: game.time.worldTime,
    options: worldOptions(),
  };
  // Making a thing has no check until the thing is chosen.
  const spec = ACTIVITY_DEEDS[id].check?.(situation) ?? { skill: "crafting", tags: [`activity.${id}`] };
  return checkerOf(actor, spec, situation.options.catastrophe).mean;
}

/** Nobody is suggested for courtship or childbirth, where who does it is the whole point. */
function bestAt(id: Activity, members: readonly ActorState[]): ActivityView["best"] {
  if (FAMILY_ACTIVITIES.includes(id)) return undefined;
  const [best] = members
    .filter((state) => !isHelpless(state) && !isLifeless(state) && state.stats.age >= WORKING_AGE)
    .filter((state) => id !== "ceremony" || !waitFor(state, "nextCeremony", game.time.worldTime))
    .map((state) => ({ ...state, promise: promiseOf(state, id) }))
    .sort((a, b) => b.promise - a.promise);
  if (!best) return undefined;
  const { name, uuid } = best;
  const activity = term("Activity", id);
  const json = JSON.stringify({ actor: uuid, deed: id, label: activity });
  return { name, json, hint: t("UMBRAL.Roster.Best", { name, activity }) };
}

export function activitiesAmong(members: readonly ActorState[]): ActivityView[] {
  const among = (id: Activity): string[] =>
    members.filter((one) => isAdult(one) || !FAMILY_ACTIVITIES.includes(id)).map(({ uuid }) => uuid);
  const all = members.length ? views((id) => ({ among: among(id) })) : [];
  return members.length > 1 ? all.map((view) => ({ ...view, best: bestAt(view.id, members) })) : all;
}

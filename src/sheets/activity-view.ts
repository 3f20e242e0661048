/** The activities as buttons, on a character's sheet or the tribe's. */
import { durationText, t, translate } from "../platform/i18n.ts";
import { isOn } from "../platform/settings.ts";
import { iconPath } from "../platform/system.ts";
import { FAMILY_ACTIVITIES, isAdult } from "../rules/activities/family.ts";
import { ACTIVITY_DEEDS } from "../rules/activities/index.ts";
import type { Offer } from "../rules/deeds/deed.ts";
import { waitFor } from "../rules/deeds/waits.ts";
import { term } from "../rules/label.ts";
import type { ActorState } from "../rules/state.ts";
import { isLifeless } from "../rules/statuses/active.ts";
import { ACTIVITIES } from "../rules/vocabulary.ts";

export interface ActivityView {
  id: string;
  img: string;
  /** The offer that the button takes up. */
  json: string;
  hint: string;
}

function views(offer: Omit<Offer, "deed">, state?: ActorState): ActivityView[] {
  const family = isOn("family") && (!state || isAdult(state));
  return ACTIVITIES.filter((id) => family || !FAMILY_ACTIVITIES.includes(id)).map((id) => {
    const wait = state && id === "ceremony" ? waitFor(state, "nextCeremony", game.time.worldTime) : 0;
    return {
      id,
      img: iconPath(String(ACTIVITY_DEEDS[id].icon)),
      json: JSON.stringify({ ...offer, deed: id, label: term("Activity", id) }),
      hint: wait ? t("UMBRAL.Tribal.NextIn", { span: durationText(wait) }) : translate(term("ActivityHelp", id)),
    };
  });
}

export function activitiesOf(state: ActorState): ActivityView[] {
  return state.type === "character" && !isLifeless(state) ? views({ actor: state.uuid }, state) : [];
}

export function activitiesAmong(members: readonly { uuid: string }[]): ActivityView[] {
  return members.length ? views({ among: members.map(({ uuid }) => uuid) }) : [];
}

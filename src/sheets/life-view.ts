/** Needs and wounds, as sheets show them. */
import type { Being } from "../documents/actor.ts";
import { durationText, t } from "../platform/i18n.ts";
import { livedStateOf } from "../platform/rations.ts";
import { isDead } from "../platform/status-effects.ts";
import { locationPoints, woundsOf } from "../rules/body.ts";
import type { ActorState } from "../rules/state.ts";
import { NOURISHMENT } from "../rules/statuses/states.ts";
import { WAKING_DAY } from "../rules/time/sleep.ts";
import { type BodyLocation, HOUR, LOCATIONS, NEEDS } from "../rules/vocabulary.ts";

export interface NeedView {
  need: (typeof NEEDS)[number];
  /** Whether the character is set to go without it as time passes. */
  without: boolean;
  text: string;
  met: boolean;
}

export interface BodyView {
  locations: { id: BodyLocation; value: number; max: number; harmed: boolean; ruined: boolean }[];
  wounds: ReturnType<typeof woundsOf>;
  starved: boolean;
  wasting: boolean;
}

export function needViews(actor: Being): NeedView[] {
  if (actor.type === "creature" || isDead(actor)) return [];
  const { timers, without, sleep } = livedStateOf(actor).stats;
  return NEEDS.map((need) => {
    const seconds = need === "sleep" ? timers.awake : timers[NOURISHMENT[need].lacking];
    const met = need === "sleep" ? !sleep.debt && seconds <= WAKING_DAY : seconds < HOUR;
    const since =
      !met && seconds >= HOUR
        ? t(`UMBRAL.Since.${need}`, { span: durationText(seconds - (seconds % HOUR)) })
        : t(`UMBRAL.Met.${need}`);
    const debt = need === "sleep" && sleep.debt ? ` · ${t("UMBRAL.Field.debt")} ${sleep.debt}` : "";
    return { need, without: without[need], text: since + debt, met };
  });
}

export function bodyView(state: ActorState): BodyView {
  const { starved, wasting } = state.stats.privation;
  const locations = LOCATIONS.map((id) => {
    const { value, max } = locationPoints(state, id);
    return { id, value, max, harmed: value < max, ruined: value <= 0 };
  });
  return { locations, wounds: woundsOf(state), starved, wasting };
}

/** How each actor that the clock drives is living right now. */
import type { Being } from "../documents/actor.ts";
import { type ActorState, draftOf } from "../rules/state.ts";
import { live } from "../rules/time/live.ts";
import { type Stretch, usualPlan } from "../rules/time/passage.ts";
import type { Plan } from "../rules/time/process.ts";
import { isCounted, lardersOf, type Mouth, ration } from "../rules/time/rations.ts";
import { DAY } from "../rules/vocabulary.ts";
import { beingAt, beingsAmong } from "./actors.ts";
import { worldOf } from "./calendar.ts";
import { stateOf } from "./gather.ts";
import { present } from "./present.ts";
import { remembered } from "./revision.ts";
import { readCauses } from "./status-effects.ts";
import { allTribes } from "./tribes.ts";

const rationedPlans = remembered(() => {
  const larders = lardersOf(
    allTribes().map(({ system }) => system._source),
    present(),
  ).filter(isCounted);
  const mouths = new Map<string, Mouth>();
  for (const member of beingsAmong(larders.flatMap(({ members }) => members.map(beingAt)))) {
    const draft = { type: member.type, causes: readCauses(member), stats: member.system._source };
    mouths.set(member.uuid, { draft, plan: usualPlan({ driven: true, stats: member.system._source }) });
  }
  for (const larder of larders) ration(larder, mouths);
  return mouths;
});

/** The usual plan, less whatever the tribe's stores cannot give today. */
export function planNow(state: ActorState): Plan | undefined {
  const usual = usualPlan(state);
  const served = rationedPlans().get(state.uuid)?.plan;
  return usual && served ? { ...usual, food: served.food, water: served.water } : usual;
}

/**
 * The clock writes nothing between boundaries, so stored timers lag, by less than a day. This is how the lag was spent.
 * A longer gap is time during which nobody drove the actor.
 */
export function lagOf(state: ActorState, now: number): Stretch {
  return { until: now, plan: (now - state.stats.livedUntil < DAY && planNow(state)) || null };
}

/** An actor's state with its timers up to date, for showing. */
export function livedStateOf(actor: Being): ActorState {
  const draft = draftOf(stateOf(actor));
  const { until, plan } = lagOf(draft, present());
  live(
    draft,
    until,
    plan ?? undefined,
    worldOf(() => 1),
    [],
  );
  return draft;
}

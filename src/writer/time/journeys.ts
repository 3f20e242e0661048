/** What the writer does for a journey before and after its days are lived. */
import type { Tribe } from "../../documents/actor.ts";
import { actorAt } from "../../platform/actors.ts";
import { stateOf } from "../../platform/gather.ts";
import { type Drawn, drawMeeting, usableMeetingTable } from "../../platform/meetings.ts";
import { bandMembersOf, isTribe } from "../../platform/tribes.ts";
import { refuse } from "../../rules/label.ts";
import type { ActorState } from "../../rules/state.ts";
import type { Journey, Span } from "../../rules/time/span.ts";
import { handsAmong, spanOfJourney } from "../../rules/year/journey.ts";

function tribeOn({ tribe: uuid }: Journey): Tribe {
  const tribe = actorAt(uuid);
  return isTribe(tribe) ? tribe : refuse("UMBRAL.Journey.TribeGone");
}

export function travellersOf(tribe: Tribe): ActorState[] {
  return bandMembersOf(tribe).map(stateOf);
}

/** Much can happen at a meeting, so each stretch of a journey starts from whoever is in the tribe by then. */
export function spanFor(journey: Journey): Span {
  const tribe = tribeOn(journey);
  const { name, system } = tribe;
  const travellers = travellersOf(tribe);
  if (!system.land) refuse("UMBRAL.Journey.NoLand", { name });
  if (!handsAmong(travellers).length) refuse("UMBRAL.Journey.NoGuide", { name });
  return spanOfJourney(journey, system.land, travellers);
}

export async function setOut(journey: Journey): Promise<Span> {
  await usableMeetingTable(tribeOn(journey));
  return spanFor(journey);
}

/** It is drawn before anything is written, so the table is that of the land being crossed. */
export async function meetingOn(journey: Journey): Promise<Drawn> {
  return drawMeeting(await usableMeetingTable(tribeOn(journey)));
}

/** How a deed's card is laid out when it is about many people. */
import { listOf } from "../platform/i18n.ts";
import { OUTCOMES } from "../rules/outcome.ts";
import type { AskView, DeedView } from "./deed-view.ts";
import { type Digest, digestOf } from "./digest.ts";

/** A list of rolls, notes or offers that is longer than this has one for each person, and is folded away. */
const SHORT_LIST = 3;

type Lists = Pick<DeedView, "asks" | "rolls" | "notes" | "entries">;

export interface CrowdView extends Lists {
  /** Who rolled what, by outcome, the best first. */
  grades: { outcome: string; rollers: { name: string; total: number }[] }[];
  /** The rolls that this viewer can make, and the names of the others who have yet to roll. */
  calls: AskView[];
  awaited: string;
  foldsOffers: boolean;
  crowd: Lists & { digest: Digest };
}

export function isLong(list: readonly unknown[]): boolean {
  return list.length > SHORT_LIST;
}

function gradesOf(asks: readonly AskView[]): CrowdView["grades"] {
  return [...OUTCOMES]
    .reverse()
    .map((outcome) => ({
      outcome,
      rollers: asks.flatMap(({ name, check }) => (check?.outcome === outcome ? { name, total: check.total } : [])),
    }))
    .filter(({ rollers }) => rollers.length);
}

export function crowdView({ asks, rolls, notes, entries, offers }: DeedView, people: number): CrowdView {
  // Someone with two checks to make rolls them in turn, and is named once.
  const open = asks
    .filter(({ check }) => !check)
    .filter(({ actor }, index, all) => all.findIndex((ask) => ask.actor === actor) === index);
  return {
    asks: [],
    entries: [],
    rolls: isLong(rolls) ? [] : rolls,
    notes: isLong(notes) ? notes.slice(0, 1) : notes,
    grades: gradesOf(asks),
    calls: open.filter(({ mine }) => mine),
    awaited: listOf(open.filter(({ mine }) => !mine).map(({ name }) => name)),
    foldsOffers: isLong(offers),
    crowd: {
      asks: asks.filter(({ check }) => check),
      entries,
      rolls: isLong(rolls) ? rolls : [],
      notes: isLong(notes) ? notes.slice(1) : [],
      digest: digestOf(entries, people),
    },
  };
}

/** Watching a span for the first thing that the table must play. */
import { isLifeless } from "../statuses/active.ts";
import { DAY, STORES } from "../vocabulary.ts";
import type { Stop } from "./day.ts";
import type { Camp, Living } from "./midnight.ts";
import { waitForWant } from "./needs.ts";
import type { Serving } from "./rations.ts";
import { nextStatusTime } from "./statuses.ts";

/** What has stopped a span does not stop the rest of it, until it has been over for this long. */
export const HEEDED_FOR = 30 * DAY;

function keyOf({ why, actor }: Stop): string {
  return `${why} ${actor}`;
}

function plightsOf({ draft, life }: Living): Stop[] {
  const { uuid: actor, name, causes } = draft;
  if (isLifeless(draft)) return [{ why: "death", actor, name }];
  const plights: Stop[] = [];
  if (causes.unconscious?.length) plights.push({ why: "collapse", actor, name });
  if (!life.world.childless && causes.pregnant?.some(({ overdue }) => overdue))
    plights.push({ why: "birth", actor, name });
  return plights;
}

/** All that is amiss at this moment, however long it has been so. */
export function troublesOf(people: readonly Living[], served: readonly { camp: Camp; serving: Serving }[]): Stop[] {
  const shortages = served.flatMap(({ camp: { draft }, serving }) =>
    STORES.filter((store) => serving.short[store].length).map((why) => ({ why, actor: draft.uuid, name: draft.name })),
  );
  return [...people.flatMap(plightsOf), ...shortages];
}

/** Apart from a land's midnight, nothing can befall them before this time. */
export function nextRisk({ life, draft, plan }: Living, now: number): number {
  if (!plan || isLifeless(draft)) return Infinity;
  const birthday = life.world.nextBirthday(draft.stats.birthday, now);
  return Math.max(now + 1, Math.min(birthday, nextStatusTime(draft), now + Math.ceil(waitForWant(draft, plan))));
}

export class Watch {
  /** What was amiss at the last look. */
  private standing: Set<string> | undefined;
  /** When each thing that has been stopped for was last seen. */
  private readonly heeded: Map<string, number>;

  constructor(heeded: readonly string[], start: number) {
    this.heeded = new Map(heeded.map((key) => [key, start]));
  }

  /** The troubles that are news. Whatever the span began with is not. */
  look(troubles: readonly Stop[], now: number): Stop[] {
    const { standing, heeded } = this;
    for (const [key, seen] of heeded) {
      if (standing?.has(key)) heeded.set(key, now);
      else if (now - seen >= HEEDED_FOR) heeded.delete(key);
    }
    const news = troubles.filter((one) => standing && !standing.has(keyOf(one)) && !heeded.has(keyOf(one)));
    for (const one of news) heeded.set(keyOf(one), now);
    this.standing = new Set(troubles.map(keyOf));
    return news;
  }

  /** For the rest of the span to begin with. */
  get memory(): string[] {
    return [...this.heeded.keys()];
  }
}

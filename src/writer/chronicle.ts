/**
 * Keeps the tribes' chronicles true. Just before a job is written, it gains the milestones of the steps that were entered
 * and loses those of the steps that were undone, so no deed has to think of it. Deaths are read from the dead themselves.
 */
import { Ledger } from "../data/ledger.ts";
import type { Tribe } from "../documents/actor.ts";
import { type Holder, allTribes, keeperOf } from "../platform/tribes.ts";
import { isSame } from "../rules/changes/patch.ts";
import { type Milestone, deathIdOf, abridged, childrenIn, withMilestone, crowdedOut } from "../rules/chronicle.ts";
import type { Book } from "../rules/ledger/book.ts";
import { milestonesSince, milestonesOf } from "../rules/ledger/milestones.ts";
import type { Subject } from "../rules/state.ts";
import { isLifeless } from "../rules/statuses/active.ts";
import { deathOf } from "../rules/time/rations.ts";
import type { ActorWrite } from "./writes.ts";

/** The chronicles that one job has changed. */
export class Chronicles {
  private readonly changed = new Map<Tribe, Milestone[]>();

  /** With no GM online, a player writes only in a tribe of their own. */
  edit(tribe: Tribe, change: (milestones: readonly Milestone[]) => Milestone[]): void {
    const before = this.of(tribe);
    const after = change(before);
    if (tribe.isOwner && !isSame(before, after)) this.changed.set(tribe, after);
  }

  of(tribe: Tribe): readonly Milestone[] {
    return this.changed.get(tribe) ?? tribe.system.milestones;
  }

  follow(worked: readonly { holder: Holder; ledger: Ledger; book: Book }[], now: number): void {
    const [gains, losses] = [new Map<Tribe, Milestone[]>(), new Set<string>()];
    for (const { holder, ledger, book } of worked) {
      const { gained, lost } = milestonesSince(ledger.steps, book);
      const death = deathIn(book.draft);
      for (const id of [...lost.map(({ id }) => id), ...childrenIn(lost).map(deathIdOf)]) losses.add(id);
      if (!death) losses.add(deathIdOf(holder.uuid));
      const keeper = (death ?? gained[0] ?? lost[0]) && keeperOf(holder);
      if (!keeper) continue;
      const standing = lost.length ? book.steps.flatMap((step) => milestonesOf(step, book.draft)) : [];
      const restored = crowdedOut(keeper.system.milestones, standing);
      gains.set(keeper, [...(gains.get(keeper) ?? []), ...restored, ...gained, ...(death ? [death] : [])]);
    }
    for (const tribe of allTribes()) {
      const gained = (gains.get(tribe) ?? []).filter(({ id }) => !losses.has(id));
      if (!gained.length && !this.of(tribe).some(({ id }) => losses.has(id))) continue;
      this.edit(tribe, (milestones) => {
        const kept: readonly Milestone[] = milestones.filter(({ id }) => !losses.has(id));
        return abridged(gained.reduce((all, one) => withMilestone(all, one, now), kept));
      });
    }
  }

  /** Adds them to the job's writes, so that they land with the tribe's other changes. */
  writtenWith(writes: readonly ActorWrite[]): ActorWrite[] {
    const all = new Map(writes.map((write) => [write.uuid, write]));
    for (const [{ uuid, system }, chronicle] of this.changed) {
      const nothing = { fields: [], ledger: {}, statuses: [], items: [], newItems: [], goneItems: [] };
      all.set(uuid, { uuid, mark: system._source.ledger.mark, ...nothing, ...all.get(uuid), chronicle });
    }
    return [...all.values()];
  }
}

/** Old age counts from when it claims them, however long a GM takes to confirm it. */
function deathIn(state: Subject): Milestone | undefined {
  if (state.type !== "character" || !isLifeless(state)) return undefined;
  const { uuid, name, stats } = state;
  // A GM's own effect does not say when it began.
  const at = deathOf(state) || stats.livedUntil;
  return { id: deathIdOf(uuid), kind: "death", at, people: [{ uuid, name }], count: stats.age };
}

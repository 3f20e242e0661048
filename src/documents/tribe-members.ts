import { beingAt, beingsAmong, shownNameOf } from "../platform/actors.ts";
import { notify } from "../platform/i18n.ts";
import { oneAtATime } from "../platform/one-at-a-time.ts";
import { importsOf } from "../platform/packs.ts";
import { allTribes, homeOf, isIdleParty, tribeOf } from "../platform/tribes.ts";
import { recast } from "../rules/chronicle.ts";
import { label } from "../rules/label.ts";
import type { Tribe } from "./actor.ts";

/** A player who owns a tribe still decides only for their own characters whether they are in it. */
export function mayChangeMembers(tribe: Tribe, changes: object): boolean {
  if (!("members" in changes) || !Array.isArray(changes.members)) return true;
  const before: readonly unknown[] = tribe.system.members;
  const after: readonly unknown[] = changes.members;
  const moved = [...before, ...after].filter((uuid) => before.includes(uuid) !== after.includes(uuid));
  const other = moved.map(beingAt).find((member) => member && !member.isOwner);
  if (other) notify("error", label("UMBRAL.Refusal.NotOwner", { name: shownNameOf(other) }));
  return !other;
}

/** A deletion cannot be undone, and would take a party's people and goods out of their tribe for good. */
export function mayDelete(tribe: Tribe): boolean {
  const home = !tribe.pack && !isIdleParty(tribe) && homeOf(tribe);
  if (home) notify("error", label("UMBRAL.Party.StillAway", { name: tribe.name, tribe: home.name }));
  return !home;
}

/** Members that are not in the world by their ids are matched with their imported copies, if no tribe has those yet. */
async function findMembers(): Promise<void> {
  for (const tribe of allTribes().filter(({ isOwner }) => isOwner)) {
    const before = tribe.system.members;
    const members = before.map((uuid) => {
      if (beingAt(uuid)) return uuid;
      const copies = beingsAmong(importsOf(uuid.replace("Actor.", "")));
      return copies.find((copy) => copy.isOwner && !tribeOf(copy))?.uuid ?? uuid;
    });
    const copies = new Map(before.map((uuid, index) => [uuid, members[index] ?? uuid]));
    const chronicle = tribe.system.milestones.map((one) => ({ ...recast(one, copies) }));
    if (members.some((uuid, index) => uuid !== before[index])) await tribe.update({ system: { members, chronicle } });
  }
}

const afterLastSearch = oneAtATime();

/** An import gets a new id, so whoever makes it joins a tribe and its people up again, whichever came first. */
export function reuniteTribes(actor: Actor.Implementation, _options: unknown, userId: string): void {
  if (userId === game.user.id && !actor.pack && actor._stats.compendiumSource)
    void afterLastSearch(findMembers).catch(console.error);
}

import { beingAt, shownNameOf } from "../platform/actors.ts";
import { notify } from "../platform/i18n.ts";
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

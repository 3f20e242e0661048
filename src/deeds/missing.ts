import { beingAt, nameOf } from "../platform/actors.ts";
import { label, type Label, Refusal } from "../rules/label.ts";
import type { Intent } from "./intent.ts";

/** A dialog can stay open while someone deletes what it is about. This names the first thing that is gone. */
export function missingFrom({ actor, targets, item }: Intent): Label | undefined {
  const gone = [actor, ...targets].find(({ uuid }) => !beingAt(uuid));
  if (gone) return label("UMBRAL.Refusal.Gone", { name: nameOf(gone) });
  return item && !actor.items.has(item) ? label("UMBRAL.Refusal.Taken") : undefined;
}

export function requirePresent(intent: Intent): void {
  const missing = missingFrom(intent);
  if (missing) throw new Refusal(missing);
}

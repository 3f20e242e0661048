import type { Being } from "../documents/actor.ts";
import { beingsAmong, namedChoices, nearbyBeings } from "../platform/actors.ts";
import type { Choice } from "../rules/fields.ts";

/** The actors to choose from, with `chosen` among them. */
export function targetChoices(chosen: readonly Being[], except?: string): Choice[] {
  return namedChoices(beingsAmong([...nearbyBeings().filter(({ uuid }) => uuid !== except), ...chosen]));
}

import type { Being } from "../documents/actor.ts";
import { beingsAmong, namedChoices, nearbyBeings } from "../platform/actors.ts";
import { stateOf } from "../platform/gather.ts";
import type { Targeting } from "../rules/deeds/deed.ts";
import type { Choice } from "../rules/fields.ts";

/** The actors to choose from, with `chosen` among them. */
export function targetChoices(chosen: readonly Being[], except?: string, only?: Targeting["only"]): Choice[] {
  const others = nearbyBeings().filter((one) => one.uuid !== except && (!only || only(stateOf(one))));
  return namedChoices(beingsAmong([...others, ...chosen]));
}

/** Who is on whose side. */
import type { Being } from "../documents/actor.ts";
import { tokenOf } from "./actors.ts";
import { tribeOf } from "./tribes.ts";

function isHostile(actor: Being): boolean {
  const { HOSTILE, SECRET } = CONST.TOKEN_DISPOSITIONS;
  const { disposition } = tokenOf(actor) ?? actor.prototypeToken;
  return disposition === HOSTILE || disposition === SECRET;
}

/** A tamed wolf's token may still be marked hostile, so belonging to the party counts for more. */
export function areFoes(one: Being, other: Being): boolean {
  const isOutsider = (actor: Being): boolean => isHostile(actor) && !actor.hasPlayerOwner && !tribeOf(actor);
  return isOutsider(one) !== isOutsider(other);
}

/**
 * An unlinked token inherits every value and effect that it has not changed from its actor in the sidebar. Once it has
 * Stamina of its own it is a different wolf, and does not fall when that one does.
 */
import { isSource } from "../data/migrations.ts";
import type { Cause } from "../rules/statuses/row.ts";
import type { StatusId } from "../rules/statuses/table.ts";
import { isOneOf, type Pool, POOLS } from "../rules/vocabulary.ts";
import { settled } from "../writer/settled.ts";
import type { Being } from "./actor.ts";

const { getProperty, hasProperty } = foundry.utils;

function hasOwn(token: TokenDocument.Implementation, pool: Pool): boolean {
  return hasProperty(token._source, `delta.system.${pool}.value`);
}

/** Whether a token with Stamina of its own has this effect only because the sidebar's actor does. */
export function isOnlyInherited({ id, parent }: ActiveEffect.Implementation): boolean {
  const token = parent instanceof Actor ? parent.token : null;
  if (!token || !hasOwn(token, "stamina") || !token.baseActor?.effects.has(id ?? "")) return false;
  const own: unknown = getProperty(token._source, "delta.effects");
  return !(Array.isArray(own) && own.some((effect) => isSource(effect) && effect._id === id));
}

/** Death, unconsciousness, and whatever else comes of a pool running out. */
export function isCollapse(status: StatusId | undefined, { source }: Cause): boolean {
  return status === "dead" || status === "unconscious" || source === "collapse" || isOneOf(POOLS, source);
}

/** Before the sidebar's actor spends Effort or is stunned, such tokens keep what they have now. */
export async function keepTokensPools(actor: Being, changes: object): Promise<void> {
  const isMoving = (pool: Pool): boolean =>
    hasProperty(changes, `${pool}.value`) && getProperty(changes, `${pool}.value`) !== actor.system.stored[pool].value;
  const moving = POOLS.filter((pool) => pool !== "stamina" && isMoving(pool));
  if (actor.isToken || actor.prototypeToken.actorLink || !moving.length) return;
  for (const token of game.scenes.contents.flatMap((scene) => scene.tokens.contents)) {
    if (token.actorLink || token.actorId !== actor.id || !token.isOwner || !hasOwn(token, "stamina")) continue;
    const shared = moving.filter((pool) => !hasOwn(token, pool));
    const values = Object.fromEntries(shared.map((pool) => [`system.${pool}.value`, actor.system.stored[pool].value]));
    // They look unchanged, so Foundry would otherwise leave them out.
    if (shared.length) await token.actor?.update(values, settled({ diff: false }));
  }
}

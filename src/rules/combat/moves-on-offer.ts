/** The buttons with which a GM plays a foe's turn. */
import type { Offer } from "../deeds/deed.ts";
import type { Move } from "../deeds/moves.ts";

/** A blow has a button for each opponent. Anything else has one, and its dialog asks whom it is for. */
export function moveOffers(
  actor: string,
  { deed, item, label }: Move,
  aimedAt: readonly string[] | undefined,
): Offer[] {
  const offer = { deed, actor, label, input: { item, move: true } };
  return aimedAt ? aimedAt.map((target) => ({ ...offer, target })) : [offer];
}

/** A turn has one move, so using any of these buttons spends them all. */
export function isTurnMove({ input }: Offer): boolean {
  return input?.move === true;
}

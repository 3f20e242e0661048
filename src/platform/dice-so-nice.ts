/** Dice So Nice animates a message's rolls by itself. All that it needs from us is patience. */

export interface Dice3d {
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
}

/** A hidden window never finishes its animation, and the table cannot wait for it. */
const LONGEST_THROW_MS = 8000;

/** The module's own mark. Its older releases wait for ever on a message that it is not animating. */
export function isThrowing(message: object): boolean {
  return "_dice3danimating" in message && !!message._dice3danimating;
}

export async function diceHaveLanded(message: { id: string | null }): Promise<void> {
  const { dice3d } = game;
  const { id } = message;
  if (!dice3d || !id || !isThrowing(message)) return;
  await Promise.race([
    dice3d.waitFor3DAnimationByMessageID(id),
    new Promise((resolve) => setTimeout(resolve, LONGEST_THROW_MS)),
  ]);
}

/** Even faceless, the number of dice would tell a player that a blind attack hit. */
export function keepBlindDiceHidden(messageId: string, interception: { willTrigger3DRoll: boolean }): void {
  const message = game.messages.get(messageId);
  if (message?.isCard() && !message.isContentVisible) interception.willTrigger3DRoll = false;
}

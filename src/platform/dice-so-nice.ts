/** Dice So Nice animates a message's rolls by itself. All that it needs from us is patience. */

interface Dice3d {
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
}

/** A hidden window never finishes its animation, and the table cannot wait for it. */
const LONGEST_THROW_MS = 8000;

export async function diceHaveLanded({ id, rolls }: { id: string | null; rolls: readonly Roll[] }): Promise<void> {
  const { dice3d } = game as { dice3d?: Dice3d };
  if (!dice3d || !id || !rolls.length) return;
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

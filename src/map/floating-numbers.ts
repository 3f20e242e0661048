import type { Being } from "../documents/actor.ts";
import { seesSecretsOf } from "../platform/actors.ts";
import { signed } from "../rules/label.ts";

const COLOURS = { loss: 0xff7a66, gain: 0xa6e07c };

/** Shows a change of Stamina over the actor's tokens, to those who may know it. */
export function floatNumber(actor: Being, change: number): void {
  if (!change || !seesSecretsOf(actor.uuid)) return;
  for (const token of actor.getActiveTokens(!actor.isToken)) {
    if (!token.visible) continue;
    const style = {
      fill: change < 0 ? COLOURS.loss : COLOURS.gain,
      fontSize: 36,
      stroke: 0,
      strokeThickness: 4,
      jitter: 0.25,
    };
    void canvas.interface?.createScrollingText(token.center, signed(change), style);
  }
}

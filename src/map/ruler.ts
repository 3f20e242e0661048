/** While a token is dragged, its path shows how far it can walk, how far it can run, and what is too far. */
import { isBeing, seesSecretsOf } from "../platform/actors.ts";
import { inMetres } from "../platform/distances.ts";
import { stateOf } from "../platform/gather.ts";
import { movementOf } from "../rules/checks/defence.ts";
import { safely } from "./safely.ts";

type Waypoint = foundry.canvas.placeables.tokens.TokenRuler.Waypoint;

/** These differ in lightness too, for those who cannot tell red from green. */
export const PACE_COLOURS = { walk: 0x33bc9a, run: 0xf5d442, tooFar: 0xd42a2a } as const;

/** A foe's pace is a secret, so its path keeps Foundry's own colour. */
export function paceColour({ actor, parent }: TokenDocument.Implementation, cost: number): number | undefined {
  if (!isBeing(actor) || !parent || !seesSecretsOf(actor.uuid)) return undefined;
  const { walk, run } = movementOf(stateOf(actor));
  const metres = inMetres(cost, parent);
  return PACE_COLOURS[metres <= walk ? "walk" : metres <= run ? "run" : "tooFar"];
}

function coloured<Style extends object>(style: Style, token: Token.Implementation, waypoint: Waypoint): Style {
  const color = safely("TokenRuler", () =>
    waypoint.unreachable ? undefined : paceColour(token.document, waypoint.measurement.cost),
  );
  return color === undefined ? style : { ...style, color };
}

/** The class is made here, not on loading, so that the system still starts if Foundry has moved its parent. */
export function registerRuler(): void {
  const { TokenRuler } = foundry.canvas.placeables.tokens;
  CONFIG.Token.rulerClass = class PaceRuler extends TokenRuler {
    protected override _getSegmentStyle(waypoint: Waypoint): foundry.canvas.interaction.Ruler.SegmentStyle {
      return coloured(super._getSegmentStyle(waypoint), this.token, waypoint);
    }

    protected override _getGridHighlightStyle(
      waypoint: Waypoint,
      offset: foundry.grid.BaseGrid.Offset3D,
    ): foundry.canvas.placeables.tokens.TokenRuler.GridHighlightStyle {
      return coloured(super._getGridHighlightStyle(waypoint, offset), this.token, waypoint);
    }
  };
}

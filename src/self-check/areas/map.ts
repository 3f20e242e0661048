import type { Being } from "../../documents/actor.ts";
import { PACE_COLOURS, paceColour } from "../../map/ruler.ts";
import { isBeing } from "../../platform/actors.ts";
import { elevationOf, inMetres, inSceneUnits, metresBetween } from "../../platform/distances.ts";
import { isOn } from "../../platform/settings.ts";
import { type Checks, ensure, ensureAll, ensureBecomes, ensureSame } from "../check.ts";
import type { Scratch } from "../scratch.ts";
import { ensureStatus } from "./conditions.ts";

interface Placed {
  scene: Scene.Implementation;
  token: TokenDocument.Implementation;
  actor: Being;
}

function placed(scene: Scene.Implementation, index = 0): Placed {
  const token = scene.tokens.contents[index];
  ensure(token && isBeing(token.actor), "the scene has no token with an actor");
  return { scene, token, actor: token.actor };
}

async function oneToken(scratch: Scratch): Promise<Placed> {
  return placed(await scratch.scene(await scratch.being("creature")));
}

export const map: Checks = {
  async "the grid measures eight diagonal squares as eight, from a large token's nearest square"(scratch) {
    const beast = await scratch.being("creature");
    const scene = await scratch.scene(beast, beast);
    const [large, small, { size, distance }] = [placed(scene), placed(scene, 1), scene.grid];
    await large.token.update({ width: 3, height: 3 });
    await small.token.update({ x: 10 * size, y: 10 * size });
    const path = [0.5, 8.5].map((squares) => ({ x: squares * size, y: squares * size, elevation: 0 }));
    const measured = scene.grid.measurePath(path, {}).distance;
    ensure(measured >= 8 * distance && measured <= 16 * distance, `measurePath gave ${measured}`);
    ensureSame("metres between the tokens", metresBetween(large.actor, small.actor), inMetres(measured, scene));
  },

  async "a token's height is counted from its floor"(scratch) {
    const { scene, token, actor } = await oneToken(scratch);
    ensureSame("on the floor", elevationOf(actor), 0);
    await token.update({ elevation: token.elevation + inSceneUnits(6, scene) });
    ensureSame("lifted", elevationOf(actor), 6);
  },

  async "the ruler is ours, and knows a walk from a run"(scratch) {
    const { scene, token, actor } = await oneToken(scratch);
    const core: object = foundry.canvas.placeables.tokens.TokenRuler.prototype;
    const colourAt = (metres: number): unknown => paceColour(token, inSceneUnits(metres, scene));
    const { walk, run } = actor.system.storedStats().movement;
    ensureAll({
      "the ruler's class": [CONFIG.Token.rulerClass.name, "PaceRuler"],
      "core's _getSegmentStyle": ["_getSegmentStyle" in core, true],
      "core's _getGridHighlightStyle": ["_getGridHighlightStyle" in core, true],
      colours: [[walk, run, run + 1].map(colourAt), Object.values(PACE_COLOURS)],
    });
  },

  async "a token that enters smoke suffocates, once, until it leaves"(scratch) {
    const { scene, token, actor } = await oneToken(scratch);
    const { size } = scene.grid;
    await token.update({ hidden: true });
    const smoke: object = {
      name: token.name,
      shapes: [{ type: "rectangle", x: 4 * size, y: 0, width: 3 * size, height: 3 * size }],
      behaviors: [{ type: "hazard", system: { hazard: "smoke" } }],
    };
    await scene.createEmbeddedDocuments("Region", [smoke as RegionDocument.CreateData]);
    await token.update({ x: 5 * size, y: size });
    await ensureBecomes("the token's regions", () => token.regions?.size, 1);
    await ensureBecomes("cards on entering", () => scratch.cards().length, 1);
    const [card] = scratch.cards();
    if (isOn("ticksWait") && card?.isCard()) await card.applyChanges();
    await ensureStatus(actor, "suffocating", true);
    await token.update({ x: 0 });
    await ensureStatus(actor, "suffocating", false);
    ensureSame("cards", scratch.cards().length, 1);
  },
};

import { stagingOf } from "../../chat/starter-hunt.ts";
import type { Being } from "../../documents/actor.ts";
import { isBeing } from "../../platform/actors.ts";
import { packDocuments } from "../../platform/packs.ts";
import { type Checks, ensure, ensureBecomes, ensureSame } from "../check.ts";
import type { Scratch } from "../scratch.ts";
import { litFire } from "./activities.ts";
import { loads } from "./packs.ts";

async function standing(
  scratch: Scratch,
): Promise<{ scene: Scene.Implementation; token: TokenDocument.Implementation; actor: Being }> {
  const scene = await scratch.scene(await scratch.being());
  const [token] = scene.tokens.contents;
  const actor = token?.actor;
  ensure(token && isBeing(actor), "the token has no actor");
  return { scene, token, actor };
}

export const hearth: Checks = {
  async "a fire shines on its scene, and stops warming whoever walks away"(scratch) {
    const { scene, token, actor } = await standing(scratch);
    const card = await litFire(actor);
    ensure(await card.applyChanges(), "Apply was refused");
    await ensureBecomes("lights", () => scene.lights.size, 1);
    await token.update({ x: token.x + 20 * scene.grid.size });
    await ensureBecomes("warmed", () => actor.statuses.has("warmed"), false);
    ensure(await card.undoChanges(), "Undo was refused");
    await ensureBecomes("lights", () => scene.lights.size, 0);
  },

  async "a held torch lights its token"(scratch) {
    const { token, actor } = await standing(scratch);
    const torch = await scratch.item(actor, { type: "gear", system: { light: 6, held: true } });
    await ensureBecomes("the token shines", () => token.toObject().light.dim > 0, true);
    await torch.delete();
    await ensureBecomes("the token's light", () => token.toObject().light.dim, 0);
  },

  async "Foundry takes a blinded token for blind"(scratch) {
    const { actor } = await standing(scratch);
    await actor.toggleStatusEffect("blinded", { active: true });
    await ensureBecomes("blind", () => actor.statuses.has(CONFIG.specialStatusEffects.BLIND), true);
  },

  async "the hunt's scenes have their pictures and their hazards"() {
    const scenes = await packDocuments<Scene.Implementation>("scenes");
    ensure(scenes.length, "there are no scenes");
    for (const scene of scenes) {
      ensure(await loads(stagingOf(scene)?.picture ?? ""), `the picture of ${scene.name} does not load`);
      const types = scene.regions.contents.flatMap(({ behaviors }) => behaviors.map(({ type }): string => type));
      ensureSame(`the behaviours of ${scene.name}`, [...new Set(types)], ["hazard"]);
    }
  },
};

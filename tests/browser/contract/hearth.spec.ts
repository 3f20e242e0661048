import { test } from "../support/fixtures.ts";
import { assume } from "./assume.ts";

test("lights, and a packed scene", async ({ table }) => {
  await assume(await table.join("Gamemaster"), async () => {
    const [packed] = await game.packs.get("umbral-2d6.scenes-en").getDocuments();
    const src = packed.flags["umbral-2d6"].staging.picture;
    const hasLevels = game.release.generation >= 14;
    const ground = { levels: [{ _id: "defaultLevel0000", name: "Ground", background: { src } }] };
    const scene = await Scene.create({ ...game.scenes.fromCompendium(packed), ...(hasLevels && ground) });
    const [token] = await scene.createEmbeddedDocuments("Token", [{ name: "Probe", light: { angle: 90 } }]);
    await token.update({ light: { dim: 6, animation: { type: "torch" } } });
    const [light] = await scene.createEmbeddedDocuments("AmbientLight", [
      { x: 50, y: 50, config: { dim: 10 }, flags: { "umbral-2d6": { fire: "probe" } } },
    ]);
    const { dim, angle } = token.toObject().light;
    const findings = {
      "an imported scene keeps its regions' behaviours": [scene.regions.map(({ behaviors }) => behaviors.size), [1, 1]],
      "a scene has its picture, in a Level if there are any": [
        (hasLevels ? scene.levels.contents[0] : scene).background.src,
        src,
      ],
      "an update to a token's light leaves the rest of it": [
        [dim, angle],
        [6, 90],
      ],
      "a light keeps its radius and its flags": [
        [light.config.dim, light.flags["umbral-2d6"].fire],
        [10, "probe"],
      ],
      "the sidebar can be opened at the chat": [
        [typeof ui.sidebar.expand, typeof ui.chat.activate],
        ["function", "function"],
      ],
    };
    await scene.delete();
    return findings;
  });
});

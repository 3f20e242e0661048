import { onFoundry } from "./support/core.ts";
import { rigDice, unusedDice } from "./support/dice.ts";
import { expect, test } from "./support/fixtures.ts";
import { dragToken, holdToken, rulerColors } from "./support/map.ts";
import { cardButton, createCharacter, expectPool, placeToken, readPool } from "./support/world.ts";

const [WALK, RUN, TOO_FAR] = ["#33bc9a", "#f5d442", "#d42a2a"];
const square = (column: number, row = 0) => ({ x: column * 100, y: row * 100 });

/** A small fire on columns 2 to 4, and a bonfire on columns 4 to 6. */
async function lightFires() {
  const fire = (size: string, x: number) => ({
    name: size,
    visibility: CONST.REGION_VISIBILITY.ALWAYS,
    shapes: [{ type: "rectangle", x, y: 0, width: 300, height: 200 }],
    behaviors: [{ type: "hazard", system: { hazard: "fire", size } }],
  });
  await game.scenes.active.createEmbeddedDocuments("Region", [fire("torch", 200), fire("bonfire", 400)]);
}

test("tokens are dragged through two overlapping fires with two GMs online", async ({ table }) => {
  test.skip(onFoundry, "This needs Foundry's canvas.");
  const gm = await table.join();
  const [assistant, player] = [await table.join("Assistant"), await table.join("Player 1")];
  const aila = await createCharacter(gm, "Aila", { owner: "Player 1", system: { movement: { walk: 2, run: 4 } } });
  const orok = await createCharacter(gm, "Orok");
  const [hers, his] = [await placeToken(gm, aila), await placeToken(gm, orok, 9)];
  await gm.evaluate(lightFires);
  const full = await readPool(gm, aila);
  const cards = (page = assistant) =>
    page.evaluate(() => game.messages.filter(({ system }) => system.deed === "hazard").map(({ id }) => id));
  const expectFires = (actor: string, formulas: string[]) => {
    const read = (uuid) => fromUuidSync(uuid).effects.find(({ statuses }) => statuses.has("exposed"))?.causes ?? [];
    return expect
      .poll(async () => (await assistant.evaluate(read, actor)).map(({ formula }) => formula))
      .toEqual(formulas);
  };
  const torchThenBonfire: [number, number][] = [
    [6, 2],
    [6, 1],
    [6, 1],
  ];

  await test.step("the ruler shows a walk, a run and too far", async () => {
    await holdToken(player, hers, square(6));
    expect((await rulerColors(player)).slice(0, 5)).toEqual([WALK, WALK, RUN, RUN, TOO_FAR]);
    await player.keyboard.press("Escape");
    await player.mouse.up();
  });

  await test.step("each fire burns once as she enters it, with no click", async () => {
    await rigDice(gm, torchThenBonfire);
    await dragToken(player, hers, square(2));
    await expectFires(aila, ["1d6/2"]);
    await dragToken(player, hers, square(4));
    await expectFires(aila, ["1d6/2", "2d6"]);
    await expectPool(player, aila, full - 3);
    expect(await cards()).toHaveLength(2);
  });

  await test.step("leaving one leaves the other, and an Undo stands while she stays", async () => {
    await dragToken(player, hers, square(5));
    await expectFires(aila, ["2d6"]);
    await cardButton(assistant, (await cards())[1], "undo").click();
    await expectFires(aila, []);
    await dragToken(player, hers, square(5, 1));
    await expectPool(player, aila, full - 1);
  });

  await test.step("the other GM drags someone right across both", async () => {
    await rigDice(gm, torchThenBonfire.toReversed());
    await dragToken(assistant, his, square(0));
    await expectPool(assistant, orok, full - 3);
    await expectFires(orok, []);
    await expectFires(aila, []);
    expect([(await cards()).length, await unusedDice(gm)]).toEqual([4, 0]);
  });
});

import { test } from "../support/fixtures.ts";
import { assume } from "./assume.ts";

test("rollable tables, the directory of actors, and handing one to a player", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await assume(gm, async () => {
    const [packed] = await game.packs.get("umbral-2d6.meetings-en").getDocuments();
    const messages = game.messages.size;
    const [packedResult] = (await packed.roll()).results;
    const copy = await RollTable.implementation.create(game.tables.fromCompendium(packed));
    await copy.update({ replacement: false });
    const { roll, results } = await copy.roll();
    const [{ range, name, description, type }] = results;
    await copy.sheet.render(true);
    const findings = {
      "a table in a pack can be rolled, and its result is found by UUID": [
        (await fromUuid(packedResult.uuid)) instanceof TableResult,
        true,
      ],
      "a copy keeps its flags and its results": [
        [copy.flags["umbral-2d6"].slug, copy.results.size],
        [packed.flags["umbral-2d6"].slug, packed.results.size],
      ],
      "a roll gives the result whose range holds its total": [range, [roll.total, roll.total]],
      "a result has a name and a description in HTML": [
        [type, !!name, description.slice(0, 3)],
        ["text", true, "<p>"],
      ],
      "a roll marks nothing as drawn and posts nothing": [
        [copy.results.some(({ drawn }) => drawn), game.messages.size],
        [false, messages],
      ],
      "a table has a sheet": [copy.sheet.rendered, true],
      "the directory of actors can be rebuilt and redrawn": [
        [typeof game.actors.initializeTree, typeof ui.actors.render],
        ["function", "function"],
      ],
    };
    await copy.delete();
    return findings;
  });

  await assume(gm, async () => {
    const data = { _id: "0child0of0ours00", name: "Nim", type: "character" };
    const make = () => Actor.implementation.create(structuredClone(data), { keepId: true });
    await (await make()).delete();
    const child = await make();
    const tie = new foundry.data.fields.StringField({ required: true, nullable: true, blank: false, initial: null });
    const ties = [undefined, child.uuid, null].map((value) => tie.clean(value));
    const player = game.users.getName("Player 1");
    const before = player.character?.id ?? null;
    await child.update({ ownership: { ...child.ownership, [player.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
    await player.update({ character: child.id });
    const findings = {
      "an id is kept, although an actor that had it was deleted": [child.id, data._id],
      "a text that may be null starts as null, takes a UUID, and can be null again": [ties, [null, child.uuid, null]],
      "a GM can make a player its owner": [child.testUserPermission(player, "OWNER"), true],
      "a GM can set a player's character by its id": [player.character === child, true],
    };
    await player.update({ character: before });
    return findings;
  });
});

import { test } from "../support/fixtures.ts";
import { assume } from "./assume.ts";

test("an actor with an id of ours, and handing it to a player", async ({ table }) => {
  await assume(await table.join("Gamemaster"), async () => {
    const data = { _id: "0child0of0ours00", name: "Nim", type: "character" };
    const make = () => Actor.implementation.create(structuredClone(data), { keepId: true });
    await (await make()).delete();
    const child = await make();
    const player = game.users.getName("Player 1");
    const before = player.character?.id ?? null;
    await child.update({ ownership: { ...child.ownership, [player.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
    await player.update({ character: child.id });
    const findings = {
      "an id is kept, although an actor that had it was deleted": [child.id, data._id],
      "a GM can make a player its owner": [child.testUserPermission(player, "OWNER"), true],
      "a GM can set a player's character by its id": [player.character === child, true],
    };
    await player.update({ character: before });
    return findings;
  });
});

import { expect, test } from "./support/fixtures.ts";
import { seedDice } from "./support/dice.ts";
import { createCharacter } from "./support/world.ts";

test("a GM who reloads after a meeting gets the chat back, with what was met", async ({ table }) => {
  const gm = await table.join();
  const members = [await createCharacter(gm, "Aila"), await createCharacter(gm, "Orok")];
  const tribe = await createCharacter(gm, "Clan", { type: "tribe", system: { members, land: "valley" } });
  await seedDice(gm, 1);
  await gm.evaluate(async (uuid) => {
    let card = await game.system.api.journey(fromUuidSync(uuid), { km: 400, dialog: false });
    while (!card.system.summary.stops.some(({ why }) => why === "meeting")) {
      await card.spendTime();
      card = game.messages.contents.at(-1);
    }
  }, tribe);
  const meeting = gm.locator("#chat .umbral-meeting");
  const met = await meeting.innerText();

  await table.reload(gm);
  await expect(meeting).toHaveText(met, { useInnerText: true });
});

// Stands in for Dice So Nice: it throws a new message's rolls, and those added to one later.
import type { Page } from "@playwright/test";

/** Thrown dice stay in the air until `land` is called. */
export async function mockDiceSoNice(page: Page) {
  await page.evaluate(() => {
    const mock = (globalThis.diceMock = { shown: [], waiting: [] });
    const counted = new Map();
    const show = (roll) => mock.shown.push(roll.dice.flatMap(({ results }) => results.map(({ result }) => result)));
    const animate = (message) => {
      const fresh = message.rolls.slice(counted.get(message.id) ?? 0);
      counted.set(message.id, message.rolls.length);
      if (!fresh.length) return;
      const interception = { willTrigger3DRoll: true };
      Hooks.callAll("diceSoNiceMessagePreProcess", message.id, interception);
      const decided = interception.willTrigger3DRoll;
      Hooks.callAll("diceSoNiceMessageProcessed", message.id, interception);
      // Release 6 warns of this, and an error fails the test.
      if (interception.willTrigger3DRoll !== decided)
        console.error("diceSoNiceMessageProcessed is for observing only.");
      if (!interception.willTrigger3DRoll) return;
      fresh.forEach(show);
      message._dice3danimating = true;
    };
    Hooks.on("createChatMessage", animate);
    Hooks.on("updateChatMessage", animate);
    game.dice3d = {
      showForRoll: async (roll) => !!show(roll),
      // As in older releases, this waits even when nothing is in the air.
      waitFor3DAnimationByMessageID: () => new Promise((resolve) => mock.waiting.push(resolve)),
    };
  });
  return {
    /** The faces of each roll that was thrown since the last call. */
    thrown: () => page.evaluate(() => diceMock.shown.splice(0)),
    awaited: () => page.waitForFunction(() => diceMock.waiting.length > 0),
    land: () =>
      page.evaluate(() => {
        for (const message of game.messages) delete message._dice3danimating;
        for (const resolve of diceMock.waiting.splice(0)) resolve(true);
      }),
  };
}

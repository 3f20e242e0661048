import { type Checks, ensure, ensureBecomes, ensureSame, ensureTranslated } from "../check.ts";
import { posted, QUIETLY } from "../scratch.ts";
import { drawn } from "./cards.ts";

export const requests: Checks = {
  async "one card collects the rolls of everyone who was asked"(scratch) {
    const [first, second] = [await scratch.being(), await scratch.being()];
    const card = await posted(first.perform("request", { ...QUIETLY, targets: [first, second], skill: "notice" }));
    const count = async (selector: string): Promise<number> => (await drawn(card)).querySelectorAll(selector).length;
    ensureSame("buttons to roll with", await count("[data-action=answer]"), 2);
    for (const [index, being] of [first, second].entries()) {
      ensure(await card.answer(being, { dialog: false }), "a roll was refused");
      await ensureBecomes("rolls", () => card.rolls.length, index + 1);
    }
    ensureSame("outcomes", await count(".umbral-outcome"), 2);
    ensureSame("buttons left to roll with", await count("[data-action=answer]"), 0);
    ensureTranslated(await drawn(card));
  },
};

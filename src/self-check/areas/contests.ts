import { type Checks, ensure, ensureBecomes, ensureSame, ensureTranslated } from "../check.ts";
import { posted, QUIETLY } from "../scratch.ts";
import { drawn } from "./cards.ts";

export const contests: Checks = {
  async "an opposed check waits for the other side, and then holds both rolls"(scratch) {
    const [being, target] = [await scratch.being(), await scratch.being("creature")];
    const card = await posted(being.rollOpposed({ ...QUIETLY, target, skill: "brawl" }));
    const count = async (selector: string): Promise<number> => (await drawn(card)).querySelectorAll(selector).length;
    ensureSame("outcomes before the answer", await count(".umbral-outcome"), 0);
    ensureSame("buttons to answer with", await count("[data-action=answer]"), 1);
    ensure(await card.answer(target, { dialog: false }), "the answer was refused");
    await ensureBecomes("rolls", () => card.rolls.length, 2);
    ensureSame("totals", await count(".umbral-total"), 2);
    ensureSame("buttons left to answer with", await count("[data-action=answer]"), 0);
    ensure(await count(".umbral-outcome"), "the card shows no outcome");
    ensureTranslated(await drawn(card));
  },
};

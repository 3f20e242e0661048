import { type Checks, ensureBecomes } from "../check.ts";
import { posted, QUIETLY } from "../scratch.ts";
import { drawn } from "./cards.ts";

export const powers: Checks = {
  async "a power costs Magic when its hotbar command is run"(scratch) {
    const being = await scratch.being();
    const { uuid } = await scratch.item(being, { type: "power", system: { cost: 2 } });
    const card = await posted(game.system.api.useItem(uuid, QUIETLY));
    // The world may be set to wait for Apply.
    if ((await drawn(card)).querySelector("[data-action=apply]")) await card.applyChanges();
    await ensureBecomes("Magic", () => being.system.magic.value, being.system.magic.max - 2);
  },
};

import { type Checks, ensureBecomes, ensureSame } from "../check.ts";
import { posted, QUIETLY } from "../scratch.ts";

export const combat: Checks = {
  /** The round is set directly, because `nextRound` would move the world's clock. */
  async "turns and rounds post their cards"(scratch) {
    const being = await scratch.being();
    await posted(being.addCondition("poisoned", QUIETLY));
    const fight = await scratch.combat(being);
    const deeds = (): string =>
      scratch
        .cards()
        .slice(1)
        .map((card) => foundry.utils.getProperty(card, "system.deed"))
        .join(" ");
    await fight.update({ round: 1, turn: 0 });
    await ensureBecomes("cards in round 1", deeds, "startTurn");
    await fight.update({ round: 2 });
    await ensureBecomes("cards in round 2", deeds, "startTurn endTurn endRound startTurn");
    ensureSame("the fighter", fight.combatant?.actor?.uuid, being.uuid);
  },
};

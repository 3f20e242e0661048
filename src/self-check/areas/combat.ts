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

  /** A step inside a round leaves the world's clock alone. */
  async "a beaten creature's turn is skipped"(scratch) {
    const [hunter, beast] = [await scratch.being(), await scratch.being("creature")];
    const fight = await scratch.combat(hunter);
    await fight.combatants.contents[0]?.update({ initiative: 3 });
    await fight.createEmbeddedDocuments("Combatant", [
      { actorId: beast.id, initiative: 2, hidden: true },
      { actorId: hunter.id, initiative: 1, hidden: true },
    ]);
    await posted(beast.applyDamage(beast.system.stamina.value, QUIETLY));
    await fight.update({ round: 1, turn: 0 });
    await fight.nextTurn();
    ensureSame("the turn", fight.turn, 2);
  },
};

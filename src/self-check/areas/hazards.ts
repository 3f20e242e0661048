import type { Being } from "../../documents/actor.ts";
import type { CardMessage } from "../../documents/chat-message.ts";
import { type Checks, ensure, ensureBecomes, ensureSame, ensureTranslated } from "../check.ts";
import { posted, QUIETLY } from "../scratch.ts";
import { drawn } from "./cards.ts";
import { ensureStatus } from "./conditions.ts";

async function suffer(victim: Being, hazard: string, options: object): Promise<CardMessage> {
  const card = await posted(victim.sufferHazard(hazard, { ...QUIETLY, ...options }));
  ensure(await card.applyChanges(), "Apply was refused");
  ensureTranslated(await drawn(card));
  return card;
}

export const hazards: Checks = {
  async "a fall shows its dice, hurts and knocks down, and Undo takes it back"(scratch) {
    const being = await scratch.being();
    const full = being.system.stamina.value;
    const card = await suffer(being, "fall", { meters: 6 });
    const [roll] = card.rolls;
    ensureSame("the roll's class", roll?.constructor.name, "HazardRoll");
    ensure((await drawn(card)).textContent?.includes("2d4"), "the card does not show 2d4");
    await ensureBecomes("Stamina", () => being.system.stamina.value, full - (roll?.total ?? NaN));
    await ensureStatus(being, "prone", true);
    ensure(await card.undoChanges(), "Undo was refused");
    await ensureBecomes("Stamina after Undo", () => being.system.stamina.value, full);
    await ensureStatus(being, "prone", false);
  },

  async "a fire harms the place that it touches, and goes on"(scratch) {
    const being = await scratch.being();
    const card = await suffer(being, "fire", { size: 1, locations: ["chest"] });
    await ensureBecomes("harm to the chest", () => being.system.harm.chest, card.rolls[0]?.total);
    await ensureStatus(being, "exposed", true);
  },

  async "asphyxia goes on until it is undone"(scratch) {
    const being = await scratch.being();
    const card = await suffer(being, "asphyxia", { substance: "smoke" });
    await ensureStatus(being, "suffocating", true);
    ensure(await card.undoChanges(), "Undo was refused");
    await ensureStatus(being, "suffocating", false);
  },
};

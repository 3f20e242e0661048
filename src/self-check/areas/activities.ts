/** No card's time is spent here: the clock is the world's. */
import type { Being } from "../../documents/actor.ts";
import type { CardMessage } from "../../documents/chat-message.ts";
import { type Checks, ensure, ensureBecomes, ensureTranslated } from "../check.ts";
import { succeeding } from "../luck.ts";
import { posted, QUIETLY } from "../scratch.ts";
import { drawn } from "./cards.ts";
import { ensureStatus } from "./conditions.ts";

export function litFire(being: Being): Promise<CardMessage> {
  return succeeding((favoured) => being.perform("fire", { ...favoured, targets: [being] }));
}

export const activities: Checks = {
  async "a fire warms, is named in a cold check, and can be undone"(scratch) {
    const being = await scratch.being();
    const card = await litFire(being);
    ensure((await drawn(card)).querySelector("[data-action=spendTime]"), "the card does not offer to spend its time");
    ensureTranslated(await drawn(card));
    ensure(await card.applyChanges(), "Apply was refused");
    await ensureStatus(being, "warmed", true);
    const cold = await drawn(await posted(being.perform("check", { ...QUIETLY, skill: "cold" })));
    const modifiers = cold.querySelector(".umbral-chips")?.textContent ?? "";
    ensure(modifiers.includes(game.i18n.localize("UMBRAL.Status.warmed")), "the cold check does not name the fire");
    ensure(await card.undoChanges(), "Undo was refused");
    await ensureStatus(being, "warmed", false);
  },

  async "a healing spends a poultice, and counts as the patient's treatment"(scratch) {
    const [healer, patient] = [await scratch.being(), await scratch.being()];
    const dose = await scratch.item(healer, { type: "gear", system: { use: "poultice", quantity: 2 } });
    const doses = (): unknown => foundry.utils.getProperty(dose, "system.quantity");
    await patient.update({ system: { stamina: { value: patient.system.stamina.max - 1 } } });
    const card = await posted(healer.perform("healing", { ...QUIETLY, target: patient, poultice: true }));
    ensure(await card.applyChanges(), "Apply was refused");
    await ensureBecomes("poultices", doses, 1);
    await ensureBecomes("treatments", () => patient.system.tallies.treated, 1);
  },
};

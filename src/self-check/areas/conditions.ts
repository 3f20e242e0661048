import type { Being } from "../../documents/actor.ts";
import { HUD_STATUSES } from "../../rules/statuses/table.ts";
import { type Checks, ensure, ensureBecomes, ensureSame } from "../check.ts";
import { posted, QUIETLY } from "../scratch.ts";
import { drawn } from "./cards.ts";
import { loads } from "./packs.ts";
import { withSheet } from "./sheets.ts";

export function ensureStatus(being: Being, status: string, present: boolean): Promise<void> {
  return ensureBecomes(status, () => being.statuses.has(status), present);
}

export const conditions: Checks = {
  async "every condition is on the token HUD, with its icon"() {
    for (const status of HUD_STATUSES) {
      const img = CONFIG.statusEffects.find(({ id }) => id === status)?.img;
      ensure(img, `${status} is not among the status effects`);
      ensure(await loads(img), `${img} does not load`);
    }
  },

  async "a condition brings those that it includes, and takes them away"(scratch) {
    const being = await scratch.being();
    for (const active of [true, false]) {
      await being.toggleStatusEffect("drugged", { active });
      for (const status of ["drugged", "confused", "disoriented"]) await ensureStatus(being, status, active);
    }
  },

  async "a condition is named on the sheet and on a roll, and Undo ends it"(scratch) {
    const being = await scratch.being();
    const card = await posted(being.addCondition("drunk", QUIETLY));
    await ensureStatus(being, "drunk", true);
    await withSheet(being, (sheet) =>
      ensureBecomes("the sheet lists it", () => !!sheet.querySelector(".umbral-status[data-status=drunk]"), true),
    );
    const check = await drawn(await posted(being.rollCheck({ ...QUIETLY, skill: "notice" })));
    const named = check
      .querySelector(".umbral-chips")
      ?.textContent?.includes(game.i18n.localize("UMBRAL.Status.drunk"));
    ensure(named, "the roll does not name it");
    ensure(await card.undoChanges(), "Undo was refused");
    await ensureStatus(being, "drunk", false);
  },

  async "tiredness follows Effort"(scratch) {
    const being = await scratch.being();
    for (const tired of [true, false]) {
      await being.update({ system: { effort: { value: tired ? 1 : being.system.effort.max } } });
      await ensureBecomes("the stored effects", () => being.effects.size, Number(tired));
      await ensureStatus(being, "tired", tired);
    }
  },

  async "an antidote ends a poisoning and spends a dose"(scratch) {
    const being = await scratch.being();
    const antidote = await scratch.item(being, { type: "gear", system: { use: "antidote", quantity: 2 } });
    await posted(being.addCondition("poisoned", QUIETLY));
    await ensureStatus(being, "poisoned", true);
    // The world may be set to wait for Apply.
    const card = await posted(antidote.use(QUIETLY));
    if ((await drawn(card)).querySelector("[data-action=apply]")) await card.applyChanges();
    await ensureStatus(being, "poisoned", false);
    ensureSame("doses", foundry.utils.getProperty(antidote, "system.quantity"), 1);
  },
};

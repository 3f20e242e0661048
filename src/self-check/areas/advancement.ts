import { type Checks, ensure, ensureSame, ensureTranslated } from "../check.ts";
import { posted, QUIETLY } from "../scratch.ts";
import { drawn } from "./cards.ts";
import { withSheet } from "./sheets.ts";

export const advancement: Checks = {
  async "an award is listed on the sheet, and can be undone"(scratch) {
    const being = await scratch.being();
    const card = await posted(being.perform("award", { ...QUIETLY, targets: [being], prestige: 5, reason: "Bravery" }));
    await withSheet(being, (sheet) =>
      ensure(sheet.querySelector(".umbral-honours")?.textContent?.includes("Bravery"), "the reason is not shown"),
    );
    ensure(await card.undoChanges(), "Undo was refused");
    ensureSame("prestige", being.system.prestige, 0);
  },

  async "practice uses up its season"(scratch) {
    const being = await scratch.being("character", { tallies: { practices: 1 } });
    ensureTranslated(await drawn(await posted(being.perform("practise", QUIETLY))));
    ensureSame("seasons left", being.system.tallies.practices, 0);
  },
};

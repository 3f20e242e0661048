/** In a world that has switched families off, the checks of marriage and birth have nothing to try. */
import { beingAt } from "../../platform/actors.ts";
import { isOn } from "../../platform/settings.ts";
import { SWADDLING } from "../../rules/activities/child.ts";
import { MARRIAGE_PRESTIGE } from "../../rules/activities/family.ts";
import { type Checks, ensure, ensureSame, ensureBecomes, ensureAll, ensureTranslated } from "../check.ts";
import { posted, QUIETLY } from "../scratch.ts";
import { succeeding } from "./activities.ts";
import { drawn } from "./cards.ts";
import { withSheet } from "./sheets.ts";

export const family: Checks = {
  async "a marriage is stored on both, and ends when one is deleted"(scratch) {
    if (!isOn("family")) return;
    const [suitor, courted] = [
      await scratch.being("character", { prestige: MARRIAGE_PRESTIGE }),
      await scratch.being(),
    ];
    const card = await succeeding(suitor, "courtship", { target: courted, marriage: true });
    ensure(await card.applyChanges(), "Apply was refused");
    ensureSame("spouses", [suitor.system.family.spouse, courted.system.family.spouse], [courted.uuid, suitor.uuid]);
    await courted.delete();
    await ensureBecomes("the spouse who is left", () => suitor.system.family.spouse, null);
  },

  async "a birth makes a child in the tree and the chronicle, and Undo takes it back"(scratch) {
    if (!isOn("family")) return;
    const mother = await scratch.being("character", { sex: "female", stamina: { value: 99, max: 99 } });
    const band = await scratch.tribe([mother]);
    const card = await posted(mother.perform("childbirth", { ...QUIETLY, force: true }));
    const [uuid = ""] = card.system.entries.flatMap(({ changes }) =>
      changes.flatMap((one) => (one.kind === "bear" ? one.child.uuid : [])),
    );
    scratch.expect(uuid);
    ensure(await card.applyChanges(), "Apply was refused");
    ensureAll({
      "its mother": [beingAt(uuid)?.system.family.mother, mother.uuid],
      "its clothes": [beingAt(uuid)?.items.size, SWADDLING.length],
    });
    await withSheet(band, (sheet) => {
      ensure(sheet.querySelector(`.umbral-tree li li [data-relative="${uuid}"]`), "the child is not under its mother");
      ensure(sheet.querySelector("[data-milestone=birth]"), "the chronicle has no birth");
    });
    ensure(await card.undoChanges(), "Undo was refused");
    ensureAll({ "the child is left": [!!beingAt(uuid), false], milestones: [band.system.milestones.length, 0] });
  },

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

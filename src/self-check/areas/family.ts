import { beingAt } from "../../platform/actors.ts";
import { SWADDLING } from "../../rules/activities/child.ts";
import { MARRIAGE_PRESTIGE } from "../../rules/activities/family.ts";
import { type Checks, ensure, ensureSame, ensureBecomes, ensureAll } from "../check.ts";
import { succeeding } from "../luck.ts";
import { posted, QUIETLY } from "../scratch.ts";
import { withSheet } from "./sheets.ts";

export const family: Checks = {
  async "a marriage is stored on both, and ends when one is deleted"(scratch) {
    const [suitor, courted] = [
      await scratch.being("character", { prestige: MARRIAGE_PRESTIGE }),
      await scratch.being(),
    ];
    const card = await succeeding((favoured) =>
      suitor.perform("courtship", { ...favoured, target: courted, marriage: true }),
    );
    ensure(await card.applyChanges(), "Apply was refused");
    ensureSame("spouses", [suitor.system.family.spouse, courted.system.family.spouse], [courted.uuid, suitor.uuid]);
    await courted.delete();
    await ensureBecomes("the spouse who is left", () => suitor.system.family.spouse, null);
  },

  async "a birth makes a child in the tree and the chronicle, and Undo takes it back"(scratch) {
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
};

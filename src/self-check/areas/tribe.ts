/** Nothing here passes time: the clock is the world's, and moving it would reach every real character. */
import { t } from "../../platform/i18n.ts";
import { type Checks, ensure, ensureBecomes } from "../check.ts";
import { click, enter, withSheet } from "./sheets.ts";

export const tribe: Checks = {
  async "the sheet shows the date, and follows a member's pools"(scratch) {
    const member = await scratch.being();
    await withSheet(await scratch.tribe([member]), async (sheet) => {
      ensure(/\d/.test(sheet.querySelector(".umbral-date")?.textContent ?? ""), "the sheet shows no date");
      const shown = (): unknown => sheet.querySelector("[data-member] [data-meter=stamina] b")?.textContent;
      await member.update({ system: { stamina: { value: 20 } } });
      await ensureBecomes(
        "the member's Stamina",
        shown,
        t("UMBRAL.Sheet.Left", { value: 20, max: member.system.stamina.max }),
      );
    });
  },

  async "a member can be marked as going without, and dismissed"(scratch) {
    const member = await scratch.being();
    const band = await scratch.tribe([member]);
    await withSheet(band, async (sheet) => {
      click(sheet, "[data-action=toggleNeed][data-need=water]");
      await ensureBecomes("going without water", () => member.system.without.water, true);
      const open = new Set(foundry.applications.instances.values());
      click(sheet, "[data-action=removeMember]");
      const agree = (): HTMLElement | null | undefined =>
        [...foundry.applications.instances.values()]
          .find((application) => !open.has(application))
          ?.element?.querySelector("[type=submit]");
      await ensureBecomes("a question is asked", () => !!agree(), true);
      agree()?.click();
      await ensureBecomes("members", () => band.system.members.length, 0);
    });
  },

  async "typed stores are saved"(scratch) {
    const band = await scratch.tribe();
    await withSheet(band, async (sheet) => {
      enter(sheet, "[name='system.stores.food']", "12");
      await ensureBecomes("Food", () => band.system.stores.food, 12);
    });
  },
};

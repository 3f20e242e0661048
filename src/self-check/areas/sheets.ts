import { makeCharacter } from "../../dialogs/character-maker.ts";
import { sheetOf } from "../../platform/windows.ts";
import { keysOf } from "../../rules/vocabulary.ts";
import { type Checks, ensure, ensureBecomes, ensureTranslated } from "../check.ts";

type Shown = Actor.Implementation | Item.Implementation;

export async function withSheet(document: Shown, use?: (element: HTMLElement) => unknown): Promise<void> {
  const sheet = sheetOf(document);
  ensure(sheet, `a ${document.type} has no sheet`);
  try {
    await sheet.render({ force: true });
    ensure(sheet.element?.querySelector(".umbral-header"), `a ${document.type} does not open this system's sheet`);
    ensure(getComputedStyle(sheet.element).getPropertyValue("--u-ink"), "the system's styles are not loaded");
    ensureTranslated(sheet.element);
    await use?.(sheet.element);
  } finally {
    await sheet.close({ animate: false });
  }
}

export function click(scope: HTMLElement, selector: string): void {
  const button = scope.querySelector<HTMLElement>(selector);
  ensure(button, `there is no ${selector}`);
  button.click();
}

export function enter(sheet: HTMLElement, selector: string, text: string): void {
  const input = sheet.querySelector<HTMLInputElement>(selector);
  ensure(input, `the sheet has no ${selector}`);
  input.value = text;
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

export const sheets: Checks = {
  async "a character and a creature open"(scratch) {
    for (const type of ["character", "creature"] as const) await withSheet(await scratch.being(type));
  },

  async "every type of item that can be owned opens"(scratch) {
    const owner = await scratch.being();
    // A module's own types have a dot in their names.
    const types = keysOf<Item.SubType>(CONFIG.Item.dataModels).filter(
      (type) => !type.includes(".") && type !== "condition",
    );
    ensure(types.length, "no type of item is registered");
    for (const type of types) await withSheet(await scratch.item(owner, { type }));
    await withSheet(owner);
  },

  async "a tab opens when it is clicked"(scratch) {
    await withSheet(await scratch.being(), async (sheet) => {
      sheet.querySelector<HTMLElement>("nav [data-tab=story]")?.click();
      await ensureBecomes("the open tab", () => sheet.querySelector<HTMLElement>(".tab.active")?.dataset.tab, "story");
    });
  },

  async "the character maker opens"(scratch) {
    // The GM may have one open already, which must stay.
    const { instances } = foundry.applications;
    const others = new Set(instances.values());
    const making = makeCharacter(await scratch.being());
    const maker = (): foundry.applications.api.ApplicationV2.Any | undefined =>
      [...instances.values()].find((one) => !others.has(one) && one.element?.matches(".umbral-maker"));
    try {
      await ensureBecomes("its fields", () => !!maker()?.element.querySelector("input"), true);
      const element = maker()?.element;
      ensure(element, "it has closed");
      ensureTranslated(element);
    } finally {
      await maker()?.close({ animate: false });
    }
    await making;
  },

  async "a typed pool is saved"(scratch) {
    const being = await scratch.being();
    await withSheet(being, async (sheet) => {
      enter(sheet, "[data-pool=effort]", "-3");
      await ensureBecomes("Effort", () => being.system.effort.value, being.system.effort.max - 3);
    });
  },

  async "a typed formula is tidied and saved"(scratch) {
    const weapon = await scratch.item(await scratch.being(), { type: "weapon" });
    await withSheet(weapon, async (sheet) => {
      enter(sheet, "[name='system.damage']", " D8 + 2 ");
      await ensureBecomes("Damage", () => foundry.utils.getProperty(weapon, "system.damage"), "1d8+2");
    });
  },
};

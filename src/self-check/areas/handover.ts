import { type Checks, ensureBecomes } from "../check.ts";
import { withSheet } from "./sheets.ts";

function dropOn(sheet: HTMLElement, item: Item.Implementation): void {
  const dataTransfer = new DataTransfer();
  dataTransfer.setData("text/plain", JSON.stringify(item.toDragData()));
  const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
  sheet.querySelector(".umbral-header")?.dispatchEvent(drop);
}

export const handover: Checks = {
  async "an item dropped on the tribe leaves its owner, and joins its like"(scratch) {
    const [giver, band] = [await scratch.being(), await scratch.tribe()];
    const item = await scratch.item(giver, { type: "gear" });
    await scratch.item(band, { type: "gear", system: { quantity: 2 } });
    await withSheet(band, async (sheet) => {
      dropOn(sheet, item);
      await ensureBecomes("the giver's items", () => giver.items.size, 0);
    });
    const stacks = (): string => band.items.map((stack) => foundry.utils.getProperty(stack, "system.quantity")).join();
    await ensureBecomes("the tribe's stacks", stacks, "3");
  },
};

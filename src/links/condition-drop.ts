/** A condition item that is dropped on a sheet or a token gives its condition, as a dragged link to it would. */
import { explaining } from "../platform/i18n.ts";
import { DRAGGED_DEED, onCanvasDrop, onSheetDrop } from "./dragging.ts";

interface Dropped {
  type?: string;
  uuid?: string;
}

/** Core must be told at once that a drop is ours. For an item in a compendium, its index knows the type. */
function taking(data: Dropped, give: (deed: object) => unknown): false | undefined {
  const { type, uuid = "" } = data;
  const entry = type === "Item" && fromUuidSync(uuid, { strict: false });
  if (!entry || !("type" in entry) || entry.type !== "condition") return undefined;
  void explaining(async () => {
    const status = await (await import("./condition-import.ts")).statusOfItemAt(uuid);
    if (status) give({ ...data, type: DRAGGED_DEED, deed: "afflict", input: { status } });
  });
  return false;
}

export function onConditionSheetDrop(actor: Actor.Implementation, sheet: unknown, data: Dropped): false | undefined {
  return taking(data, (deed) => onSheetDrop(actor, sheet, deed));
}

export function onConditionCanvasDrop(canvas: unknown, data: Dropped): false | undefined {
  return taking(data, (deed) => onCanvasDrop(canvas, deed));
}

/** The items that a job has to create on an actor, and to delete from it. */
import { wearOf } from "../rules/changes/patch.ts";
import type { Book } from "../rules/ledger/book.ts";
import { copyOf } from "../rules/state.ts";
import type { ActorWrite } from "./writes.ts";

export function parcelWrites({ draft, parcels }: Book): Pick<ActorWrite, "newItems" | "goneItems"> {
  const writes: ReturnType<typeof parcelWrites> = { newItems: [], goneItems: [] };
  for (const item of draft.items) {
    const [parcel, wear] = [parcels.get(item.id), wearOf(item)];
    const source = parcel ? copyOf(parcel.source) : item.source && (JSON.parse(item.source) as object);
    if (!wear.quantity && (item.absent || parcel?.present === false)) writes.goneItems.push(item.id);
    else if (source) writes.newItems.push({ ...foundry.utils.mergeObject(source, { system: wear }), _id: item.id });
  }
  return writes;
}

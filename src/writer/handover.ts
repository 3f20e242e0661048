/** Passing an item from one actor to another. Each step leaves a mark, so that a repeat neither doubles nor loses it. */
import { SYSTEM_ID } from "../platform/system.ts";
import { type Field, readField } from "../rules/fields.ts";
import { refuse } from "../rules/label.ts";
import { defineJob } from "./queue.ts";

const MARK = `flags.${SYSTEM_ID}.handover`;

export function quantityOf(item: Item.Implementation): number | undefined {
  return "quantity" in item.system ? item.system.quantity : undefined;
}

export function quantityField(most: number): Field {
  return { name: "quantity", type: "number", min: Math.min(1, most), max: most, initial: most };
}

function isMarked(item: Item.Implementation, id: string): boolean {
  return foundry.utils.getProperty(item, MARK) === id;
}

function restack(item: Item.Implementation, change: number, id: string): Promise<unknown> {
  return item.update({ "system.quantity": (quantityOf(item) ?? 0) + change, [MARK]: id } as Item.UpdateData);
}

/** Only gear stacks: two spears can differ in ways that matter. */
function stackFor(item: Item.Implementation, receiver: Actor.Implementation): Item.Implementation | undefined {
  const likeness = ({ type, name, system }: Item.Implementation): string =>
    JSON.stringify([type, name, { ...system, quantity: 0 }]);
  return item.type === "gear" ? receiver.items.find((other) => likeness(other) === likeness(item)) : undefined;
}

export const requestHandover = defineJob<{ item: string; to: string; quantity: number; id: string }>(
  "handover",
  async (payload, user) => {
    const id = String(payload.id);
    const [item, receiver] = (await Promise.all([payload.item, payload.to].map((uuid) => fromUuid(String(uuid))))) as [
      Item.Implementation | null,
      Actor.Implementation | null,
    ];
    if (!(receiver instanceof Actor) || receiver.pack) refuse("UMBRAL.Refusal.NotTarget");
    const received = receiver.items.some((other) => isMarked(other, id));
    if (received && (!item || isMarked(item, id))) return;
    if (!(item instanceof Item) || !item.actor || item.pack || item.actor === receiver) refuse("UMBRAL.Refusal.Taken");
    for (const actor of [item.actor, receiver])
      if (!actor.testUserPermission(user, "OWNER")) refuse("UMBRAL.Refusal.NotOwner", { name: actor.name });

    const held = quantityOf(item) ?? refuse("UMBRAL.Refusal.NotCarried", { name: item.name });
    const quantity = Number(readField(quantityField(held), payload.quantity));
    if (!received) {
      const stack = stackFor(item, receiver);
      const copy = foundry.utils.mergeObject(item.toObject(), {
        "system.quantity": quantity,
        [MARK]: id,
      }) as Item.CreateData;
      const arrived = stack
        ? await restack(stack, quantity, id)
        : (await receiver.createEmbeddedDocuments("Item", [copy]))?.[0];
      if (!arrived && quantity) refuse("UMBRAL.Refusal.Failed");
    }
    await (quantity < held ? restack(item, -quantity, id) : item.delete());
  },
);

/** Passing an item from one actor to another. */
import { itemStateOf } from "../platform/gather.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { type Holder, holderAt } from "../platform/tribes.ts";
import { setItemValue, wearOf } from "../rules/changes/patch.ts";
import { type Field, readField } from "../rules/fields.ts";
import { refuse } from "../rules/label.ts";
import { type Book, enterHandover } from "../rules/ledger/book.ts";
import type { Packet } from "./channel.ts";
import { Desk } from "./desk.ts";

export function quantityOf(item: Item.Implementation): number | undefined {
  return "quantity" in item.system ? item.system.quantity : undefined;
}

export function quantityField(most: number): Field {
  return { name: "quantity", type: "number", min: Math.min(1, most), max: most, initial: most };
}

/** Only gear stacks: two spears can differ in ways that matter. */
function stackFor(item: Item.Implementation, receiver: Actor.Implementation): Item.Implementation | undefined {
  const likeness = ({ type, name, system }: Item.Implementation): string =>
    JSON.stringify([type, name, { ...system, quantity: 0 }]);
  return item.type === "gear" ? receiver.items.find((other) => likeness(other) === likeness(item)) : undefined;
}

/** The ledger has no step for an item deleted by hand, so an Undo would add the old stack to a new one with its id. */
function wasDiscarded({ steps }: Book, id: string): boolean {
  const last = steps.findLast((step) =>
    step.kind === "handover" ? step.item === id : step.patch.items.some(({ item }) => item === id),
  );
  return !!last && !(last.kind === "handover" && last.parcel);
}

async function move(
  item: Item.Implementation,
  giver: Holder,
  receiver: Holder,
  count: number,
  id: string,
): Promise<void> {
  const desk = new Desk();
  const [from, to] = [desk.open(giver), desk.open(receiver)];
  const state = itemStateOf(item);
  const source = foundry.utils.mergeObject(item.toObject(), { flags: { [SYSTEM_ID]: { handover: id } } });
  const stack = stackFor(item, receiver)?.id;
  // It keeps its id where it can, so that its macro and its cards work again when it comes back.
  const arrival =
    stack ?? (receiver.items.has(state.id) || wasDiscarded(to, state.id) ? foundry.utils.randomID() : state.id);
  if (!stack) {
    to.draft.items.push({ ...state, id: arrival });
    setItemValue(to.draft, arrival, "quantity", 0);
    setItemValue(to.draft, arrival, "thrown", 0);
    to.parcels.set(arrival, { source, present: true });
  }
  const step = { kind: "handover", id, at: desk.now, broken: !!wearOf(state).broken } as const;
  enterHandover(from, {
    ...step,
    item: state.id,
    count: -count,
    to: { actor: receiver.uuid, item: arrival },
    parcel: { state, source: item.toObject() },
  });
  enterHandover(to, { ...step, item: arrival, count, to: null, parcel: null });
  await desk.commit({ id });
}

export async function handoverJob(payload: Packet, user: User.Implementation): Promise<void> {
  const id = String(payload.id);
  const receiver = holderAt(payload.to) ?? refuse("UMBRAL.Refusal.NotTarget");
  // A request is sent again when the writer's page reloads, and may have been carried out already.
  if (receiver.system.storedLedger.stored.mark === id) return;
  const [, owner, itemId = ""] = /^(.*)\.Item\.(\w+)$/.exec(String(payload.item)) ?? [];
  const giver = holderAt(owner);
  const item = giver?.items.get(itemId);
  if (!giver || !item || giver === receiver) refuse("UMBRAL.Refusal.Taken");
  for (const actor of [giver, receiver])
    if (!actor.testUserPermission(user, "OWNER")) refuse("UMBRAL.Refusal.NotOwner", { name: actor.name });
  const held = quantityOf(item) ?? refuse("UMBRAL.Refusal.NotCarried", { name: item.name });
  await move(item, giver, receiver, Number(readField(quantityField(held), payload.quantity)), id);
}

/** Passing an item from one actor to another. */
import type { Tribe } from "../documents/actor.ts";
import { itemStateOf } from "../platform/gather.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { allTribes, type Holder, holderAt, isTribe } from "../platform/tribes.ts";
import { deedOfItem } from "../rules/catalogue/deeds.ts";
import { setItemValue, wearOf } from "../rules/changes/patch.ts";
import { type Field, readField } from "../rules/fields.ts";
import { refuse } from "../rules/label.ts";
import { type Book, enterHandover } from "../rules/ledger/book.ts";
import { owns } from "./cards/rights.ts";
import type { Packet } from "./channel.ts";
import { Desk } from "./desk.ts";
import { formerId, rememberId } from "./former-ids.ts";
import { arriving, type ItemSource, quantityOf, stackFor } from "./stacks.ts";

export function quantityField(most: number): Field {
  return { name: "quantity", type: "number", min: Math.min(1, most), max: most, initial: most };
}

/** A gift is help, so it reaches players' characters, and the giver's own tribe and its people. */
function isFriend(giver: Holder, receiver: Holder): boolean {
  if (receiver.type === "character" && receiver.hasPlayerOwner) return true;
  const isIn = (tribe: Tribe, { uuid }: Holder): boolean => tribe.uuid === uuid || tribe.system.members.includes(uuid);
  return allTribes().some((tribe) => isIn(tribe, giver) && isIn(tribe, receiver));
}

/** The giving client asks this before its dialog, and the writer asks again for the true sender. */
export function requireRightToGive(user: User.Implementation, giver: Holder, receiver: Holder): void {
  if (!owns(user, giver)) refuse("UMBRAL.Refusal.NotOwner", { name: giver.name });
  if (owns(user, receiver)) return;
  if (!isFriend(giver, receiver)) refuse("UMBRAL.Refusal.NotFriend");
  if (!game.users.activeGM) refuse("UMBRAL.Refusal.GiftNeedsGm");
}

/** The ledger has no step for an item deleted by hand, so an Undo would add the old stack to a new one with its id. */
function wasDiscarded({ steps }: Book, id: string): boolean {
  const last = steps.findLast((step) =>
    step.kind === "handover" ? step.item === id : step.patch.items.some(({ item }) => item === id),
  );
  return !!last && !(last.kind === "handover" && last.parcel);
}

/** The id that it will have, which is a stack's if it joins one. It keeps or regains its own where it can. */
function arrivalOf(item: Item.Implementation, source: ItemSource, receiver: Holder, book: Book): string {
  const own = item.id ?? "";
  const isFree = (id: string | undefined): id is string => !!id && !receiver.items.has(id) && !wasDiscarded(book, id);
  const former = [formerId(receiver, source, own)].find(isFree);
  const stack = stackFor(source, receiver, item)?.id;
  // Each weapon may have a macro of its own. Any dose serves as well as another.
  const known = item.type === "weapon" ? (former ?? stack) : (stack ?? former);
  return known ?? (isFree(own) ? own : foundry.utils.randomID());
}

async function move(
  item: Item.Implementation,
  [giver, receiver]: [Holder, Holder],
  { id, count, isGift }: { id: string; count: number; isGift: boolean },
): Promise<void> {
  const source = arriving(item, false);
  if (count === quantityOf(item) && !isTribe(giver) && deedOfItem(itemStateOf(item)))
    await rememberId(giver, source, item.id ?? "");
  // An effect could do harm, so it is for the new owner to switch on.
  if (isGift) for (const effect of source.effects) effect.disabled = true;
  foundry.utils.mergeObject(source, { flags: { [SYSTEM_ID]: { handover: id } } });

  const desk = new Desk();
  const [from, to] = [desk.open(giver), desk.open(receiver)];
  const state = itemStateOf(item);
  const arrival = arrivalOf(item, source, receiver, to);
  if (!receiver.items.has(arrival)) {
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
  requireRightToGive(user, giver, receiver);
  const held = quantityOf(item) ?? refuse("UMBRAL.Refusal.NotCarried", { name: item.name });
  const count = Number(readField(quantityField(held), payload.quantity));
  await move(item, [giver, receiver], { id, count, isGift: !owns(user, receiver) });
}

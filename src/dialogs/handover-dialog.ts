/** What comes of dropping an item on someone: it is handed over, or copied, or the user is told why not. */
import { shownNameOf } from "../platform/actors.ts";
import { itemStateOf } from "../platform/gather.ts";
import { explaining, notify, t } from "../platform/i18n.ts";
import { oneAtATime } from "../platform/one-at-a-time.ts";
import { shownItemName } from "../platform/pack-words.ts";
import { type Holder, holderAt, isTribe } from "../platform/tribes.ts";
import { label, refuse } from "../rules/label.ts";
import { quantityField, requireRightToGive } from "../writer/handover.ts";
import { requestHandover } from "../writer/later-jobs.ts";
import { arriving, itemsLike, quantityOf, stackFor, wornLike } from "../writer/stacks.ts";
import { ask } from "./fields-dialog.ts";

/** Teeth and claws cannot break and are used in a brawl. Between two creatures, any weapon that cannot break counts. */
function isNatural(item: Item.Implementation, receiver: Actor.Implementation): boolean {
  const state = itemStateOf(item);
  if (state.type !== "weapon" || state.durability) return false;
  const betweenBeasts = [item.actor, receiver].every((actor) => actor?.type === "creature");
  return state.meleeSkill === "brawl" || betweenBeasts;
}

function tellGiven(words: { name: string; quantity: number; receiver: string }, dormant = false): void {
  const several = dormant ? "UMBRAL.Item.GivenDormant" : "UMBRAL.Item.Given";
  const one = dormant ? "UMBRAL.Item.GivenOneDormant" : "UMBRAL.Item.GivenOne";
  notify("info", label(words.quantity === 1 ? one : several, words));
}

async function handOver(item: Item.Implementation, giver: Holder, receiver: Holder): Promise<void> {
  requireRightToGive(game.user, giver, receiver);
  const [name, held] = [shownItemName(item), quantityOf(item) ?? 1];
  if (!held) refuse("UMBRAL.Refusal.NoneLeft", { name });
  const answer =
    held > 1
      ? await ask({ title: t("UMBRAL.Dialog.HowMany", { name }), fields: [quantityField(held)] })
      : { quantity: held };
  if (!answer) return;
  const quantity = Number(answer.quantity);
  const dormant = !receiver.isOwner && item.effects.size > 0;
  await requestHandover({ item: item.uuid, to: receiver.uuid, quantity, id: foundry.utils.randomID() });
  tellGiven({ name, quantity, receiver: shownNameOf(receiver) }, dormant);
}

async function copy(item: Item.Implementation, receiver: Actor.Implementation, carried: boolean): Promise<void> {
  if (!receiver.isOwner) refuse("UMBRAL.Refusal.NotOwner", { name: shownNameOf(receiver) });
  const source = arriving(item, !isTribe(receiver) && !wornLike(item, receiver).length);
  const words = { name: shownItemName(item), receiver: shownNameOf(receiver) };
  if (!carried && itemsLike(source, receiver).length) refuse("UMBRAL.Refusal.HasAlready", words);
  const stack = carried && stackFor(source, receiver, item);
  const quantity = quantityOf(item) ?? 1;
  if (stack) await stack.update({ system: { quantity: (quantityOf(stack) ?? 0) + quantity } });
  else {
    const origin = item.pack ? game.items.fromCompendium(item) : {};
    const { name, type, img, system, effects, flags } = source;
    const data = { ...origin, name, type, img, system, effects, flags } as Item.CreateData;
    if (!(await receiver.createEmbeddedDocuments("Item", [data]))?.length) return;
  }
  tellGiven({ ...words, quantity });
}

/** One copy at a time, so that the second of two quick drops sees the first. */
const afterLastCopy = oneAtATime();

export function dropItem(item: Item.Implementation | null, receiver: Actor.Implementation): Promise<unknown> {
  return explaining(() => {
    if (!item) refuse("UMBRAL.Refusal.Taken");
    const name = shownItemName(item);
    if (item.actor?.uuid === receiver.uuid)
      refuse("UMBRAL.Refusal.HasAlready", { name, receiver: shownNameOf(receiver) });
    const carried = quantityOf(item) !== undefined && !isNatural(item, receiver);
    if (isTribe(receiver) && !carried) refuse("UMBRAL.Refusal.NotCarried", { name });
    const [from, to] = [holderAt(item.actor?.uuid), holderAt(receiver.uuid)];
    if (carried && from && to) return handOver(item, from, to);
    return afterLastCopy(() => copy(item, receiver, carried));
  });
}

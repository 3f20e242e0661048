import { explaining, t } from "../platform/i18n.ts";
import { quantityField, quantityOf } from "../writer/handover.ts";
import { requestHandover } from "../writer/later-jobs.ts";
import { ask } from "./fields-dialog.ts";

/** Dragging a weapon, clothing or gear between two actors gives it away. Any other drop is left to Foundry. */
export function isHandover(item: Item.Implementation, receiver: Actor.Implementation): boolean {
  return (
    !!item.actor && !item.pack && !receiver.pack && item.actor.uuid !== receiver.uuid && quantityOf(item) !== undefined
  );
}

export async function handOver(item: Item.Implementation, receiver: Actor.Implementation): Promise<void> {
  const held = quantityOf(item) ?? 1;
  const answer =
    held > 1
      ? await ask({ title: t("UMBRAL.Dialog.HowMany", { name: item.name }), fields: [quantityField(held)] })
      : { quantity: held };
  if (!answer) return;
  await explaining(() =>
    requestHandover({
      item: item.uuid,
      to: receiver.uuid,
      quantity: Number(answer.quantity),
      id: foundry.utils.randomID(),
    }),
  );
}

/**
 * Macros and cards know an item by its id, which is lost when it joins somebody's stack. So whoever gives away the last
 * of something usable remembers its id, and it has that id again when its like comes back.
 */
import { SYSTEM_ID } from "../platform/system.ts";
import { fingerprint } from "../rules/fingerprint.ts";
import { type ItemSource, likenessOf } from "./stacks.ts";

const FLAG = `flags.${SYSTEM_ID}.formerItems`;
const KEPT = 30;

/** Each is "fingerprint id", oldest first. */
function formerItems(actor: Actor.Implementation): string[] {
  const stored: unknown = foundry.utils.getProperty(actor, FLAG);
  return Array.isArray(stored)
    ? stored.filter((one) => typeof one === "string" && /^\w+ [A-Za-z\d]{16}$/.test(one))
    : [];
}

/** The slug comes first, because it is the same whichever language the writer reads. */
function printOf(source: ItemSource): string {
  return fingerprint(("slug" in source.system && String(source.system.slug)) || likenessOf(source));
}

export async function rememberId(giver: Actor.Implementation, source: ItemSource, id: string): Promise<void> {
  const others = formerItems(giver).filter((one) => !one.endsWith(id));
  await giver.update({ [FLAG]: [...others, `${printOf(source)} ${id}`].slice(-KEPT) } as Actor.UpdateData);
}

/** `id` is the one that it has now, which it keeps if that is one of those remembered. */
export function formerId(receiver: Actor.Implementation, source: ItemSource, id: string): string | undefined {
  const free = formerItems(receiver)
    .map((one) => one.split(" "))
    .filter(([, former = ""]) => !receiver.items.has(former));
  return (free.find(([, former]) => former === id) ?? free.findLast(([print]) => print === printOf(source)))?.[1];
}

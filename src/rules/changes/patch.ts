/** The actual difference between two states, which is what gets written and what a receipt remembers. */
import type { ItemState } from "../items.ts";
import { copyOf, type Subject } from "../state.ts";
import { causesOf } from "../statuses/active.ts";
import { setCauses } from "../statuses/causes.ts";
import type { Cause } from "../statuses/row.ts";
import { isStatus, type StatusId } from "../statuses/table.ts";
import { keysOf } from "../vocabulary.ts";

export type Value = string | number | boolean | null | string[];
type Tree = Record<string, unknown>;

export interface ValueDelta {
  path: string;
  from: Value;
  to: Value;
}

export interface Patch {
  fields: ValueDelta[];
  causes: { status: StatusId; from: Cause | null; to: Cause | null }[];
  items: (ValueDelta & { item: string })[];
}

function isTree(value: unknown): value is Tree {
  return !!value && typeof value === "object";
}

/** JSON equality that ignores the order of keys. */
export function isSame(a: unknown, b: unknown): boolean {
  return a === b || (isTree(a) && isTree(b) && Object.keys({ ...a, ...b }).every((key) => isSame(a[key], b[key])));
}

/** A list counts as one value. A key that `before` lacks is passed over. */
export function deltas(before: unknown, after: unknown, path = "", found: ValueDelta[] = []): ValueDelta[] {
  if (before === after || before === undefined) return found;
  if (isTree(before) && isTree(after) && !Array.isArray(after))
    for (const key in after) deltas(before[key], after[key], path ? `${path}.${key}` : key, found);
  else if (!isSame(before, after)) found.push({ path, from: before as Value, to: after as Value });
  return found;
}

export function causeDeltas(before: Subject["causes"], after: Subject["causes"]): Patch["causes"] {
  return keysOf({ ...before, ...after }).flatMap((status) => {
    const [old, fresh] = [before[status] ?? [], after[status] ?? []];
    return [...new Set([...old, ...fresh].map(({ id }) => id))]
      .map((id) => ({
        status,
        from: old.find((cause) => cause.id === id) ?? null,
        to: fresh.find((cause) => cause.id === id) ?? null,
      }))
      .filter(({ from, to }) => !isSame(from, to));
  });
}

/** All that a card can change about an item. */
export function wearOf(item: ItemState): { quantity?: number; broken?: boolean; thrown?: number } {
  return {
    ...("quantity" in item && { quantity: item.quantity }),
    ...("broken" in item && { broken: item.broken }),
    ...("thrown" in item && { thrown: item.thrown }),
  };
}

export function diff(before: Subject, after: Subject): Patch {
  const items = after.items.flatMap((item, index) => {
    if (before.items[index] === item) return [];
    const old = before.items.find(({ id }) => id === item.id);
    const was = old ? { ...wearOf(old), absent: !!old.absent } : { quantity: 0, absent: true };
    return deltas(was, { ...wearOf(item), absent: !!item.absent }).map((delta) => ({ ...delta, item: item.id }));
  });
  return { fields: deltas(before.stats, after.stats), causes: copyOf(causeDeltas(before.causes, after.causes)), items };
}

export function isBlank({ fields, causes, items }: Patch): boolean {
  return !fields.length && !causes.length && !items.length;
}

export function valueAt(root: unknown, path: string): unknown {
  return path
    .split(".")
    .reduce((node, key) => (isTree(node) && Object.hasOwn(node, key) ? node[key] : undefined), root);
}

/** An actor's owner can edit its ledger, so a path that leads nowhere, or to another kind of value, sets nothing. */
export function setValue(root: object, path: string, value: Value): void {
  const cut = path.lastIndexOf(".");
  const parent = cut < 0 ? root : valueAt(root, path.slice(0, cut));
  const current = valueAt(root, path);
  // Null stands for a number that nobody counts, or for the UUID of nobody.
  const blank = path.startsWith("family.") ? "" : 0;
  const kindOf = (one: unknown): string => (Array.isArray(one) ? "list" : typeof (one === null ? blank : one));
  if (isTree(parent) && kindOf(current) === kindOf(value)) parent[path.slice(cut + 1)] = value;
}

export function setItemValue(draft: Subject, id: string, path: string, value: Value): void {
  draft.items = draft.items.map((item) => {
    if (item.id !== id) return item;
    const edited = { ...item, ...(path === "absent" && { absent: false }) };
    setValue(edited, path, value);
    return edited;
  });
}

/** Puts `cause` in the place of the one with this id, or takes that one away. */
export function replaceCause(draft: Subject, status: StatusId, id: string, cause: Cause | null): void {
  // Its module has been switched off since.
  if (!isStatus(status)) return;
  const causes = causesOf(draft, status);
  const index = causes.findIndex((one) => one.id === id);
  const put = cause ? [{ ...cause }] : [];
  setCauses(
    draft,
    status,
    index < 0 ? [...causes, ...put].sort((a, b) => a.since - b.since) : causes.toSpliced(index, 1, ...put),
  );
}

/** Takes a state from just after a patch to just before it. */
export function unpatch(draft: Subject, { fields, causes, items }: Patch): void {
  for (const { path, from } of fields) setValue(draft.stats, path, from);
  for (const { status, from, to } of causes) replaceCause(draft, status, (to ?? from)?.id ?? "", from);
  for (const { item, path, from } of items) setItemValue(draft, item, path, from);
}

/**
 * How a ledger is stored on its actor. Each step is a JSON text in a slot of its own, so that an update sends only the
 * new one, Foundry never merges two, and no key has to be deleted: an emptied slot is used again.
 */
import type { Sighting } from "../rules/ledger/edits.ts";
import type { OldReceipt } from "../rules/ledger/format-1.ts";
import { isReceipt, type LedgerStep, type Receipt } from "../rules/ledger/steps.ts";
import { recordOf } from "../rules/vocabulary.ts";
import { causeSchema } from "./changes.ts";
import { type DataOf, decimal, group, keyed, list, plainObject, SIGNED, text, whole } from "./fields.ts";
import { id, number, parse, parseEach, record, fromJson } from "./parse.ts";
import { contextSchema, oldReceiptSchema, stepSchema } from "./steps.ts";

export function ledger() {
  return group({
    steps: plainObject(),
    /** The actor as the writer last left it, in several texts so that only the changed ones are sent. */
    seen: plainObject(),
    /** Changes with the last write of any job that takes several, which tells that the job was finished. */
    mark: text(),
    /** For an imported actor: how many seconds its conditions' dates are behind this world's. */
    behind: decimal(0, SIGNED),
    /** Cards this old have lost their receipts, so nobody can tell whether they were applied. */
    closedAt: whole(0),
    /** From format 1. */
    receipts: list(plainObject()),
  });
}

export type StoredLedger = DataOf<{ ledger: ReturnType<typeof ledger> }>["ledger"];

interface Placed {
  /** An unlinked token inherits its base actor's slots, so each says whose it is. */
  actor: string;
  order: number;
  step: LedgerStep;
}

function placedSchema() {
  return record({ actor: id(), order: number(), step: stepSchema() });
}

function causesSchema() {
  return keyed(list(causeSchema()));
}

export class Ledger {
  readonly steps: readonly LedgerStep[];
  readonly oldReceipts: readonly OldReceipt[];
  readonly stored: StoredLedger;
  private readonly uuid: string;
  private readonly slots = new Map<LedgerStep, { slot: string; order: number }>();
  /** What each text holds. The next ledger of the same actor starts from this, and so parses only what is new. */
  private readonly parsed = new Map<unknown, Placed | undefined>();

  constructor(uuid: string, stored: StoredLedger, earlier?: Ledger) {
    this.uuid = uuid;
    this.stored = stored;
    for (const [slot, text] of Object.entries(stored.steps)) {
      if (!text) continue;
      const placed = earlier?.parsed.has(text) ? earlier.parsed.get(text) : parse(placedSchema, fromJson(text));
      this.parsed.set(text, placed);
      if (placed?.actor === uuid) this.slots.set(placed.step, { slot, order: placed.order });
    }
    this.steps = [...this.slots].sort(([, a], [, b]) => a.order - b.order).map(([step]) => step);
    this.oldReceipts = parseEach(oldReceiptSchema, stored.receipts).filter(({ actor }) => actor === uuid);
  }

  /** A card of time has one receipt on each actor, so it needs no `entry`. */
  receiptOf(card: string, entry?: string): Receipt | OldReceipt | undefined {
    const fits = (one: Receipt | OldReceipt): boolean =>
      one.card === card && (entry === undefined || !("entry" in one) || one.entry === entry);
    return this.steps.findLast((step): step is Receipt => isReceipt(step) && fits(step)) ?? this.oldReceipts.find(fits);
  }

  /** Tells a token's texts from the ones that it inherits, without spelling out its long UUID in each. */
  private get signature(): string {
    return (this.uuid.split(".Actor.")[0] ?? "").slice(-8);
  }

  /** The actor as the last step left it. Whatever is missing is taken from `now`. */
  seen(now: Sighting): Sighting {
    const part = (key: string): unknown => {
      const text = this.steps.length ? this.stored.seen[key] : undefined;
      return typeof text === "string" && text.startsWith(this.signature)
        ? fromJson(text.slice(this.signature.length))
        : undefined;
    };
    return {
      stats: Object.fromEntries(Object.entries(now.stats).map(([key, value]) => [key, part(key) ?? value])),
      causes: parse(causesSchema, part("causes")) ?? now.causes,
      items: Object.fromEntries(Object.keys(now.items).map((item) => [item, part(`item-${item}`) ?? {}])),
      context: parse(contextSchema, part("context")) ?? now.context,
    };
  }

  private seenUpdate({ stats, causes, items, context }: Sighting): Record<string, string> {
    const wear = Object.entries(items).map(([item, values]) => [`item-${item}`, values] as const);
    const texts = [...Object.entries({ ...stats, causes, context }), ...wear].map(
      ([key, value]) => [key, this.signature + JSON.stringify(value)] as const,
    );
    return Object.fromEntries(texts.filter(([key, text]) => this.stored.seen[key] !== text));
  }

  /** The update that stores these steps, which must have led to `sighting`. */
  updateFor(steps: readonly LedgerStep[], sighting: Sighting): Partial<StoredLedger> {
    const taken = new Set(steps.map((step) => this.slots.get(step)?.slot));
    const slots: Record<string, string> = {};
    for (const { slot } of this.slots.values()) if (!taken.has(slot)) slots[slot] = "";
    let [order, free] = [0, 0];
    for (const step of steps) {
      order = this.slots.get(step)?.order ?? order + 1;
      if (this.slots.has(step)) continue;
      while (taken.has(`s${free}`)) free++;
      const placed = { actor: this.uuid, order, step };
      this.parsed.set((slots[`s${free++}`] = JSON.stringify(placed)), placed);
    }
    const seen = steps.length ? this.seenUpdate(sighting) : {};
    return { ...(Object.keys(slots).length && { steps: slots }), ...(Object.keys(seen).length && { seen }) };
  }
}

const current = new WeakMap<object, Ledger>();
const latest = new WeakMap<object, Ledger>();

/** Read once each time that the model is prepared. */
export function ledgerOf(model: { parent: { uuid: string }; _source: { ledger: StoredLedger } }): Ledger {
  const { parent, _source } = model;
  const ledger = current.get(model) ?? new Ledger(parent.uuid, _source.ledger, latest.get(parent));
  current.set(model, ledger);
  latest.set(parent, ledger);
  return ledger;
}

export function forgetLedger(model: object): void {
  current.delete(model);
}

/** A copy or an import has had no card applied to it. Objects merge in an update, so each slot is emptied by name. */
export function emptiedLedger(given: Partial<StoredLedger> = {}): StoredLedger {
  const emptied = (texts: object = {}): Record<string, string> => recordOf(Object.keys(texts), () => "");
  return {
    steps: emptied(given.steps),
    seen: emptied(given.seen),
    mark: foundry.utils.randomID(),
    behind: 0,
    closedAt: 0,
    receipts: [],
  };
}

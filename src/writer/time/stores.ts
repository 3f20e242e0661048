/** What passing time takes from the tribes' stores, and giving it back. */
import type { Tribe } from "../../documents/actor.ts";
import { allTribes, livingMembersOf } from "../../platform/tribes.ts";
import { type Receipt, withoutReceipt, withReceipt } from "../../rules/cards/ledger.ts";
import { revertValue, type ValueDelta } from "../../rules/changes/patch.ts";
import type { Note } from "../../rules/deeds/deed.ts";
import { label, term } from "../../rules/label.ts";
import type { Larder } from "../../rules/time/passage.ts";
import { DAY, HOUR } from "../../rules/vocabulary.ts";

export function drawStores(
  tribes: readonly { tribe: Tribe; larder: Larder }[],
  stamp: Omit<Receipt, "actor" | "patch">,
): { updates: Actor.UpdateData[]; notes: Note[] } {
  const updates: Actor.UpdateData[] = [];
  const notes: Note[] = [];
  for (const { tribe, larder } of tribes) {
    const { stores, livedUntil, storedLedger: ledger } = tribe.system;
    const drawn = (["food", "water"] as const).filter((need) => larder[need] !== stores[need]);
    if (!drawn.length) continue;
    const fields: ValueDelta[] = [
      { path: "livedUntil", from: livedUntil, to: larder.dayStart },
      ...drawn.map((need) => ({ path: `stores.${need}`, from: stores[need], to: larder[need] })),
    ];
    const receipt = { ...stamp, actor: tribe.uuid, patch: { fields, causes: [], items: [] } };
    const system = {
      stores: { food: larder.food, water: larder.water },
      livedUntil: larder.dayStart,
      ledger: withReceipt(ledger, receipt),
    };
    updates.push({ _id: tribe.id, system } as Actor.UpdateData);
    for (const need of drawn) {
      const text = label("UMBRAL.Change.Moves", {
        what: term("Field", need),
        from: stores[need] ?? 0,
        to: larder[need] ?? 0,
      });
      notes.push({ lead: tribe.name, text, secretOf: tribe.uuid });
      if ((larder[need] ?? 0) < 1) notes.push({ lead: tribe.name, text: term("RunOut", need), secretOf: tribe.uuid });
    }
  }
  return { updates, notes };
}

/** The updates that undo a card's draws. The ration day goes back only if the clock does. */
export function returnStores(card: string, rewinds: boolean): Actor.UpdateData[] {
  return allTribes().flatMap(({ id, system: { stores, livedUntil, storedLedger: ledger } }) => {
    const receipt = ledger.receipts.find((one) => one.card === card);
    if (!receipt) return [];
    const system = { stores: { ...stores }, livedUntil };
    for (const delta of receipt.patch.fields) if (rewinds || delta.path !== "livedUntil") revertValue(system, delta);
    return [{ _id: id, system: { ...system, ledger: withoutReceipt(ledger, receipt) } } as Actor.UpdateData];
  });
}

export function hasDrawnStores(card: string): boolean {
  return allTribes().some(({ system }) => system.storedLedger.receipts.some((receipt) => receipt.card === card));
}

/** How many whole days a store will feed the living, or undefined when nobody counts it or eats from it. */
export function daysOf(tribe: Tribe, need: "food" | "water"): number | undefined {
  const stock = tribe.system.stores[need];
  const mouths = livingMembersOf(tribe).filter(({ type }) => type === "character").length;
  return stock === null || !mouths ? undefined : Math.floor(stock / mouths);
}

/** Warns of each store that will not last so long. */
export function shortages(seconds: number): Note[] {
  return allTribes().flatMap((tribe) =>
    (["food", "water"] as const).flatMap((need) => {
      const days = daysOf(tribe, need) ?? Infinity;
      const text = label(`UMBRAL.Short.${need}`, { days });
      return seconds >= HOUR && days * DAY < seconds ? [{ lead: tribe.name, text, secretOf: tribe.uuid }] : [];
    }),
  );
}

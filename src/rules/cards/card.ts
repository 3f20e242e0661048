/** What a chat card stores: ids and numbers, from which each viewer's client draws it. */
import { type Change, isPlayable } from "../changes/changes.ts";
import type { CheckSpec } from "../checks/check.ts";
import type { Impact, Note, Offer } from "../deeds/deed.ts";
import type { Params } from "../fields.ts";
import type { ItemState } from "../items.ts";
import type { Label } from "../label.ts";
import type { NamedAdjustment } from "../modifiers.ts";
import { isStatus } from "../statuses/table.ts";
import type { Stop } from "../time/day.ts";
import type { LifeLog } from "../time/log.ts";
import type { Span } from "../time/span.ts";
import type { Story } from "../year/story.ts";

export interface Entry extends Impact {
  /** Unique on its card. */
  id: string;
  /** Kept for when the actor is gone. */
  name: string;
}

/** A roll that the card is waiting for. It is answered once the message holds a check by that actor. */
export interface Ask {
  actor: string;
  name: string;
  spec: CheckSpec;
}

/** A GM's correction to the damage or healing on a card. */
export type Scaling = "" | "half" | "double" | `${number}`;

/** What a card of passing time tells, in place of a deed's changes. */
export interface TimeSummary {
  seconds: number;
  /** The card whose time this was. Undoing the summary lets that card be spent again. */
  askedBy: string;
  /** Other requests for the same time, which were lived along with it, each with the seconds that it had asked for. */
  joined?: { card: string; seconds: number }[];
  chronicles: (LifeLog & { actor: string })[];
  /** One for each tribe with a land that saw a day end. */
  stories?: Story[];
  /** Why it ended early. The card's `span` is then what is left. */
  stops?: Stop[];
  undone?: boolean;
}

/** The empty object that stands for the span of a deed that takes no time. */
export type NoSpan = Partial<Record<keyof Span, undefined>>;

export const CARD_KINDS = ["deed", "time", "jump", "welcome"] as const;
export type CardKind = (typeof CARD_KINDS)[number];

/** Macros may read these fields on any card, so every kind has them. `kind` picks how it is drawn and undone. */
export interface Card {
  kind: CardKind;
  /** On a card of passing time alone. */
  summary: TimeSummary | null;
  deed: string;
  heading: { text: Label };
  img: string;
  actor: string;
  targets: { uuid: string; name: string }[];
  item: string;
  /** That item as it was, so that a correction rolls nothing new after it is edited. */
  used: ItemState | null;
  /** Rolls that a correction left without a use, as JSON. */
  spareRolls: string[];
  params: Params;
  /** The world time when it was rolled. */
  time: number;
  /** The objections that were passed over at the roll, which Apply does not raise again. */
  waived: string[];
  /** Those of its people who were alive at the roll. */
  living: string[];
  /** The card whose button began this one. */
  follows: string;
  entries: Entry[];
  notes: Note[];
  offers: Offer[];
  asks: Ask[];
  scaling: Scaling;
  /** The time that the deed takes, if any, and whether a GM has spent it. */
  span: Span | NoSpan;
  spent: boolean;
}

function isAmount(change: Change): change is Extract<Change, { kind: "damage" | "heal" }> {
  return (change.kind === "damage" || change.kind === "heal") && !change.exact;
}

/** A typed amount is all that the actor takes, so it goes on the first of several lines. */
function scaled(change: Change, among: readonly Change[], scaling: Scaling): Change {
  if (!scaling || !isAmount(change)) return change;
  if (scaling === "half") return { ...change, amount: Math.ceil(change.amount / 2) };
  return {
    ...change,
    amount: scaling === "double" ? change.amount * 2 : change === among.find(isAmount) ? Number(scaling) : 0,
  };
}

export function isScalable(card: Card): boolean {
  return entriesOf(card).some(({ changes }) => changes.some(isAmount));
}

/** The card's entries as they stand after any correction. */
export function entriesOf({ entries, scaling }: Card): Entry[] {
  return entries.map((entry) => {
    const all = scaling ? entries.flatMap(({ actor, changes }) => (actor === entry.actor ? changes : [])) : [];
    return { ...entry, changes: entry.changes.filter(isPlayable).map((change) => scaled(change, all, scaling)) };
  });
}

/** One entry for each actor, in the order that they first appear. */
export function entriesFrom(impacts: readonly Impact[], nameOf: (uuid: string) => string): Entry[] {
  const actors = [...new Set(impacts.filter(({ changes }) => changes.length).map(({ actor }) => actor))];
  return actors.map((actor) => ({
    id: "result",
    actor,
    name: nameOf(actor),
    changes: impacts.filter((impact) => impact.actor === actor).flatMap(({ changes }) => changes),
  }));
}

/** Marks the entry for what a roll used up, which is applied at once whatever the rest of the card waits for. */
export const USED_UP = "spent";

export function boonsSpent(modifiers: readonly NamedAdjustment[]): Change[] {
  return modifiers.flatMap(({ spends }): Change[] =>
    spends && isStatus(spends.status) ? [{ kind: "end", status: spends.status, causeId: spends.causeId }] : [],
  );
}

export function usedUpEntries(
  roller: { uuid: string; name: string },
  modifiers: readonly NamedAdjustment[],
  costs: readonly Change[] = [],
): Entry[] {
  const changes = [...boonsSpent(modifiers), ...costs];
  return changes.length ? [{ id: USED_UP, actor: roller.uuid, name: roller.name, changes }] : [];
}

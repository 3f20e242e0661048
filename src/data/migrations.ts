/**
 * Numbered migrations. To change the stored format, append one: FORMAT_VERSION follows.
 *
 * Foundry calls `migrateData` on whole documents and on partial updates alike, and an unlinked token mixes its own old
 * data with its base actor's new. So every step runs every time: it must convert only the old keys that it finds.
 */
import { resultOf } from "../rules/results/result.ts";

/** Data as it was stored, which no schema has seen yet. */
export type Source = Record<string, unknown>;

/** Each edits a document's `system` in place, except `effect`, which gets the effect's flags for this system. */
export type Migration = Partial<Record<"actor" | "item" | "card" | "effect", (source: Source) => void>>;

export function isSource(value: unknown): value is Source {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function sourcesIn(list: unknown): Source[] {
  return Array.isArray(list) ? list.filter(isSource) : [];
}

function at(source: unknown, key: string): unknown {
  return isSource(source) ? source[key] : undefined;
}

export function rename(source: unknown, from: string, to: string): void {
  if (!isSource(source) || !(from in source)) return;
  source[to] = source[from];
  Reflect.deleteProperty(source, from);
}

/** In format 1, a cause's `marked` meant something different for each of these statuses. */
const MARKS = new Map<unknown, string>([
  ["sick", "phased"],
  ["exposed", "ignites"],
  ["pregnant", "overdue"],
  ["sleepwalking", "outOfBed"],
]);

function nameMarks(status: unknown, causes: unknown[]): void {
  const meaning = MARKS.get(status);
  if (meaning) for (const cause of causes) rename(cause, "marked", meaning);
}

/** In format 1, the welcome and the summaries of passing time posed as deeds. */
function nameKind(card: Source): void {
  if ("kind" in card || (card.deed !== "time" && card.deed !== "welcome")) return;
  card.kind = card.deed;
  if (card.kind !== "time" || !isSource(card.params)) return;
  const chronicles = sourcesIn(card.entries).flatMap((entry) => {
    const { actor, chronicle } = entry;
    delete entry.chronicle;
    return isSource(chronicle) ? [{ ...chronicle, actor }] : [];
  });
  card.summary = { seconds: card.params.seconds, askedBy: card.params.askedBy ?? "", chronicles };
}

const TELL = resultOf({ what: "tell" });

/** Rules that items from the packs have had since format 2, by slug. */
const NEW_RULES = new Map<unknown, Source>([
  ["fire-kit", { aid: { skill: "firemaking", bonus: 1 } }],
  ["rope", { aid: { skill: "ropes", bonus: 1 } }],
  ["flute", { aid: { skill: "music", bonus: 1 } }],
  ["torch", { light: 6 }],
  [
    "old-roar",
    { manyTargets: true, results: [resultOf({ what: "gain", status: "terrified", resist: { skill: "courage" } })] },
  ],
  ["raven-flight", { results: [TELL] }],
  [
    "painted-prey",
    { results: [TELL, resultOf({ on: "self", what: "gain", status: "guided", duration: { unit: "sunset" } })] },
  ],
  ...["sling", "small-rock", "medium-rock", "large-rock", "huge-rock"].map((slug): [string, Source] => [
    slug,
    { endless: true },
  ]),
]);

const TO_FORMAT_2: Migration = {
  item(item) {
    if (item.formatVersion !== 1) return;
    for (const [key, value] of Object.entries(NEW_RULES.get(item.slug) ?? {})) item[key] ??= structuredClone(value);
  },
  actor({ ledger }) {
    for (const { patch } of sourcesIn(at(ledger, "receipts")))
      for (const { status, from, to } of sourcesIn(at(patch, "causes"))) nameMarks(status, [from, to]);
  },
  card(card) {
    nameKind(card);
    for (const { changes } of sourcesIn(card.entries))
      for (const { status, cause } of sourcesIn(changes)) nameMarks(status, [cause]);
  },
  effect({ status, causes }) {
    nameMarks(status, sourcesIn(causes));
  },
};

export const MIGRATIONS: readonly Migration[] = [TO_FORMAT_2];

export const FORMAT_VERSION = MIGRATIONS.length + 1;

/** Migrates in place. Data from a newer release is left alone. */
export function migrate(kind: keyof Migration, source: Source): Source {
  const { formatVersion } = source;
  if (typeof formatVersion === "number" && formatVersion > FORMAT_VERSION) return source;
  for (const migration of MIGRATIONS) migration[kind]?.(source);
  if (formatVersion !== undefined) source.formatVersion = FORMAT_VERSION;
  return source;
}

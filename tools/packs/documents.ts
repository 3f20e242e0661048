import type { ActorEntry, ItemEntry, JournalEntry, Language, MacroEntry, Pack, TableEntry } from "../../packs/types.ts";
import { MINIMUM_CORE, SYSTEM_ID, VERSION } from "../project.ts";
import { actorSystem, prototypeToken } from "./actors.ts";
import { stableId } from "./ids.ts";
import { type Embed, scene } from "./scenes.ts";
import { translate, type Translated } from "./translate.ts";

/** A document as the Foundry CLI takes it, in version 13's shape, which 14 upgrades by itself. */
export interface PackDocument {
  _id: string;
  _key: string;
  name: string;
  [field: string]: unknown;
}

/** Where a document lives: its pack, its LevelDB collection, and its parent's slug when it is embedded. */
interface Place {
  pack: string;
  collection: string;
  parent?: string;
}

const COLLECTIONS = {
  Item: "items",
  Actor: "actors",
  JournalEntry: "journal",
  Macro: "macros",
  Scene: "scenes",
  RollTable: "tables",
};
const SORT_STEP = 100_000;
const HTML_FORMAT = 1;

// Without a stamp, the server would migrate a document as if it predated version 10.
const STAMP = { coreVersion: MINIMUM_CORE, systemId: SYSTEM_ID, systemVersion: VERSION };

function iconPath(name: string): string {
  return `systems/${SYSTEM_ID}/icons/${name}.svg`;
}

export function html(text: string): string {
  return text.startsWith("<") ? text : `<p>${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</p>`;
}

function documents<Entry extends { slug: string; name: string }>(
  entries: Entry[],
  { pack, collection, parent }: Place,
  fields: (entry: Entry, inside: (children: string) => Place) => object,
): PackDocument[] {
  return entries.map((entry, index) => {
    const { slug, name } = entry;
    if (entries.findIndex((other) => other.slug === slug) !== index) {
      throw new Error(`The pack "${pack}" uses the slug "${slug}" twice.`);
    }
    const id = parent ? stableId(pack, parent, slug) : stableId(pack, slug);
    return {
      _id: id,
      _key: `!${collection}!${parent ? `${stableId(pack, parent)}.${id}` : id}`,
      name,
      ...fields(entry, (children) => ({ pack, collection: `${collection}.${children}`, parent: slug })),
      sort: (index + 1) * SORT_STEP,
      _stats: { ...STAMP },
    };
  });
}

function item({ type, slug, icon, system, description }: Translated<ItemEntry>): object {
  return { type, img: iconPath(icon), system: { ...system, slug, description: html(description) }, effects: [] };
}

function actor(entry: Translated<ActorEntry>, inside: (children: string) => Place): object {
  const img = iconPath(entry.icon);
  const place = inside("items");
  return {
    type: entry.type,
    img,
    system: {
      ...actorSystem(entry, place.pack),
      biography: html(entry.description),
      ...(entry.tactics && { tactics: html(entry.tactics) }),
    },
    prototypeToken: prototypeToken(entry, img),
    items: documents(entry.items, place, item),
    effects: [],
  };
}

function journal({ pages }: Translated<JournalEntry>, inside: (children: string) => Place): object {
  return {
    pages: documents(pages, inside("pages"), ({ content }) => ({
      type: "text",
      title: { show: true, level: 1 },
      text: { format: HTML_FORMAT, content: html(content) },
    })),
  };
}

function macro({ slug, icon, description, command }: Translated<MacroEntry>): object {
  return {
    type: "script",
    scope: "global",
    img: iconPath(icon),
    command,
    // Macros have no `system` data to hold these.
    flags: { [SYSTEM_ID]: { slug, description } },
  };
}

function table(
  { slug, icon, description, results }: Translated<TableEntry>,
  inside: (children: string) => Place,
): object {
  const rows = documents(results, inside("results"), (result) => {
    const face = results.indexOf(result) + 1;
    return {
      type: "text",
      img: iconPath(icon),
      description: html(result.description),
      weight: 1,
      range: [face, face],
      drawn: false,
    };
  });
  // Results are ordered by their ranges, and have no such field.
  for (const row of rows) delete row.sort;
  return {
    img: iconPath(icon),
    description: html(description),
    formula: `1d${results.length}`,
    replacement: true,
    displayRoll: true,
    results: rows,
    flags: { [SYSTEM_ID]: { slug } },
  };
}

/** What lies on a scene. It can be nested, since a region has behaviours, and only those have a field for the stamp. */
function embedder(collection: string, parents: string[]): Embed {
  return (children, entries, fields) =>
    entries.map((entry) => {
      const _id = stableId(...parents, entry.slug);
      const [inner, ids] = [`${collection}.${children}`, [...parents, _id]];
      const stamp = children === "behaviors" && { _stats: { ...STAMP } };
      return { _id, _key: `!${inner}!${ids.join(".")}`, ...fields(entry, embedder(inner, ids)), ...stamp };
    });
}

/** One language's documents of a pack. `packs` is everything that its text may link to. */
export function packDocuments(source: Pack, language: Language, packs: Pack[]): PackDocument[] {
  const pack = translate(source, language, packs);
  const place = { pack: pack.name, collection: COLLECTIONS[pack.type] };
  switch (pack.type) {
    case "Item":
      return documents(pack.entries, place, item);
    case "Actor":
      return documents(pack.entries, place, actor);
    case "JournalEntry":
      return documents(pack.entries, place, journal);
    case "Scene":
      return documents(pack.entries, place, (entry) =>
        scene(entry, embedder(place.collection, [stableId(pack.name, entry.slug)])),
      );
    case "RollTable":
      return documents(pack.entries, place, table);
    case "Macro":
      return documents(pack.entries, place, macro);
  }
}

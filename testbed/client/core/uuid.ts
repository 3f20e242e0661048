import type { Document } from "./documents/document.ts";
import { game } from "./game.ts";
import type { CompendiumCollection, IndexEntry } from "./packs.ts";
import { requireStage, state } from "./state.ts";

interface Address {
  pack?: CompendiumCollection;
  type: string;
  id: string;
  rest: string[];
}

function parse(uuid: string): Address {
  requireStage("documents", "fromUuid");
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? game.packs.get(parts.splice(0, 3).slice(1).join(".")) : undefined;
  const [type = "", id = "", ...rest] = uuid.startsWith("Compendium.") && !pack ? [] : parts;
  return { pack, type, id, rest };
}

function descend(document: Document | undefined, [type, id = "", ...rest]: string[]): Document | null {
  return document && type ? descend(document.getEmbeddedDocument(type, id), rest) : (document ?? null);
}

/** A compendium document that has not been fetched yet comes back as its index entry; a non-string, as null. */
export function fromUuidSync(uuid?: unknown, { strict = true } = {}): Document | IndexEntry | null {
  const { pack, type, id, rest } = parse(typeof uuid === "string" ? uuid : "");
  if (!pack) return descend(state.collections.get(type)?.get(id), rest);
  if (!rest.length) return pack.get(id) ?? pack.index.get(id) ?? null;
  if (strict) throw new Error(`${uuid} is embedded in a compendium document, so it cannot be found synchronously.`);
  return null;
}

export async function fromUuid(
  uuid?: string | null,
  { relative }: { relative?: Document } = {},
): Promise<Document | null> {
  if (relative && uuid?.startsWith(".")) {
    const steps = uuid.slice(1).split(".");
    // A bare id names a sibling.
    return steps.length > 1 ? descend(relative, steps) : fromUuid(relative.uuid.replace(/\.[^.]+$/, uuid));
  }
  const { pack, type, id, rest } = parse(uuid ?? "");
  return descend(pack ? await pack.getDocument(id) : state.collections.get(type)?.get(id), rest);
}

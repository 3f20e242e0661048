import { createHash } from "node:crypto";

/** A Foundry id that depends only on the pack's name and the slugs that lead to the document. */
export function stableId(...names: string[]): string {
  return createHash("sha256").update(names.join("/")).digest("hex").slice(0, 16);
}

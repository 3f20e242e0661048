/**
 * A short name for a text, safe in a translation key (FNV-1a). Quotes and entities are left out, because Foundry's
 * server may write them differently when it cleans HTML.
 */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (const character of text.replace(/&#?\w+;|["'&]/g, ""))
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x1000193);
  return (hash >>> 0).toString(36);
}

/** A document's id, of 16 letters and digits. The same seed gives the same id. */
export function idFrom(seed: string): string {
  return [1, 2, 3]
    .map((part) => fingerprint(`${part}${seed}`).padStart(6, "0").slice(-6))
    .join("")
    .slice(2);
}

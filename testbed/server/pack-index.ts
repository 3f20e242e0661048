import type { Source } from "../common/protocol.ts";

/** What a client knows of a pack's documents before it fetches them. */
export const indexOf = (sources: Source[]): Source[] =>
  sources.map(({ _id, name, img, type, sort }) => ({ _id, name, img, type, sort }));

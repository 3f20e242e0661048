import { isPlain, type Data } from "../../../common/objects.ts";
import { generation } from "../environment.ts";
import { fault } from "../strict.ts";

export class ForcedDeletion {
  readonly [Symbol.toStringTag] = "ForcedDeletion";

  static create(): ForcedDeletion {
    return new ForcedDeletion();
  }
}

/** Differences travel with `-=key` for a deletion, however this generation spells it. */
export function encodeOperators(changes: Data): Data {
  const entries = Object.entries(changes).map(([key, value]) => {
    if (generation === 14 && /^[-=]=/.test(key)) fault(`The update key "${key}" is deprecated: use a data operator.`);
    if (value instanceof ForcedDeletion) return [`-=${key}`, null];
    return [key, isPlain(value) ? encodeOperators(value) : value];
  });
  return Object.fromEntries(entries) as Data;
}

export function decodeOperators(diff: Data): Data {
  const entries = Object.entries(diff).map(([key, value]) => {
    if (generation === 14 && key.startsWith("-=")) return [key.slice(2), new ForcedDeletion()];
    return [key, isPlain(value) ? decodeOperators(value) : value];
  });
  return Object.fromEntries(entries) as Data;
}

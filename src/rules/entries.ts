/** What typing into a box that already holds a number makes of it. */
import { type Field, labelOf, readField } from "./fields.ts";
import { Refusal } from "./label.ts";
import { isMove, readNumber, tidy } from "./typed-input.ts";

type NumberField = Field & { type: "number" };

/** Adding decimals leaves dust, as in 0.1 + 0.2. */
const PRECISION = 1e6;

/** How far an entry moves a count, or undefined if it sets it. */
export function moveOf(field: NumberField, typed: unknown): number | undefined {
  const { decimals = false, unit } = field;
  return field.count && isMove(typed)
    ? readNumber(typed, labelOf(field), { decimals, ...(unit && { unit }) })
    : undefined;
}

/** In a count, as in a pool, "+3" and "-3" move it, and "12" and "=-3" set it. In any other number a sign is a sign. */
export function readEntry(field: Field, typed: unknown, current: unknown): ReturnType<typeof readField> {
  if (field.type !== "number") return readField(field, typed);
  const by = moveOf(field, typed);
  if (by === undefined) return readField(field, String(typed).replace(/^\s*=\s*(?=\S)/, ""));
  return readField(field, Math.round(((Number(tidy(current)) || 0) + by) * PRECISION) / PRECISION);
}

/** The number that `read` gives, or undefined for something half typed or wrong. */
export function foreseen(read: () => unknown): number | undefined {
  try {
    const value = read();
    return typeof value === "number" ? value : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

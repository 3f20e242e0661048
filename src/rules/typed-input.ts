/** Numbers as people type them. Each reader names the field and the cause when it refuses. */
import { type Label, refuse } from "./label.ts";

export interface NumberLimits {
  min?: number;
  max?: number;
  decimals?: boolean;
  /** A unit that may follow the number, such as "m". */
  unit?: "m" | "h";
}

const UNIT_PATTERNS = { m: /(m|metros?|meters?|metres?)\.?$/, h: /(h|horas?|hours?)\.?$/ };
const POOL_LIMIT = 9999;

/** Folds case, full-width forms, invisible marks and the many dashes that keyboards and word processors produce. */
export function tidy(typed: unknown): string {
  return String(typed ?? "")
    .normalize("NFKC")
    .replace(/[\u200b-\u200f\u2060\ufeff]/g, "")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .trim()
    .toLowerCase();
}

export function quoted(typed: unknown): string {
  const text = String(typed).trim();
  return text.length > 30 ? `${text.slice(0, 30)}…` : text;
}

function numberIn(typed: unknown, field: Label, { decimals, unit }: NumberLimits): number {
  if (typeof typed === "number" && Number.isFinite(typed)) return typed;
  let text = tidy(typed).replace(/^([+-])\s+/, "$1");
  if (text === "") refuse("UMBRAL.Input.Blank", { field });
  if (unit) text = text.replace(UNIT_PATTERNS[unit], "").trimEnd();
  const value = quoted(typed);
  // "1.500" is one and a half in English and fifteen hundred in Spanish.
  if (/^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(text)) refuse("UMBRAL.Input.Ambiguous", { field, value });
  if (!/^[+-]?(\d+([.,]\d*)?|[.,]\d+)$/.test(text)) {
    refuse(decimals ? "UMBRAL.Input.NotNumber" : "UMBRAL.Input.NotWhole", { field, value });
  }
  return Number(text.replace(",", "."));
}

export function readNumber(typed: unknown, field: Label, limits: NumberLimits = {}): number {
  const { min = -Number.MAX_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER } = limits;
  const number = numberIn(typed, field, limits);
  const value = quoted(typed);
  if (number < min) refuse("UMBRAL.Input.TooLow", { field, value, min });
  if (number > max) refuse("UMBRAL.Input.TooHigh", { field, value, max });
  if (!limits.decimals && !Number.isInteger(number)) refuse("UMBRAL.Input.NotWhole", { field, value });
  return number === 0 ? 0 : number;
}

/** A pool's new value: "+3" and "-3" move it, "=-3" and "12" set it, and a blank leaves it. */
export function readPoolEntry(typed: unknown, field: Label, current: number): number {
  const text = tidy(typed);
  if (text === "") return current;
  const number = readNumber(text.replace(/^=\s*(?=.)/, ""), field, { min: -POOL_LIMIT, max: POOL_LIMIT });
  return isMove(text) ? current + number : number;
}

export function isMove(typed: unknown): boolean {
  return /^[+-]/.test(tidy(typed));
}

import { getProperty, setProperty, type Data } from "../../../common/objects.ts";
import { DataModel } from "../data/model.ts";
import { generation } from "../environment.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Actor } from "./actor.ts";

interface Change {
  key: string;
  type: string;
  value: unknown;
  phase?: string;
  priority: number;
}

/** In the order of 13's numeric modes. */
export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

export function parseOrKeep(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

export function changesOf(effect: ActiveEffect): Change[] {
  const stored = getProperty(effect, generation === 13 ? "changes" : "system.changes") as Data[];
  return stored.map((change) => {
    const type = String(change.type ?? CHANGE_TYPES[Number(change.mode)]);
    const priority = change.priority ?? 10 * CHANGE_TYPES.indexOf(type === "subtract" ? "add" : type);
    return { ...change, type, priority } as Change;
  });
}

function combine(current: unknown, { type, value }: Change): unknown {
  const parsed = typeof current === "string" ? String(value) : parseOrKeep(value);
  const delta =
    typeof current === "number" ? Number(parsed) || 0 : typeof current === "boolean" ? Boolean(parsed) : parsed;
  if (type === "override") return delta;
  if (type === "add" && (current === undefined || current === null)) return delta;
  if (type === "add" && Array.isArray(current)) return current.concat(delta);
  if (type === "add" && typeof current === "string") return current + String(delta);
  if (typeof current === "boolean") {
    if (type === "add" || type === "upgrade") return current || delta;
    return type === "multiply" || type === "downgrade" ? current && delta : current;
  }
  if (typeof current !== "number" || typeof delta !== "number") return current;
  const results: Record<string, number> = {
    add: current + delta,
    subtract: current - delta,
    multiply: current * delta,
    upgrade: Math.max(current, delta),
    downgrade: Math.min(current, delta),
  };
  return results[type] ?? current;
}

/** A value in the schema is cleaned by its field, and so clamped. Any other path is set as it comes. */
export function applyChange(actor: Actor, change: Change): unknown {
  const inSystem = change.key.startsWith("system.") && actor.system instanceof DataModel;
  const field = inSystem ? (actor.system as DataModel).schema.getField(change.key.slice("system.".length)) : undefined;
  const combined = combine(getProperty(actor, change.key), change);
  const result = field ? field.initialize(field.clean(combined), actor) : combined;
  if (result !== undefined) setProperty(actor, change.key, result);
  return result;
}

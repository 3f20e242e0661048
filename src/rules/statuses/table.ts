/** Every status that the rules know. Each is an Active Effect on the actor that bears it. */
import { keysOf } from "../vocabulary.ts";
import type { StatusRow } from "./row.ts";

const TABLE = {
  dead: {
    icon: "death-skull",
    overlay: true,
    forbids: ["act", "attack", "defend", "move", "run", "power", "effort", "concentrate", "escape"],
    follows: { stamina: ({ fields }) => fields.stamina.value <= -fields.characteristics.constitution.value },
  },
} satisfies Record<string, StatusRow>;

export type StatusId = keyof typeof TABLE;
export const STATUSES: Record<StatusId, StatusRow> = TABLE;
export const STATUS_IDS = keysOf(STATUSES);

export function isStatus(id: unknown): id is StatusId {
  return typeof id === "string" && Object.hasOwn(STATUSES, id);
}

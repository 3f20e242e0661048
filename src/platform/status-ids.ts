import type { StatusId } from "../rules/statuses/table.ts";

export function effectIdOf(status: StatusId): string {
  return `umb${status}`.slice(0, 16).padEnd(16, "0");
}

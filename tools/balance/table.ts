export interface Finding {
  result: string;
  holds: boolean;
}

/** One row of the table. It rolls from a fixed seed, so it finds the same every time. */
export interface Case {
  name: string;
  target: string;
  /** A slow case plays fewer runs when it is asked to be `quick`. */
  play: (options?: { quick: boolean }) => Promise<Finding>;
}

export function tableOf(rows: readonly (Omit<Case, "play"> & Finding)[]): string {
  return [
    ["Case", "Target", "Result", "Verdict"],
    ["---", "---", "---", "---"],
    ...rows.map(({ name, target, result, holds }) => [name, target, result, holds ? "Holds" : "**Missed**"]),
  ]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}

export interface Figure {
  name: string;
  value: number;
  unit: "" | "ms" | "KB" | "×";
  /** The most that meets the target. */
  limit: number;
}

export function isMet({ value, limit }: Figure): boolean {
  return value <= limit;
}

function amount(value: number, unit: string): string {
  return `${Number(value.toFixed(1))} ${unit}`.trim();
}

export function tableOf(figures: readonly Figure[]): string {
  const rows = figures.map((figure) => {
    const { name, value, unit, limit } = figure;
    return [name, amount(value, unit), `≤ ${amount(limit, unit)}`, isMet(figure) ? "met" : "**missed**"];
  });
  const lines = [["What", "Figure", "Target", "Verdict"], ["---", "---:", "---:", "---"], ...rows];
  return lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

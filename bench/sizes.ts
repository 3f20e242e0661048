import { statSync } from "node:fs";
import path from "node:path";
import { listFiles } from "../tools/project.ts";
import type { Figure } from "./figure.ts";

export function sizes(system: string): Figure[] {
  const kilobytes = (extension: string): number =>
    listFiles(system)
      .filter((file) => file.endsWith(extension))
      .reduce((total, file) => total + statSync(path.join(system, file)).size / 1000, 0);
  return [
    { name: "Minified JavaScript, with what loads on demand", value: kilobytes(".js"), unit: "KB", limit: 200 },
    { name: "Minified CSS", value: kilobytes(".css"), unit: "KB", limit: 40 },
  ];
}

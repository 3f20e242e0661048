import { readFileSync } from "node:fs";
import path from "node:path";
import { inject } from "vitest";
import { listFiles, ROOT } from "../../../tools/project.ts";

export const { built, unzipped } = inject("release");

/** The zip's file names. Looking a path up in this list checks its case even where the file system would not. */
export const shipped = listFiles(unzipped);
export const read = (file) => readFileSync(path.join(unzipped, file), "utf8");
export const manifest = JSON.parse(read("system.json"));
export const templates = shipped.filter((file) => file.startsWith("templates/"));
export const inZip = (foundryPath) => foundryPath.replace(`systems/${manifest.id}/`, "");

const COMMENT_LINES = /^\s*(\/\/|\/?\*).*$/gm;

export const sources = listFiles(path.join(ROOT, "src")).map((file) => ({
  file: `src/${file}`,
  text: readFileSync(path.join(ROOT, "src", file), "utf8").replace(COMMENT_LINES, ""),
}));

export const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** Nested data as `{"a.b": leaf}`. */
export function flatten(data, prefix = "") {
  return Object.fromEntries(
    Object.entries(data).flatMap(([key, value]) =>
      value && typeof value === "object" ? Object.entries(flatten(value, `${prefix}${key}.`)) : [[prefix + key, value]],
    ),
  );
}

export const strings = Object.fromEntries(
  manifest.languages.map(({ lang, path: file }) => [lang, flatten(JSON.parse(read(file)))]),
);

import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type { IconifyJSON } from "@iconify-json/game-icons";
import { distance } from "fastest-levenshtein";
import { listFiles, ROOT } from "../project.ts";
import { remove, write } from "./folder.ts";

const BONE = "#ece0c8";
const CHARCOAL = "#2a2420";
const SCANNED_FOLDERS = ["src", "packs", "templates", "styles"];
const DEMO_WORLD = "tools/demo-world.ts";
const MENTIONS = [
  /\bicon: "([\w-]+)"/g,
  /\biconPath\("([\w-]+)"\)/g,
  /[{(]umbralIcon ["']([\w-]+)["']/g,
  /\bicons\/(?:glyphs\/)?([\w-]+)\.svg/g,
];

const { icons: ICONS } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json") as IconifyJSON;

/** The game icons that a source text names. Font Awesome classes share the `icon` key, and are core's. */
function iconsNamedIn(text: string): string[] {
  return MENTIONS.flatMap((pattern) => [...text.matchAll(pattern)].map(([, name = ""]) => name)).filter(
    (name) => !name.startsWith("fa-"),
  );
}

function nearMatches(name: string): string[] {
  const words = name.split("-");
  const remoteness = (candidate: string): number =>
    distance(name, candidate) / (candidate.split("-").some((word) => words.includes(word)) ? 4 : 1);
  return Object.keys(ICONS)
    .map((candidate) => ({ candidate, score: remoteness(candidate) }))
    .sort((a, b) => a.score - b.score)
    .slice(0, 6)
    .map(({ candidate }) => candidate);
}

function svg(content: string): string {
  // Foundry's canvas cannot load an SVG without a width and a height.
  return `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">${content}</svg>\n`;
}

function tile(glyph: string): string {
  const shrunk = `<g transform="translate(51.2 51.2) scale(.8)">${glyph.replaceAll("currentColor", BONE)}</g>`;
  return svg(`<rect width="512" height="512" rx="72" fill="${CHARCOAL}"/>${shrunk}`);
}

function scannedFiles(root: string): string[] {
  const sources = SCANNED_FOLDERS.flatMap((top) => listFiles(path.join(root, top)).map((file) => `${top}/${file}`));
  return [...sources, DEMO_WORLD].filter((file) => existsSync(path.join(root, file)));
}

/** Writes a tile and a bare glyph for each icon that the sources name. */
export function buildIcons(out: string, root: string = ROOT): void {
  const glyphs = new Map<string, string>();
  const unknown = new Set<string>();
  for (const file of scannedFiles(root)) {
    for (const name of iconsNamedIn(readFileSync(path.join(root, file), "utf8"))) {
      const glyph = ICONS[name]?.body;
      if (glyph) glyphs.set(name, glyph);
      else unknown.add(`Unknown icon "${name}" in ${file}. Near matches: ${nearMatches(name).join(", ")}.`);
    }
  }
  if (unknown.size > 0) throw new Error([...unknown, "Browse the set at https://game-icons.net."].join("\n"));

  remove(path.join(out, "icons"));
  for (const [name, glyph] of glyphs) {
    write(path.join(out, "icons", `${name}.svg`), tile(glyph));
    write(path.join(out, "icons/glyphs", `${name}.svg`), svg(glyph));
  }
}

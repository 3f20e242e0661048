// Bundles the system and the headless page once for the whole run. Nothing here needs `dist/`.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { PACKS } from "../../../packs/index.ts";
import manifest from "../../../system.json" with { type: "json" };
import { compile } from "../../../testbed/server/bundle.ts";
import { packDocuments } from "../../../tools/packs/documents.ts";
import { LANGUAGE_CODES, packListing, packName } from "../../../tools/packs/listing.ts";
import { ROOT, VERSION } from "../../../tools/project.ts";

async function headlessSystem() {
  const script = async (name: string, entry: string) => ({ name, code: await compile(join(ROOT, entry), "cjs") });
  const [system, page] = await Promise.all([
    script("system.js", "tests/pipeline/support/entry.js"),
    script("testbed.js", "testbed/headless/page.ts"),
  ]);
  const packs = LANGUAGE_CODES.flatMap((language) =>
    PACKS.map((pack) => [packName(pack, language), packDocuments(pack, language, PACKS)]),
  );
  return {
    folder: ROOT,
    manifest: { ...manifest, version: VERSION, packs: packListing(PACKS) },
    packs: Object.fromEntries(packs),
    scripts: { [manifest.esmodules[0]]: system },
    page,
  };
}

export default async function setup(project: TestProject) {
  const folder = mkdtempSync(join(tmpdir(), "umbral-headless-"));
  const file = join(folder, "system.json");
  // `_key` is only for the pack compiler.
  const withoutKeys = (key: string, value: unknown) => (key === "_key" ? undefined : value);
  const write = async () => writeFileSync(file, JSON.stringify(await headlessSystem(), withoutKeys));
  await write();
  project.onTestsRerun(write);
  project.provide("headlessSystem", file);
  return () => rmSync(folder, { recursive: true, force: true });
}

import { readFileSync } from "node:fs";
import path from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { writeManifest } from "../../tools/build/manifest.ts";
import { releaseStamp } from "../../tools/build/stamp.ts";
import { writeRelease } from "../../tools/build/zip.ts";
import { listFiles, VERSION } from "../../tools/project.ts";
import { manifest, read, shipped } from "./support/release.ts";
import { scratch } from "./support/scratch.ts";

const repository = "https://github.com/owner/name.js";

test.each(["", "/", ".git"])("a release downloads its own zip, and updates from the latest (ending %j)", (ending) => {
  expect(releaseStamp({ repository: repository + ending, tag: "v1.20.3" }, "1.20.3")).toEqual({
    version: "1.20.3",
    url: "https://github.com/owner/name.js",
    bugs: "https://github.com/owner/name.js/issues",
    manifest: "https://github.com/owner/name.js/releases/latest/download/system.json",
    download: "https://github.com/owner/name.js/releases/download/v1.20.3/umbral-2d6.zip",
  });
});

test.each(["", "1.2.3", "v1.2", "v1.2.3.4", "v1.2.3-beta", "V1.2.3"])("the tag %j is refused", (tag) => {
  expect(() => releaseStamp({ repository, tag }, tag.slice(1))).toThrow("not of the form v1.2.3");
});

test("a tag that disagrees with package.json is refused", () => {
  expect(() => releaseStamp({ repository, tag: "v1.2.4" }, "1.2.3")).toThrow(/v1\.2\.4.*package\.json.*1\.2\.3/);
});

test.each(["", "owner/name", "http://github.com/owner/name", "https://github.com/owner", `${repository}/issues`])(
  "the repository %j is refused",
  (repository) => {
    expect(() => releaseStamp({ repository, tag: "v1.2.3" }, "1.2.3")).toThrow("https://github.com/owner/name.");
  },
);

test("a repository and a tag go together, or not at all", () => {
  expect(releaseStamp({})).toBeUndefined();
  for (const half of [{ repository }, { tag: "v1.2.3" }]) expect(() => releaseStamp(half, "1.2.3")).toThrow("both");
});

test("a release is the zip that its manifest names, and the same stamped manifest in it and beside it", () => {
  const [build, release] = [scratch(), scratch()];
  const stamp = releaseStamp({ repository, tag: `v${VERSION}` });
  writeManifest(build, stamp);
  writeRelease(build, release);

  const [loose, zip] = [stamp.manifest, stamp.download].map((url) => path.posix.basename(url));
  expect(listFiles(release)).toEqual([loose, zip]);
  const text = readFileSync(path.join(release, loose), "utf8");
  expect(JSON.parse(text)).toEqual({ ...manifest, ...stamp });
  expect(strFromU8(unzipSync(readFileSync(path.join(release, zip)))["system.json"])).toBe(text);
});

test("source maps ship with their sources, named without the builder's folders", () => {
  const maps = shipped.filter((file) => file.endsWith(".map")).map((file) => JSON.parse(read(file)));
  expect(maps).not.toEqual([]);
  for (const { sources, sourcesContent } of maps) {
    expect(sources.filter((source) => !/^\.\.\/(src|node_modules)\//.test(source))).toEqual([]);
    expect(sourcesContent).toHaveLength(sources.length);
  }
});

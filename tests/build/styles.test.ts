import path from "node:path";
import postcss, { list } from "postcss";
import { expect, test } from "vitest";
import { captures, manifest, read, shipped } from "./support/release.ts";

const [{ src: stylesheet }] = manifest.styles;
const css = read(stylesheet);

/** Whether a selector can match only an `.umbral` element or something inside one. */
function isScoped(selector) {
  const anyOf = /^:(?:is|where)\(((?:[^()]|\([^()]*\))*)\)(?!\s*[+~])/.exec(selector);
  if (anyOf && list.comma(anyOf[1]).every(isScoped)) return true;
  let outermost = selector;
  while (/\([^()]*\)/.test(outermost)) outermost = outermost.replace(/\([^()]*\)/g, "");
  return /\.umbral(?![\w-])[^\s>+~]*($|\s*>|\s+[^\s+~])/.test(outermost);
}

function unscopedSelectors(text) {
  const found = [];
  postcss.parse(text).walkRules((rule) => {
    for (let outer = rule.parent; outer; outer = outer.parent) {
      if (outer.name === "keyframes" || outer.selectors?.every(isScoped)) return;
    }
    if (rule.some((node) => node.type === "decl")) found.push(...rule.selectors.filter((one) => !isScoped(one)));
  });
  return found;
}

test("every selector is under .umbral", () => {
  expect(css).toContain(".umbral");
  expect(unscopedSelectors(css)).toEqual([]);
});

test.each(["button", ":root", ".umbral-card", ".umbral + p", "p:not(.umbral)", ":is(.umbral, p) a"])(
  "the scope check refuses %s",
  (selector) => {
    expect(unscopedSelectors(`@media print { .umbral a, ${selector} { color: red } }`)).toEqual([selector]);
  },
);

test("every file that the styles load is in the zip, and fonts are separate WOFF2 files", () => {
  const files = captures(css, /url\(["']?(?!["']?(?:data:|#|%23))([^)"']+)/g).map((url) =>
    path.posix.join(path.posix.dirname(stylesheet), url),
  );
  expect(files.filter((file) => !shipped.includes(file))).toEqual([]);
  expect(new Set(files.filter((file) => file.startsWith("fonts/")).map(path.extname))).toEqual(new Set([".woff2"]));
  expect(css).not.toMatch(/@import|data:font/);
});

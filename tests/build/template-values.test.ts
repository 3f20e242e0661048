import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

// Handlebars prefers a helper to a value of the same name, and modules register helpers such as `json` and `max`.
test("templates name each value through `this`, so that no module's helper can shadow it", () => {
  const files = readdirSync("templates", { recursive: true }).filter((file) => file.endsWith(".hbs"));
  const bare = files.flatMap(
    (file) => readFileSync(`templates/${file}`, "utf8").match(/{{(?!else}|this})\w+}}/g) ?? [],
  );
  expect(files.length).toBeGreaterThan(0);
  expect(bare).toEqual([]);
});

import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.ts";

const PAGE = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");

/** Turns each `expression; // => JSON` line into one that records the expression's value. */
function readExample({ 1: source, index }: RegExpMatchArray) {
  const stated = [];
  const script = source.replace(/^(.+); \/\/ => (.+)$/gm, (_line, expression, json) => {
    stated.push({ expression, value: JSON.parse(json) });
    return `record(${JSON.stringify(expression)}, ${expression});`;
  });
  return { line: PAGE.slice(0, index).split("\n").length, script, stated };
}

test("every example in the API page gives the results that it states", async ({ table }) => {
  const examples = [...PAGE.matchAll(/^```js\n(.*?)^```$/gms)].map(readExample);
  expect(examples.length).toBeGreaterThan(0);
  expect(examples.flatMap(({ stated }) => stated)).toHaveLength(PAGE.match(/\/\/ => /g).length);

  const gm = await table.join();
  await gm.evaluate(() => {
    // Core does not document which way it maps a draw to a face. Either draw gives 2 on a d3.
    CONFIG.Dice.randomUniform = () => 0.55;
    if (new foundry.dice.terms.Die({ faces: 6 }).randomFace() !== 4) CONFIG.Dice.randomUniform = () => 0.45;
  });

  for (const { line, script, stated } of examples) {
    await test.step(`the example at line ${line}`, async () => {
      expect(stated, "an example states a result").not.toEqual([]);
      const results = await gm.evaluate(`(async () => {
        const recorded = [];
        const record = (expression, value) => recorded.push({ expression, value: structuredClone(value) });
        { ${script} }
        return recorded;
      })()`);
      expect.soft(results).toEqual(stated);
    });
  }
});

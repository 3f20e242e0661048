import { expect } from "../support/fixtures.ts";

/** Runs a probe in the page. It returns `{assumption: [actual, expected, matcher?]}`, and each is asserted by name. */
export async function assume(page, probe, argument?) {
  const findings = Object.entries(await page.evaluate(probe, argument));
  expect(findings).not.toEqual([]);
  for (const [assumption, [actual, expected, matcher = "toEqual"]] of findings)
    expect.soft(actual, assumption)[matcher](expected);
}

import { expect, test } from "vitest";
import { CASES } from "../../tools/balance/cases.ts";

test.each(CASES)("$name: $target", async ({ play }) => {
  const { result, holds } = await play({ quick: true });
  expect(holds, result).toBe(true);
});

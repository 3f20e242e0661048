import { afterEach, expect, test, vi } from "vitest";
import { focusedElement, renderInView } from "../../src/platform/windows.ts";

afterEach(() => vi.unstubAllGlobals());

const MAIN = { hasFocus: () => true, activeElement: "a button in the main window" };
const POPPED = { hasFocus: () => true, activeElement: "a button in the other window" };
const BEHIND = { hasFocus: () => false };

test.each([
  ["in the main window", MAIN, true, false],
  ["popped out, and in use", POPPED, true, true],
  ["popped out, and left behind", BEHIND, true, false],
  ["popped out by a module, on a Foundry with no child windows", POPPED, false, false],
])("a dialog opens once when the sheet is %s", async (_where, ownerDocument, hasChildren, follows) => {
  const [render, renderChild] = [vi.fn(), vi.fn()];
  const element = { ownerDocument, matches: () => false, contains: () => true };
  const sheet = { rendered: true, element, ...(hasChildren && { renderChild }) };
  vi.stubGlobal("document", MAIN);
  vi.stubGlobal("foundry", { applications: { instances: new Map([["sheet", sheet]]) } });
  const dialog = { render };
  await renderInView(dialog);
  expect(renderChild.mock.calls).toEqual(follows ? [[dialog, { force: true }]] : []);
  expect(render.mock.calls).toEqual(follows ? [] : [[{ force: true }]]);
  expect(focusedElement()).toBe((ownerDocument === POPPED ? POPPED : MAIN).activeElement);
});

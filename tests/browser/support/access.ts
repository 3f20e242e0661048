// What every screen must pass: axe-core's rules, and a measure of whether its contents fit.
import { expect, type Locator, type Page } from "@playwright/test";
import axe from "axe-core";

/** axe cannot judge text on a gradient, so the wall's faint stains go. `contrast.ts` measures against them. */
const PLAIN_WALL = ".umbral .window-content, .umbral.umbral-card { background-image: none !important }";

export async function loadAxe(page: Page) {
  await page.evaluate(axe.source);
  await page.addStyleTag({ content: PLAIN_WALL });
}

/** Runs in the page. Every default rule, and the two on pointer targets and spoken labels that are off by default. */
async function findViolations(roots: Element[]) {
  const rules = { "target-size": { enabled: true }, "label-content-name-mismatch": { enabled: true } };
  const { violations } = await globalThis.axe.run(roots, { rules, resultTypes: ["violations"], preload: false });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

/** Runs in the page. Boxes that cut their contents or scroll sideways, and texts or controls that leave their box. */
function findMisfits(roots: Element[]) {
  const SLACK = 1.5;
  // One line for each person keeps these cards short, so they end in an ellipsis.
  const ABRIDGED = ".umbral-alone, .umbral-alone b, .umbral-aim b";
  const brush = new OffscreenCanvas(1, 1).getContext("2d");
  const misfit = (element) => {
    const style = getComputedStyle(element);
    if (element.matches("input, select")) {
      // What a user wrote may be of any length, but a number, a placeholder or one of our own choices must show whole.
      const ours = element.matches("select") ? element.selectedOptions[0] : undefined;
      const number = /^[-\d.,]+$/.test(element.value) && element.type === "text" ? element.value : "";
      const text = ours && !ours.value.includes("Actor.") ? ours.text : number || element.placeholder || "";
      brush.font = style.font;
      const room = element.clientWidth - 2 * parseFloat(style.paddingLeft) - (ours ? 16 : 0);
      return brush.measureText(text).width > room + SLACK && `cuts "${text}"`;
    }
    if (style.display === "inline" || element.matches(ABRIDGED)) return false;
    if (element.scrollWidth > element.clientWidth + SLACK) return "overflows sideways";
    // A display face's tall letters reach a little beyond a tight line.
    const spare = style.overflowY === "visible" ? parseFloat(style.fontSize) / 4 : SLACK;
    return style.overflowY !== "auto" && element.scrollHeight > element.clientHeight + spare && "overflows downwards";
  };
  return roots
    .flatMap((root) => [root, ...root.querySelectorAll("*")])
    .filter((element) => element.checkVisibility() && !element.matches("option, optgroup, .umbral-unseen"))
    .flatMap((element) => (misfit(element) ? [`${element.cloneNode().outerHTML} ${misfit(element)}`] : []));
}

/** Soft, so that one run lists the faults of every screen. */
export async function expectAccessibleAndWhole(name: string, roots: Locator) {
  await expect(roots.first()).toBeVisible();
  await roots.page().evaluate(async () => void (await document.fonts.ready));
  expect.soft(await roots.evaluateAll(findMisfits), `what does not fit in ${name}`).toEqual([]);
  expect.soft(await roots.evaluateAll(findViolations), `what axe finds in ${name}`).toEqual([]);
}

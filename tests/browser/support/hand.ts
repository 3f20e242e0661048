// Playwright presses and releases in one instant. A hand does not, and whatever is redrawn in between loses the click.
import { expect, type Frame, type Page } from "@playwright/test";

const HOLD_MS = 60;

let taught = false;

/**
 * Makes every click, double click and tick in this process hold the button. Playwright has no setting for it, so this
 * changes the frame's methods, which pages and locators call. A click may still give its own `delay`.
 */
export function clickByHand(page: Page) {
  if (taught) return;
  taught = true;
  const [frame, mouse] = [page.mainFrame(), page.mouse].map((one) => Object.getPrototypeOf(one));
  for (const method of ["click", "dblclick"]) {
    const [onFrame, onMouse] = [frame[method], mouse[method]];
    frame[method] = function (selector: string, options = {}) {
      return onFrame.call(this, selector, { delay: HOLD_MS, ...options });
    };
    mouse[method] = function (x: number, y: number, options = {}) {
      return onMouse.call(this, x, y, { delay: HOLD_MS, ...options });
    };
  }
  // Playwright's own ticks take no delay.
  for (const [method, checked] of Object.entries({ check: true, uncheck: false })) {
    frame[method] = async function (this: Frame, selector: string, options = {}) {
      const box = this.locator(selector);
      if ((await box.isChecked()) !== checked) await box.click(options);
      await expect(box).toBeChecked({ checked });
    };
  }
}

// Gestures on the testbed's map. Foundry draws its own on a canvas, where these do not work.
import { expect, type Page } from "@playwright/test";
import { PROMPTLY } from "./core.ts";

/** A token's top left corner, in the scene's pixels, as its document has it. */
type Corner = { x: number; y: number };
type Token = { id: string };

export const mapToken = (page: Page, { id }: Token) => page.locator(`#map [data-map-token="${id}"]`);

export const cornerOf = (page: Page, { id }: Token): Promise<Corner> =>
  page.evaluate((id) => {
    const { x, y } = canvas.tokens.get(id).document;
    return { x, y };
  }, id);

/** Where on the screen the token's centre would be, with its corner there. */
const onScreen = (page: Page, { id }: Token, corner: Corner) =>
  page.evaluate(
    ({ id, corner }) => {
      const centre = canvas.tokens.get(id).document.getCenterPoint(corner);
      const matrix = document.querySelector<SVGSVGElement>("#map").getScreenCTM();
      const { x, y } = new DOMPoint(centre.x, centre.y).matrixTransform(matrix);
      return { x, y };
    },
    { id, corner },
  );

/** Picks a token up and holds it over a place, with the ruler showing. No window may cover the token. */
export async function holdToken(page: Page, token: Token, to: Corner) {
  await expect(mapToken(page, token)).toBeVisible();
  const start = await onScreen(page, token, await cornerOf(page, token));
  const end = await onScreen(page, token, to);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 2 });
}

/** Drags a token in a straight line, and waits until it has arrived. */
export async function dragToken(page: Page, token: Token, to: Corner) {
  await holdToken(page, token, to);
  await page.mouse.up();
  await expect.poll(() => cornerOf(page, token), PROMPTLY).toEqual(to);
}

/** The colour of each square of the held token's path, from the first step on, as "#rrggbb". */
export const rulerColors = (page: Page) =>
  page.locator("#map .ruler-square").evaluateAll((squares) => squares.map((square) => square.getAttribute("fill")));

import { expect, type Locator } from "@playwright/test";
import { selectors } from "./core.ts";

const LEAST_CONTRAST = 4.5;

/** Runs in the page. Each visible text with its WCAG ratio, against the worst colour of any gradient behind it. */
function measureContrast(root: Element) {
  const brush = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const luminance = (layers: string[]) => {
    for (const colour of ["white", ...layers]) {
      brush.fillStyle = colour;
      brush.fillRect(0, 0, 1, 1);
    }
    const [red, green, blue] = [...brush.getImageData(0, 0, 1, 1).data]
      .map((byte) => byte / 255)
      .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
  const backdrops = (element: Element | null): string[][] => {
    if (!element) return [[]];
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    const stops = new Set(backgroundImage.match(/rgba?\([^)]+\)/g) ?? ["transparent"]);
    const behind = backgroundColor.startsWith("rgb(") ? [[]] : backdrops(element.parentElement);
    return behind.flatMap((layers) => [...stops].map((stop) => [...layers, backgroundColor, stop]));
  };
  const opacity = (element: Element | null) =>
    element ? Number(getComputedStyle(element).opacity) * opacity(element.parentElement) : 1;
  const ownText = (element) =>
    element.matches("input[type=text], select")
      ? element.value
      : [...element.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.data.trim() : "")).join("");

  return [...root.querySelectorAll("*")]
    .filter((element) => element.checkVisibility() && ownText(element))
    .map((element) => {
      const ink = `color-mix(in srgb, ${getComputedStyle(element).color} ${100 * opacity(element)}%, transparent)`;
      const ratios = backdrops(element).map((layers) => {
        const pair = [luminance(layers), luminance([...layers, ink])];
        return (Math.max(...pair) + 0.05) / (Math.min(...pair) + 0.05);
      });
      return { text: ownText(element), ratio: Math.min(...ratios) };
    });
}

/** Sets the classes by which core themes a page and a single window. */
function applyThemes(window: Element, [page, own]: string[]) {
  for (const element of [document.body, window]) element.classList.remove("theme-light", "theme-dark");
  document.body.classList.add(`theme-${page}`);
  window.classList.add("themed", `theme-${own}`);
}

export async function expectReadableInEveryTheme(window: Locator) {
  const content = window.locator(selectors.windowContent);
  for (const page of ["light", "dark"]) {
    for (const own of ["light", "dark"]) {
      await window.evaluate(applyThemes, [page, own]);
      await expect(content).toHaveCSS("color-scheme", own);
      const texts = await content.evaluate(measureContrast);
      expect(texts.length).toBeGreaterThan(5);
      const faint = texts.filter(({ ratio }) => !(ratio >= LEAST_CONTRAST));
      expect(faint, `a ${own} sheet on a ${page} page`).toEqual([]);
    }
  }
}

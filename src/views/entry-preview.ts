/** Shows, under a box, the number that its entry will make it. */
const CLASS = "umbral-foreseen";

/** With no `value`, or once the box has been left or saved, there is nothing to show. */
export function showForeseen(box: HTMLInputElement, value: number | undefined): void {
  const shown = box.parentElement?.querySelector(`.${CLASS}`);
  if (value === undefined || box.value === box.defaultValue) return shown?.remove();
  const output = shown ?? placeUnder(box);
  output.textContent = `${box.defaultValue} → ${value}`.trim();
}

function placeUnder(box: HTMLInputElement): HTMLElement {
  const output = box.ownerDocument.createElement("output");
  output.className = CLASS;
  // The box's parent is made its offset parent by the styles, so it is measured after this.
  box.after(output);
  output.style.left = `${box.offsetLeft}px`;
  output.style.top = `${box.offsetTop + box.offsetHeight}px`;
  for (const type of ["change", "blur"]) box.addEventListener(type, () => output.remove(), { once: true });
  return output;
}

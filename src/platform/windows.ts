type Sheet = foundry.applications.api.ApplicationV2;

/** The typings allow for the old kind of sheet too, which neither this system nor core's journals use. */
export function sheetOf(document: { sheet: unknown } | undefined): Sheet | null | undefined {
  return document?.sheet as Sheet | null | undefined;
}

export async function openSheet(document: { sheet: unknown } | undefined): Promise<void> {
  await sheetOf(document)?.render({ force: true });
}

/** Not `instanceof`, which fails for a node in a detached window. */
export function isHtmlElement(target: EventTarget | null): target is HTMLElement {
  return !!target && "dataset" in target;
}

/** Foundry 14 can pop a sheet out into a browser window of its own. This is such a sheet, if the user is working in it. */
function poppedOutInUse(): Sheet | undefined {
  const inUse = [...foundry.applications.instances.values()].filter(
    ({ rendered, element }) =>
      rendered &&
      element.ownerDocument !== globalThis.document &&
      element.ownerDocument.hasFocus() &&
      // A child closes with its parent, and one dialog often opens as another closes.
      !element.matches(".umbral-dialog"),
  );
  return inUse.find(({ element }) => element.contains(element.ownerDocument.activeElement)) ?? inUse[0];
}

export function focusedElement(): Element | null {
  return (poppedOutInUse()?.element.ownerDocument ?? globalThis.document).activeElement;
}

/** Opens a dialog in the browser window that the user is looking at. */
export async function renderInView(dialog: Sheet): Promise<void> {
  const parent: (Sheet & { renderChild?: (child: Sheet, options: object) => unknown }) | undefined = poppedOutInUse();
  await (parent?.renderChild ? parent.renderChild(dialog, { force: true }) : dialog.render({ force: true }));
}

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

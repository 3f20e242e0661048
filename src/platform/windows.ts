export async function openSheet(document: { sheet: unknown } | undefined): Promise<void> {
  await (document?.sheet as foundry.applications.api.ApplicationV2 | null | undefined)?.render({ force: true });
}

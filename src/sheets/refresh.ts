/** Sheets and cards show things that their own document does not store, so Foundry does not know to redraw them. */
import { redrawCardsOf } from "../chat/card-element.ts";

/** A sheet that can tell when what it shows has changed elsewhere. */
interface Watching {
  isStale(changed: ReadonlySet<string>): boolean;
  render(): Promise<unknown>;
}

function isWatching(app: object): app is Watching {
  return "umbralWatches" in app;
}

const REFRESH_MS = 100;
const changed = new Set<string>();

export const refreshSheets = foundry.utils.debounce(() => {
  for (const app of foundry.applications.instances.values()) {
    if (isWatching(app) && app.isStale(changed)) void app.render();
  }
  changed.clear();
}, REFRESH_MS);

/** For a change in the rules themselves, which any sheet may show. */
export function redrawSheets(): void {
  for (const app of foundry.applications.instances.values()) if (isWatching(app)) void app.render();
}

export function showChangesTo({ uuid }: { uuid: string }): void {
  redrawCardsOf(uuid);
  changed.add(uuid);
  refreshSheets();
}

/** Brings a stored world up to this release's format, once, on the writer. */
import { FORMAT_VERSION, migrateActor, migrateItem, type Stored } from "../data/migrations.ts";
import { notify } from "../platform/i18n.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { label } from "../rules/label.ts";
import { settled } from "./store.ts";

type Migratable = Actor.Implementation | Item.Implementation;

async function migrateDocument(document: Migratable): Promise<void> {
  const stored = document.toObject() as unknown as Stored;
  const migrated = document instanceof Actor ? migrateActor(stored) : migrateItem(stored);
  if (migrated) await document.update({ system: migrated.system } as never, settled());
}

export async function migrateWorld(): Promise<void> {
  const stored = game.settings.get(SYSTEM_ID, "formatVersion");
  if (stored > FORMAT_VERSION) return notify("warn", label("UMBRAL.Migration.Newer"));
  if (stored === FORMAT_VERSION) return;

  const unlinked = game.scenes.contents.flatMap((scene) =>
    scene.tokens.contents.flatMap(({ actor }) => (actor?.isToken ? [actor] : [])),
  );
  const actors = [...game.actors.contents, ...unlinked];
  let failures = 0;
  for (const document of [...game.items.contents, ...actors.flatMap((actor) => [actor, ...actor.items.contents])]) {
    try {
      await migrateDocument(document);
    } catch (error) {
      failures++;
      console.error(error);
      notify("error", label("UMBRAL.Migration.Failed", { name: document.name }));
    }
  }
  // Each document records its own version, so a run that fails halfway resumes at the next launch.
  if (!failures) await game.settings.set(SYSTEM_ID, "formatVersion", FORMAT_VERSION);
}

/** A GM writes in a tribe's chronicle. */
import { requireTribe } from "../deeds/party.ts";
import type { Tribe } from "../documents/actor.ts";
import { explaining, t } from "../platform/i18n.ts";
import { keeperOf } from "../platform/tribes.ts";
import { requestNote } from "../writer/later-jobs.ts";
import { NOTE_FIELD } from "../writer/notes.ts";
import { ask } from "./fields-dialog.ts";

/** Without `text`, it asks. Resolves to whether a line was added. */
export async function addToChronicle(given: Actor.Implementation, text?: string): Promise<boolean> {
  const added = await explaining(async () => {
    const tribe = requireTribe(given);
    const line = text ?? (await ask({ title: t("UMBRAL.Chronicle.Add"), fields: [NOTE_FIELD] }))?.text;
    if (line === undefined) return false;
    await requestNote({ tribe: keeperOf(tribe).uuid, ids: [foundry.utils.randomID()], text: String(line) });
    return true;
  });
  return !!added;
}

export async function strikeOut(tribe: Tribe, ids: string[], line: string): Promise<void> {
  const title = t("UMBRAL.Chronicle.Strike");
  if (await ask({ title, fields: [], preview: () => [{ text: line }], confirm: title }))
    await explaining(() => requestNote({ tribe: tribe.uuid, ids }));
}

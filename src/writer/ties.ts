/** Has the writer look over the families after a character is made, deleted, or given other ties. */
import type { Being } from "../documents/actor.ts";
import { beingsAmong } from "../platform/actors.ts";
import { TIES } from "../rules/state.ts";
import { onWriter } from "./queue.ts";

/** Noted at once, so that a look that was already waiting does not take a new marriage for a broken one. */
const edited = new Map<string, string>();

function hasTies({ system }: Being): boolean {
  return TIES.some((tie) => system.family[tie] ?? system.absentKin[tie]);
}

export async function tendTies(userId?: string, editedOne?: Being): Promise<void> {
  if (!beingsAmong(game.actors.contents).some(hasTies)) return;
  if (editedOne && userId) edited.set(editedOne.uuid, userId);
  await onWriter(async () => {
    const { mendTies } = await import("./mend-ties.ts");
    const taken = new Map(edited);
    edited.clear();
    await mendTies(taken);
  }, userId);
  // Only the writer looks, so everyone else forgets.
  if (editedOne && !game.user.isActiveGM) edited.delete(editedOne.uuid);
}

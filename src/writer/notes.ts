/** The writer's job for a GM's own line in a chronicle, and for striking one out. */
import { actorAt } from "../platform/actors.ts";
import { isTribe } from "../platform/tribes.ts";
import type { Milestone } from "../rules/chronicle.ts";
import { type Field, readField } from "../rules/fields.ts";
import { label, refuse } from "../rules/label.ts";
import type { Packet } from "./channel.ts";
import { Desk } from "./desk.ts";

export const NOTE_FIELD: Field = { name: "text", label: label("UMBRAL.Chronicle.Line"), type: "text" };

/** It strikes out the milestones that have these `ids`. With `text`, it writes a line under the first of them. */
export async function noteJob({ tribe: uuid, ids, text }: Packet, user: User.Implementation): Promise<void> {
  if (!user.isGM) refuse("UMBRAL.Refusal.GmOnly");
  const tribe = actorAt(uuid);
  if (!isTribe(tribe)) refuse("UMBRAL.Party.NotTribe");
  const [desk, struck] = [new Desk(), [ids].flat()];
  const note: Milestone[] =
    text === undefined
      ? []
      : [{ id: String(struck[0]), kind: "note", at: desk.now, text: String(readField(NOTE_FIELD, text)) }];
  desk.chronicles.edit(tribe, (milestones) => [...milestones.filter(({ id }) => !struck.includes(id)), ...note]);
  await desk.commit();
}

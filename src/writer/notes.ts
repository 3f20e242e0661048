/** The writer's job for a GM's own line in a chronicle, and for striking one out. */
import { actorAt } from "../platform/actors.ts";
import { isTribe } from "../platform/tribes.ts";
import type { Milestone } from "../rules/chronicle.ts";
import { type Field, readField } from "../rules/fields.ts";
import { label, refuse } from "../rules/label.ts";
import type { Packet } from "./channel.ts";
import { Desk } from "./desk.ts";

export const NOTE_FIELD: Field = { name: "text", label: label("UMBRAL.Chronicle.Line"), type: "text" };

/** With no `text`, it strikes out the milestone that has this id. */
export async function noteJob({ tribe: uuid, id, text }: Packet, user: User.Implementation): Promise<void> {
  if (!user.isGM) refuse("UMBRAL.Refusal.GmOnly");
  const tribe = actorAt(uuid);
  if (!isTribe(tribe)) refuse("UMBRAL.Party.NotTribe");
  const desk = new Desk();
  const note: Milestone[] =
    text === undefined
      ? []
      : [{ id: String(id), kind: "note", at: desk.now, text: String(readField(NOTE_FIELD, text)) }];
  desk.chronicles.edit(tribe, (milestones) => [...milestones.filter((one) => one.id !== id), ...note]);
  await desk.commit();
}

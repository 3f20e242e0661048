/** Making the actor of a child who is born, and deleting it when its birth is undone. */
import type { Being } from "../documents/actor.ts";
import { beingAt, tokensOf, beingsAmong } from "../platform/actors.ts";
import { dayOfYear } from "../platform/calendar.ts";
import { statusEffectData } from "../platform/status-effects.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { newborn } from "../rules/activities/child.ts";
import type { Change } from "../rules/changes/changes.ts";
import { refuse } from "../rules/label.ts";
import { bookOf, isBeingBook } from "../rules/ledger/book.ts";
import type { ActorState } from "../rules/state.ts";
import { causesOf } from "../rules/statuses/active.ts";
import { keysOf } from "../rules/vocabulary.ts";
import { Desk } from "./desk.ts";
import { printOf } from "./newborn.ts";
import { parcelWrites } from "./parcels.ts";

/** Whoever could see the mother can see the child. Nobody plays it until a GM says so. */
function ownershipFrom(mother: Being | undefined): Record<string, number> {
  const { OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const levels = Object.entries(mother?.ownership ?? {}).filter(([id]) => !game.users.get(id)?.isGM);
  return Object.fromEntries(levels.map(([id, level]) => [id, Math.min(OBSERVER, level ?? 0)]));
}

/** A child who was born in the middle of a span has lived the rest of it, and is made as it ended. */
export function deliver(desk: Desk, draft: ActorState): void {
  if (!game.user.isGM) refuse("UMBRAL.Refusal.NeedsGm");
  const { uuid, name, stats, causes } = draft;
  const mother = beingAt(stats.family.mother);
  const data = {
    name,
    type: "character",
    folder: mother?._source.folder ?? null,
    ownership: ownershipFrom(mother),
    system: stats,
    effects: keysOf(causes).map((status) => statusEffectData(status, causesOf(draft, status))),
    items: parcelWrites(bookOf(draft)).newItems,
  };
  desk.closing.push({ kind: "born", id: uuid.replace(/^Actor\./, ""), data });
}

export function deliverFrom(desk: Desk, changes: readonly Change[]): void {
  for (const change of changes)
    if (change.kind === "bear") deliver(desk, newborn(change.child, { now: desk.now, birthday: dayOfYear(desk.now) }));
}

function isEdited(child: Being, desk: Desk): boolean {
  // Its book is as the Undo leaves it, without the growth of years that are undone too.
  const book = desk.open(child);
  const hasPlayed = book.steps.some((step) => step.kind === "changes" && step.changes.length);
  const print = isBeingBook(book) && printOf(child, book.draft.stats);
  return hasPlayed || tokensOf(child).length > 0 || child.flags[SYSTEM_ID]?.born !== print;
}

/** The refusal after which the Undo button offers to delete them all the same. */
export const EDITED = "UMBRAL.Family.Edited";

/** A ledger's owner can write any UUID in it, so only an actor that a birth made is ever deleted, and only for a GM. */
export function takeBackChildren(desk: Desk, user: User.Implementation, evenEdited: boolean): void {
  const children = beingsAmong(desk.unborn().map(beingAt)).filter(({ flags }) => flags[SYSTEM_ID]?.born);
  if (children.length && !user.isGM) refuse("UMBRAL.Refusal.GmUndoes");
  const edited = evenEdited ? [] : children.filter((child) => isEdited(child, desk));
  if (edited.length) refuse(EDITED, { names: edited.map(({ name }) => name).join(", ") });
  for (const { id } of children) desk.closing.push({ kind: "unborn", id: id ?? "" });
}

/** A card as this viewer may see it. */
import type { CardMessage } from "../documents/chat-message.ts";
import { seesSecretsOf } from "../platform/actors.ts";
import { stateOf } from "../platform/gather.ts";
import { listOf, t } from "../platform/i18n.ts";
import { isScalable } from "../rules/card.ts";
import { applyChanges } from "../rules/changes.ts";
import { deedById } from "../rules/deeds/index.ts";
import { diff, type Patch } from "../rules/patch.ts";
import { draftOf } from "../rules/state.ts";
import { describeChange, describePatch } from "./describe.ts";
import { checkOf } from "./replay.ts";
import { type EntryState, entryStates, mayApply, mayRead, mayUndo } from "./rights.ts";
import { checkView, otherRollViews } from "./roll-view.ts";

/** What happened, or what Apply would do now. */
function patchOf({ actor, entry, receipt, standing }: EntryState): Patch | undefined {
  if (!actor || standing !== "open") return receipt?.patch;
  const state = stateOf(actor);
  const draft = draftOf(state);
  // The preview shows no rolled duration, so it must not use up dice.
  applyChanges(draft, entry.changes, { id: "preview", now: game.time.worldTime, die: () => 1 });
  return diff(state, draft);
}

function entryView(state: EntryState): object {
  const { entry, actor, standing } = state;
  const openly = seesSecretsOf(entry.actor);
  const patch = openly ? patchOf(state) : undefined;
  return {
    name: entry.name,
    standing: actor ? standing : "gone",
    changes: entry.changes.map((change) => describeChange(change, openly)),
    results: patch ? describePatch(patch, entry.changes) : [],
  };
}

function mendingView(message: CardMessage): object {
  const card = message.system;
  const scalable = isScalable(card);
  return {
    scalable,
    half: card.scaling === "half",
    double: card.scaling === "double",
    amendable: scalable || !!checkOf(message) || !!deedById(card.deed)?.targets,
    secret: message.blind || message.whisper.length > 0,
  };
}

function scalingNote({ system: { scaling } }: CardMessage): string {
  if (!scaling) return "";
  return t(`UMBRAL.Card.Scaled.${scaling === "half" || scaling === "double" ? scaling : "typed"}`);
}

export function cardView(message: CardMessage): Record<string, unknown> {
  const { user } = game;
  if (!message.isContentVisible || !mayRead(message, user)) return { hidden: true };
  const card = message.system;
  const states = entryStates(message);
  const check = checkOf(message);
  const canApply = states.some((state) => mayApply(message, state, user));
  return {
    title: card.heading.text,
    img: card.img,
    targets: listOf(card.targets.map(({ name }) => name)),
    check: check && checkView(check),
    rolls: otherRollViews(message.rolls),
    notes: card.notes.filter(({ secretOf }) => !secretOf || seesSecretsOf(secretOf)).map(({ text }) => text),
    entries: states.map(entryView),
    scaled: scalingNote(message),
    canApply,
    canUndo: states.some((state) => mayUndo(state, user)),
    waitsForGm: !canApply && states.some(({ standing }) => standing === "open"),
    mending: user.isGM && mendingView(message),
  };
}

/** A card as this viewer may see it. */
import type { CardMessage } from "../documents/chat-message.ts";
import { beingAt, nameOf, seesSecretsOf } from "../platform/actors.ts";
import { stateOf } from "../platform/gather.ts";
import { listOf, t } from "../platform/i18n.ts";
import { type Ask, isScalable } from "../rules/card.ts";
import { applyChanges } from "../rules/changes.ts";
import { subjectOf } from "../rules/deeds/check.ts";
import { deedById } from "../rules/deeds/index.ts";
import { diff, type Patch } from "../rules/patch.ts";
import { draftOf } from "../rules/state.ts";
import { hasDrawnStores } from "../time/stores.ts";
import { describeChange, describePatch } from "./describe.ts";
import { cardOffers } from "./offers.ts";
import { answerOf, checkOf } from "./replay.ts";
import { type EntryState, entryStates, isPending, mayApply, mayRead, mayUndo, owns } from "./rights.ts";
import { checkView, otherRollViews } from "./roll-view.ts";
import { chronicleView, elapsedText, spanView } from "./time-view.ts";

const OPEN_PACKS = ["weapons", "clothing", "gear", "traits", "powers"];

/** What happened, or what Apply would do now. */
function patchOf({ actor, entry, receipt, standing }: EntryState): Patch | undefined {
  if (!actor || standing !== "open" || !entry.changes.length) return receipt?.patch;
  const state = stateOf(actor);
  const draft = draftOf(state);
  // The preview shows no rolled duration, so it must not use up dice.
  applyChanges(draft, entry.changes, { id: "preview", now: game.time.worldTime, die: () => 1 });
  return diff(state, draft);
}

function entryView(state: EntryState, hidesDamage: boolean): object {
  const { entry, actor, standing } = state;
  const openly = seesSecretsOf(entry.actor);
  const patch = openly ? patchOf(state) : undefined;
  return {
    name: actor ? nameOf(actor) : entry.name,
    standing: !actor ? "gone" : entry.chronicle && standing === "open" ? "undone" : standing,
    chronicle: openly && entry.chronicle && chronicleView(entry.chronicle),
    // Where the pool's movement is shown, it says all that a plain loss would.
    changes: entry.changes
      .filter(({ kind }) => kind !== "lose" || !patch || entry.changes.length > 1)
      .map((change) => describeChange(change, openly || !hidesDamage)),
    results: patch ? describePatch(patch, entry.changes) : [],
  };
}

/** Time passed, and did nothing to this actor that is worth a line. */
function isQuiet({ entry: { chronicle }, receipt }: EntryState): boolean {
  return (
    !!chronicle &&
    !!receipt &&
    !chronicle.happenings.length &&
    !chronicle.unresolved.length &&
    !describePatch(receipt.patch, []).length
  );
}

function askView(message: CardMessage, { actor, name, spec }: Ask): object {
  const roll = answerOf(message, actor);
  const subject = subjectOf({ skill: spec.skill, characteristic: spec.characteristics?.[0] });
  // An opponent's modifiers are as secret as their Defence.
  const check = roll && { ...checkView(roll), ...(!seesSecretsOf(actor) && { modifiers: [] }) };
  return { actor, name, subject: spec.answers && subject, check, mine: owns(game.user, beingAt(actor)) };
}

function mendingView(message: CardMessage): object {
  const card = message.system;
  const scalable = isScalable(card);
  const targeting = deedById(card.deed)?.targets;
  return {
    scalable,
    half: card.scaling === "half",
    double: card.scaling === "double",
    amendable: scalable || (!card.asks.length && (!!checkOf(message) || (!!targeting && !targeting.many))),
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
  const deed = deedById(card.deed);
  const check = checkOf(message);
  const shown = states.filter(({ entry }) => !entry.chronicle || seesSecretsOf(entry.actor));
  const canApply = states.some((state) => mayApply(message, state, user));
  return {
    title: card.heading.text,
    img: card.img,
    targets:
      deed?.targets?.many && (states.length || card.asks.length || card.span.actors?.length)
        ? ""
        : listOf(card.targets.map(({ name }) => name)),
    check: check && checkView(check, deed?.tiesGoOn),
    leading: otherRollViews(message.rolls, true),
    rolls: otherRollViews(message.rolls),
    notes: card.notes.filter(({ secretOf }) => !secretOf || seesSecretsOf(secretOf)),
    entries: shown.filter((state) => !isQuiet(state)).map((state) => entryView(state, !!deed?.hidesDamage)),
    quiet: listOf(shown.filter(isQuiet).map(({ entry }) => entry.name)),
    elapsed: card.deed === "time" && elapsedText(message),
    span: spanView(message),
    asks: card.asks.map((ask) => askView(message, ask)),
    answerAll: user.isGM && card.asks.filter(({ actor }) => !answerOf(message, actor)).length > 1,
    welcome: card.deed === "welcome" && {
      isGM: user.isGM,
      packs: [...OPEN_PACKS, ...(user.isGM ? ["creatures"] : [])],
    },
    offers: cardOffers(message),
    scaled: scalingNote(message),
    canApply,
    canUndo: states.some((state) => mayUndo(state, user)) || (user.isGM && hasDrawnStores(message.id ?? "")),
    waitsForGm: !canApply && states.some(isPending),
    mending: user.isGM && mendingView(message),
  };
}

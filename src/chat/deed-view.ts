/** A deed's card, as this viewer may see it. */
import type { CardMessage } from "../documents/chat-message.ts";
import { beingAt, beingsAmong, nameOf, seesSecretsOf } from "../platform/actors.ts";
import { worldOf } from "../platform/calendar.ts";
import { subjectStateOf } from "../platform/gather.ts";
import { durationText, listOf, t } from "../platform/i18n.ts";
import { present } from "../platform/present.ts";
import { type Ask, isScalable } from "../rules/cards/card.ts";
import { deedById } from "../rules/catalogue/deeds.ts";
import type { Patch } from "../rules/changes/patch.ts";
import { subjectOf } from "../rules/deeds/check.ts";
import type { Note } from "../rules/deeds/deed.ts";
import { type Label, term } from "../rules/label.ts";
import { bookOf, enterChanges } from "../rules/ledger/book.ts";
import { lengthOf } from "../rules/time/span.ts";
import { NEEDS } from "../rules/vocabulary.ts";
import { describeChange, describePatch } from "../views/describe.ts";
import { cardOffers, type OfferView } from "../views/offers.ts";
import { checkView, type CheckView, otherRollViews, type RollView } from "../views/roll-view.ts";
import { type EntryState, entryStates, isPending, type Standing } from "../writer/cards/entries.ts";
import { answerOf, checkOf } from "../writer/cards/replay.ts";
import { mayApply, mayUndo, owns } from "../writer/cards/rights.ts";

interface EntryView {
  name: string;
  standing: Standing | "gone";
  changes: Label[];
  results: Label[];
}

interface AskView {
  actor: string;
  name: string;
  subject: Label | undefined;
  check: CheckView | undefined;
  mine: boolean;
}

interface SpanView {
  length: string;
  lines: { lead: Label; text: string }[];
  spent: boolean;
  spendable: boolean;
}

type CorrectionsView = Record<"scalable" | "half" | "double" | "amendable" | "secret", boolean>;

interface DeedView {
  title: Label;
  img: string;
  targets: string;
  check: CheckView | undefined;
  leading: RollView[];
  rolls: RollView[];
  notes: Note[];
  entries: EntryView[];
  span: SpanView | undefined;
  asks: AskView[];
  answerAll: boolean;
  offers: OfferView[];
  scaled: string;
  canApply: boolean;
  canUndo: boolean;
  waitsForGm: boolean;
  corrections: CorrectionsView | false;
}

/** What happened, or what Apply would do now. */
function patchOf({ actor, entry, receipt, standing }: EntryState): Patch | undefined {
  if (!actor || standing !== "open" || !entry.changes.length) return receipt?.patch;
  const stamp = { card: "preview", entry: entry.id, posted: 0, by: "", at: present(), turn: "" };
  // The preview shows no rolled duration, so it must not use up dice.
  return enterChanges(
    bookOf(subjectStateOf(actor)),
    { kind: "changes", ...stamp, changes: entry.changes },
    worldOf(() => 1),
  ).patch;
}

function entryView(state: EntryState, hidesDamage: boolean): EntryView {
  const { entry, actor, standing } = state;
  const openly = seesSecretsOf(entry.actor);
  const patch = openly ? patchOf(state) : undefined;
  return {
    name: actor ? nameOf(actor) : entry.name,
    standing: !actor ? "gone" : standing,
    // Where the pool's movement is shown, it says all that a plain loss would.
    changes: entry.changes
      .filter(({ kind }) => kind !== "lose" || !patch || entry.changes.length > 1)
      .map((change) => describeChange(change, openly || !hidesDamage)),
    results: patch ? describePatch(patch, entry.changes) : [],
  };
}

function askView(message: CardMessage, { actor, name, spec }: Ask): AskView {
  const roll = answerOf(message, actor);
  const subject = subjectOf({ skill: spec.skill, characteristic: spec.characteristics?.[0] });
  // An opponent's modifiers are as secret as their Defence.
  const check = roll && { ...checkView(roll), ...(!seesSecretsOf(actor) && { modifiers: [] }) };
  return { actor, name, subject: spec.answers ? subject : undefined, check, mine: owns(game.user, beingAt(actor)) };
}

function correctionsView(message: CardMessage): CorrectionsView {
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

export function deedView(message: CardMessage): DeedView {
  const { user } = game;
  const card = message.system;
  const states = entryStates(message);
  const deed = deedById(card.deed);
  const check = checkOf(message);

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
    entries: states.map((state) => entryView(state, !!deed?.hidesDamage)),
    span: spanView(message),
    asks: card.asks.map((ask) => askView(message, ask)),
    answerAll: user.isGM && card.asks.filter(({ actor }) => !answerOf(message, actor)).length > 1,

    offers: cardOffers(message),
    scaled: scalingNote(message),
    canApply,
    canUndo: states.some((state) => mayUndo(state, user)),
    waitsForGm: !canApply && states.some(isPending),
    corrections: user.isGM && correctionsView(message),
  };
}

/** The time that a card asks a GM to spend. Everything that the click would do is spelled out. */
export function spanView({ system: { span, spent } }: CardMessage): SpanView | undefined {
  if (!span.seconds) return undefined;
  const names = (uuids: string[]): string => listOf(beingsAmong(uuids.map(beingAt)).map(nameOf));
  const lists = [
    [term("Doing", span.doing), span.actors] as const,
    ...NEEDS.map((need) => [term("Without", need), span.without[need]] as const),
  ];
  return {
    length: durationText(lengthOf(span)),
    lines: lists.filter(([, uuids]) => uuids.length).map(([lead, uuids]) => ({ lead, text: names(uuids) })),
    spent,
    spendable: game.user.isGM && !spent,
  };
}

/** A deed's card, as this viewer may see it. */
import type { CardMessage } from "../documents/chat-message.ts";
import { beingAt, seesSecretsOf } from "../platform/actors.ts";
import { durationText, listOf, t } from "../platform/i18n.ts";
import { type Ask, isScalable, USED_UP } from "../rules/cards/card.ts";
import { deedById } from "../rules/catalogue/deeds.ts";
import { subjectOf } from "../rules/deeds/check.ts";
import type { Note } from "../rules/deeds/deed.ts";
import { agreeing, label, type Label, term } from "../rules/label.ts";
import { isResistible } from "../rules/results/resisting.ts";
import { lengthOf } from "../rules/time/span.ts";
import { NEEDS } from "../rules/vocabulary.ts";
import { describeChange, describeNumbers, describeResult, withBlowsAdded } from "../views/describe.ts";
import { cardOffers, type OfferView } from "../views/offers.ts";
import { checkView, type CheckView, otherRollViews, type RollView } from "../views/roll-view.ts";
import { verdictOf } from "../writer/cards/asks.ts";
import { type EntryState, entryStates, isPending, type Standing } from "../writer/cards/entries.ts";
import { answerTo, checkOf, isContested } from "../writer/cards/replay.ts";
import { isAutomatic, mayApply, owns } from "../writer/cards/rights.ts";
import { undoRights } from "../writer/cards/undo-rights.ts";
import { CardNames } from "./card-names.ts";
import { crowdView, type CrowdView } from "./crowd-view.ts";
import { isCrowd, type Told } from "./digest.ts";
import { isRepeat, previewedResult, recordedResult } from "./entry-result.ts";

interface EntryView extends Told {
  standing: Standing | "gone";
  changes: Label[];
  results: Label[];
}

export interface AskView {
  actor: string;
  name: string;
  subject: Label | undefined;
  check: CheckView | undefined;
  mine: boolean;
  resists: boolean;
}

interface SpanView {
  length: string;
  lines: { lead: Label; text: string }[];
  spent: boolean;
  spendable: boolean;
}

type CorrectionsView = Record<"scalable" | "half" | "double" | "amendable" | "secret", boolean>;

export interface DeedView {
  title: Label;
  img: string;
  targets: string;
  check: CheckView | undefined;
  leading: RollView[];
  rolls: RollView[];
  notes: Note[];
  /** What the rolls to resist are for. */
  stakes: Note[];
  resisted: boolean;
  entries: EntryView[];
  span: SpanView | undefined;
  asks: AskView[];
  answerAll: boolean;
  verdict: ReturnType<typeof verdictOf>;
  offers: OfferView[];
  scaled: string;
  /** Said while a card is applied but for what hangs on a roll to resist. */
  remainder: Label | undefined;
  canApply: boolean;
  canUndo: boolean;
  waitsForGm: boolean;
  corrections: CorrectionsView | false;
}

function entryView(state: EntryState, names: CardNames, hidesDamage: boolean): EntryView {
  const { entry, actor, standing } = state;
  const pools = seesSecretsOf(entry.actor);
  const sight = { pools, damage: pools || !hidesDamage };
  // A preview would tell a player how near a foe is to falling, so they read only what the card asks for.
  const result = recordedResult(state) ?? (pools ? previewedResult(state) : undefined);
  const changes = result
    ? describeResult(result, sight)
    : withBlowsAdded(entry.changes, sight).map((change) =>
        agreeing(describeChange(change, sight.damage, entry.changes), beingAt(entry.actor)?.system.sex),
      );
  const results = result && pools ? describeNumbers(result.patch) : [];
  // A plain loss is told by its numbers alone, which differ for each person. A digest has it in words.
  const lines = changes.length || !result ? changes : describeResult(result, { ...sight, pools: false });
  return {
    name: names.of(entry.actor, entry.name),
    lines: lines.length ? lines : results.length ? results : [label("UMBRAL.Change.None")],
    standing: !actor ? "gone" : standing,
    changes: changes.length || results.length ? changes : [label("UMBRAL.Change.None")],
    results,
  };
}

/** An entry of a card that can never be applied, since another has used up its carcass. */
function forestalledView(state: EntryState, names: CardNames): EntryView {
  const { entry, actor, standing } = state;
  const lines = [isRepeat(state) ? term("Tally", "butchered") : label("UMBRAL.Change.None")];
  return {
    name: names.of(entry.actor, entry.name),
    lines,
    standing: actor ? standing : "gone",
    changes: lines,
    results: [],
  };
}

function askView(message: CardMessage, names: CardNames, ask: Ask): AskView {
  const { actor, name, spec } = ask;
  const roll = answerTo(message, ask);
  // Someone who is asked for several rolls makes them in order.
  const next = message.system.asks.find((one) => one.actor === actor && !answerTo(message, one));
  const subject = subjectOf({ skill: spec.skill, characteristic: spec.characteristics?.[0] });
  // An opponent's modifiers are as secret as their Defence.
  const open = seesSecretsOf(actor) && !names.hides(actor);
  return {
    actor,
    name: names.of(actor, name),
    subject: spec.answers || spec.resists ? subject : undefined,
    check: roll && { ...checkView(roll, (text) => names.within(text)), ...(!open && { modifiers: [] }) },
    resists: !!spec.resists,
    mine: (!!roll || ask === next) && owns(game.user, beingAt(actor)),
  };
}

function correctionsView(message: CardMessage): CorrectionsView {
  const card = message.system;
  const scalable = isScalable(card);
  const targeting = deedById(card.deed)?.targets;
  return {
    scalable,
    half: card.scaling === "half",
    double: card.scaling === "double",
    amendable: scalable || (!isContested(card) && (!!checkOf(message) || (!!targeting && !targeting.many))),
    secret: message.blind || message.whisper.length > 0,
  };
}

function isStake({ text }: Note): boolean {
  return typeof text === "object" && text.key === "UMBRAL.Result.ResistedWith";
}

function scalingNote({ system: { scaling } }: CardMessage): string {
  if (!scaling) return "";
  return t(`UMBRAL.Card.Scaled.${scaling === "half" || scaling === "double" ? scaling : "typed"}`);
}

function remainderNote(message: CardMessage, seen: readonly EntryState[], names: CardNames): Label | undefined {
  if (!seen.some(({ entry, standing }) => standing === "applied" && entry.id !== USED_UP)) return undefined;
  if (seen.some((state) => isResistible(state.entry) && isPending(state))) return label("UMBRAL.Card.ApplyAgain");
  const awaited = message.system.asks.some(
    (ask) => ask.spec.resists && !names.hides(ask.actor) && !answerTo(message, ask),
  );
  return awaited && !isAutomatic(message) ? label("UMBRAL.Card.ApplyAgainIfFailed") : undefined;
}

export function deedView(message: CardMessage): DeedView | (DeedView & CrowdView) {
  const names = new CardNames(message);
  const view = fullView(message, names);
  const { entries, asks, targets } = message.system;
  const cast = new Set([...[...entries, ...asks].map(({ actor }) => actor), ...targets.map(({ uuid }) => uuid)]);
  const people = [...cast].filter((uuid) => !names.hides(uuid)).length;
  return isCrowd(people) ? { ...view, ...crowdView(view, people) } : view;
}

function fullView(message: CardMessage, names: CardNames): DeedView {
  const { user } = game;
  const card = message.system;
  const states = entryStates(message);
  const deed = deedById(card.deed);
  const check = checkOf(message);
  const rollViews = (leading: boolean): RollView[] =>
    otherRollViews(message.rolls, leading).map((roll) => ({ ...roll, purpose: names.within(roll.purpose) }));
  const seen = states.filter(({ entry }) => !names.hides(entry.actor));
  const forestalled = states.some(isRepeat);
  const canApply = !forestalled && states.some((state) => mayApply(message, state, user));
  return {
    title: names.within(card.heading.text),
    img: card.img,
    targets:
      deed?.targets?.many && (states.length || card.asks.length || card.span.actors?.length)
        ? ""
        : listOf(card.targets.map(({ uuid, name }) => names.of(uuid, name))),
    check: check && checkView(check, (text) => names.within(text), deed?.tiesGoOn),
    leading: rollViews(true),
    rolls: rollViews(false),
    notes: names.notes(card.notes.filter((note) => !isStake(note))),
    stakes: names.notes(card.notes.filter(isStake)),
    resisted: card.asks.some(({ spec }) => spec.resists),
    entries: seen.map((state) =>
      forestalled && isPending(state) ? forestalledView(state, names) : entryView(state, names, !!deed?.hidesDamage),
    ),
    span: spanView(message),
    asks: card.asks
      .filter(({ actor, spec }) => spec.answers || !names.hides(actor))
      .map((ask) => askView(message, names, ask)),
    answerAll: user.isGM && card.asks.filter((ask) => !answerTo(message, ask)).length > 1,
    verdict: verdictOf(message),
    offers: names.offers(cardOffers(message)),
    scaled: scalingNote(message),
    remainder: remainderNote(message, seen, names),
    canApply,
    canUndo: undoRights(message, states, user).allowed.length > 0,
    waitsForGm: !canApply && !forestalled && seen.some(isPending),
    corrections: user.isGM && correctionsView(message),
  };
}

/** The time that a card asks a GM to spend. Everything that the click would do is spelled out. */
export function spanView(message: CardMessage): SpanView | undefined {
  const { span, spent, targets } = message.system;
  if (!span.seconds) return undefined;
  const names = new CardNames(message);
  const listed = (uuids: string[]): string =>
    listOf(
      uuids
        .filter((uuid) => beingAt(uuid) && !names.hides(uuid))
        .map((uuid) => names.of(uuid, targets.find((target) => target.uuid === uuid)?.name)),
    );
  const lists = [
    [term("Doing", span.doing), span.actors] as const,
    ...NEEDS.map((need) => [term("Without", need), span.without[need]] as const),
  ];
  return {
    length: durationText(lengthOf(span)),
    lines: lists.map(([lead, uuids]) => ({ lead, text: listed(uuids) })).filter(({ text }) => text),
    spent,
    spendable: game.user.isGM && !spent,
  };
}

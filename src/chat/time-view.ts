/** A card of passing time, as this viewer may see it. */
import type { CardMessage } from "../documents/chat-message.ts";
import { nameOf, seesSecretsOf } from "../platform/actors.ts";
import { dateText, durationText, listOf, t, translate } from "../platform/i18n.ts";
import { readCauses } from "../platform/status-effects.ts";
import { allTribes } from "../platform/tribes.ts";
import type { TimeSummary } from "../rules/cards/card.ts";
import type { Note } from "../rules/deeds/deed.ts";
import { type Label, term } from "../rules/label.ts";
import { isLifeless } from "../rules/statuses/active.ts";
import { describePatch } from "../views/describe.ts";
import { cardOffers, type OfferView } from "../views/offers.ts";
import { type EntryState, entryStates } from "../writer/cards/entries.ts";

interface LifeView {
  name: string;
  standing: "applied" | "undone" | "closed" | "gone";
  lifeless: boolean;
  results: Label[];
  notable: string[];
  happenings: string[];
}

interface TimeView {
  title: Label;
  img: string;
  elapsed: string;
  notes: Note[];
  lives: LifeView[];
  /** The names of those to whom nothing happened. */
  quiet: string;
  offers: OfferView[];
  canUndo: boolean;
  secret: boolean;
}

function lifeView({ entry, actor, receipt }: EntryState, summary: TimeSummary | null): LifeView {
  const relived = !!receipt && "relived" in receipt && receipt.relived;
  const chronicle = summary?.chronicles.find((one) => one.actor === entry.actor);
  // The rolls are those of a time that is undone, or that an earlier Undo has had lived again.
  const { happenings = [], unresolved = [] } = (receipt && !relived && chronicle) || {};
  const lost = summary?.undone === false ? "closed" : "undone";
  return {
    name: actor ? nameOf(actor) : entry.name,
    standing: !actor ? "gone" : receipt ? "applied" : lost,
    lifeless: !!actor && isLifeless({ causes: readCauses(actor) }),
    results: receipt ? describePatch(receipt.patch, []) : [],
    notable: [
      ...(relived ? [t("UMBRAL.Time.Relived")] : []),
      ...happenings.filter(({ notable }) => notable).map(({ text }) => translate(text)),
      ...unresolved.map((status) => t("UMBRAL.Time.Unresolved", { status: term("Status", status) })),
    ],
    happenings: happenings.map(({ at, text }) => `${dateText(at)} · ${translate(text)}`),
  };
}

function isQuiet({ standing, results, notable, happenings }: LifeView): boolean {
  return standing === "applied" && !results.length && !notable.length && !happenings.length;
}

export function timeView(message: CardMessage): TimeView {
  const { heading, img, notes, summary, time } = message.system;
  const { isGM } = game.user;
  const states = entryStates(message);
  const lives = states.filter(({ entry }) => seesSecretsOf(entry.actor)).map((state) => lifeView(state, summary));
  const holders = [...states.map(({ actor }) => actor), ...allTribes()];
  const stands = !summary || holders.some((holder) => holder?.system.storedLedger.receiptOf(message.id ?? ""));
  return {
    title: heading.text,
    img,
    elapsed: summary ? `${durationText(summary.seconds)} → ${dateText(time)}` : "",
    notes: notes.filter(({ secretOf }) => stands && (!secretOf || seesSecretsOf(secretOf))),
    lives: lives.filter((life) => !isQuiet(life)),
    quiet: listOf(lives.filter((life) => isQuiet(life) && !life.lifeless).map(({ name }) => name)),
    offers: stands ? cardOffers(message) : [],
    canUndo: isGM && !!summary && stands,
    secret: isGM && message.whisper.length > 0,
  };
}

/** A card of passing time, as this viewer may see it. */
import type { CardMessage } from "../documents/chat-message.ts";
import { nameOf, seesSecretsOf } from "../platform/actors.ts";
import { dateText, durationText, listOf, t, translate } from "../platform/i18n.ts";
import type { Note } from "../rules/deeds/deed.ts";
import { type Label, term } from "../rules/label.ts";
import type { Chronicle } from "../rules/time/log.ts";
import { describePatch } from "../views/describe.ts";
import { cardOffers, type OfferView } from "../views/offers.ts";
import { type EntryState, entryStates } from "../writer/cards/rights.ts";
import { hasDrawnStores } from "../writer/time/stores.ts";

interface LifeView {
  name: string;
  standing: "applied" | "undone" | "closed" | "gone";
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

function lifeView({ entry, actor, standing, receipt }: EntryState, chronicle: Chronicle | undefined): LifeView {
  const { happenings = [], unresolved = [] } = chronicle ?? {};
  return {
    name: actor ? nameOf(actor) : entry.name,
    standing: !actor ? "gone" : standing === "open" ? "undone" : standing,
    results: receipt ? describePatch(receipt.patch, []) : [],
    notable: [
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
  const lives = states
    .filter(({ entry }) => seesSecretsOf(entry.actor))
    .map((state) =>
      lifeView(
        state,
        summary?.chronicles.find(({ actor }) => actor === state.entry.actor),
      ),
    );
  return {
    title: heading.text,
    img,
    elapsed: `${durationText(summary?.seconds ?? 0)} → ${dateText(time)}`,
    notes: notes.filter(({ secretOf }) => !secretOf || seesSecretsOf(secretOf)),
    lives: lives.filter((life) => !isQuiet(life)),
    quiet: listOf(lives.filter(isQuiet).map(({ name }) => name)),
    offers: cardOffers(message),
    canUndo: isGM && (states.some(({ receipt }) => receipt) || hasDrawnStores(message.id ?? "")),
    secret: isGM && message.whisper.length > 0,
  };
}

/** A card of passing time, as this viewer may see it. */
import type { CardMessage } from "../documents/chat-message.ts";
import { seesSecretsOf, sexOf } from "../platform/actors.ts";
import { dateText, durationText, listOf, t, translate } from "../platform/i18n.ts";
import { isJourneyOver } from "../platform/journeys.ts";
import { isDead } from "../platform/status-effects.ts";
import { allTribes } from "../platform/tribes.ts";
import type { TimeSummary } from "../rules/cards/card.ts";
import type { Note } from "../rules/deeds/deed.ts";
import { agreeing, label, type Label, term } from "../rules/label.ts";
import { isLifeless, statusesWith } from "../rules/statuses/active.ts";
import { isStatus, STATUSES } from "../rules/statuses/table.ts";
import { lengthOf, type Span } from "../rules/time/span.ts";
import { describeNumbers, describeStatuses } from "../views/describe.ts";
import { cardOffers, type OfferView } from "../views/offers.ts";
import { type EntryState, entryStates } from "../writer/cards/entries.ts";
import { CardNames } from "./card-names.ts";
import { isLong } from "./crowd-view.ts";
import { type Digest, digestOf, isCrowd, type Told } from "./digest.ts";
import { recordedResult, stateAfter } from "./entry-result.ts";
import { deathLine, stopLines, type Tale, talesOf, bornAndDead } from "./story-view.ts";

interface LifeView extends Told {
  actor: string;
  standing: "applied" | "undone" | "closed" | "gone";
  lifeless: boolean;
  /** In this time. */
  died: boolean;
  results: Label[];
  notable: string[];
  happenings: string[];
}

interface TimeView {
  title: Label;
  img: string;
  elapsed: string;
  /** Why it ended early. */
  stops: string[];
  deaths: string;
  tales: Tale[];
  /** The time that is left, while it can still be spent. */
  goOn: { length: string; spendable: boolean } | false;
  notes: Note[];
  lives: LifeView[];
  crowd: { entries: LifeView[]; digest: Digest } | false;
  foldsOffers: boolean;
  /** The names of those to whom nothing happened. */
  quiet: string;
  offers: OfferView[];
  canUndo: boolean;
  secret: boolean;
}

/** When they died, if that was before this time was over. */
function deathBy({ actor, receipt }: EntryState): number | undefined {
  if (!actor || !receipt) return undefined;
  const died = receipt.patch.causes.find(({ status, to }) => to && isStatus(status) && STATUSES[status].lifeless)?.to;
  if (died) return died.since;
  return isDead(actor) && isLifeless(stateAfter(actor, receipt)) ? -Infinity : undefined;
}

/** The wants and the cold that they died in. The dead keep their statuses, so these are as they were then. */
function plightAtDeath({ actor, receipt }: EntryState): Label[] {
  const state = actor && receipt && stateAfter(actor, receipt);
  const plights = state ? [...statusesWith(state, "deprives"), ...statusesWith(state, "stopsHealing")] : [];
  return plights.map((id) => label("UMBRAL.Time.DiedWhile", { status: term("Status", id) }));
}

function lifeView(state: EntryState, summary: TimeSummary | null, names: CardNames): LifeView | undefined {
  const { entry, actor, receipt } = state;
  const result = recordedResult(state);
  const ofThem = (text: Label): Label => agreeing(text, sexOf(actor));
  const statuses = result ? describeStatuses(result).map(ofThem) : [];
  const death = deathBy(state);
  const died = death !== undefined && death > -Infinity;
  const openly = seesSecretsOf(entry.actor);
  // Nothing is told of the dead, and of a stranger only what anyone can see.
  if (names.hides(entry.actor) || (!statuses.length && (death === -Infinity || !openly))) return undefined;

  const relived = !!receipt && "relived" in receipt && receipt.relived;
  const chronicle = summary?.chronicles.find((one) => one.actor === entry.actor);
  // The rolls are those of a time that is undone, or that an earlier Undo has had lived again.
  const { happenings = [] } = (openly && receipt && !relived && chronicle) || {};
  const unresolved = ((openly && receipt && chronicle?.unresolved) || []).filter(
    (status) => !relived || actor?.statuses.has(status),
  );
  const lived = happenings.filter(({ at }) => at <= (death ?? Infinity));
  const lost = summary?.undone === false ? "closed" : "undone";
  const news = [
    ...(died ? plightAtDeath(state) : []),
    ...lived.filter(({ notable }) => notable).map(({ text }) => text),
    ...(death === undefined ? unresolved : []).map((status) =>
      label("UMBRAL.Time.Unresolved", { status: term("Status", status) }),
    ),
  ];
  const numbers = result && openly ? describeNumbers(result.patch) : [];
  const notable = [...(relived && openly ? [label("UMBRAL.Time.Relived")] : []), ...news].map(ofThem);
  // Someone's numbers stay together, or they would be scattered over a digest's rows. A story leaves them for the fold.
  const figures = summary?.stories?.length ? "" : numbers.map(translate).join(" · ");
  return {
    actor: entry.actor,
    lines: [...statuses, ...notable, figures].filter(Boolean),
    name: names.of(entry.actor, entry.name),
    standing: !actor ? "gone" : receipt ? "applied" : lost,
    lifeless: !!actor && isDead(actor),
    died,
    results: [...numbers, ...statuses],
    notable: notable.map(translate),
    happenings: lived.map(({ at, text }) => `${dateText(at)} · ${translate(ofThem(text))}`),
  };
}

function isQuiet({ standing, results, notable, happenings }: LifeView): boolean {
  return standing === "applied" && !results.length && !notable.length && !happenings.length;
}

function leftOf(span: Span): string {
  const { journey } = span;
  return journey ? t("UMBRAL.Story.Km", { km: journey.km - journey.done }) : durationText(lengthOf(span));
}

export function timeView(message: CardMessage): TimeView {
  const { heading, img, notes, span, spent, summary, time } = message.system;
  const { isGM } = game.user;
  const states = entryStates(message);
  const names = new CardNames(message);
  const lives = states.flatMap((state) => lifeView(state, summary, names) ?? []);
  const holders = [...states.map(({ actor }) => actor), ...allTribes()];
  const stands = !summary || holders.some((holder) => holder?.system.storedLedger.receiptOf(message.id ?? ""));
  const told = lives.filter((life) => !isQuiet(life));
  const storied = !!summary?.stories?.length;
  const stopsAtDeath = summary?.stops?.some(({ why }) => why === "death");
  const crowded = storied || isCrowd(told.length);
  const offers = stands ? names.offers(cardOffers(message)) : [];
  return {
    title: heading.text,
    img,
    elapsed: summary ? `${durationText(summary.seconds)} → ${dateText(time)}` : "",
    stops: stands ? stopLines(summary?.stops ?? [], names) : [],
    deaths:
      storied && !stopsAtDeath
        ? deathLine([...lives.filter(({ died }) => died).map(({ name }) => name), ...bornAndDead(message.system)])
        : "",
    tales: stands ? talesOf(message.system, names) : [],
    goOn: stands && !spent && !!span.seconds && !isJourneyOver(message) && { length: leftOf(span), spendable: isGM },
    notes: stands ? names.notes(notes) : [],
    lives: crowded ? [] : told,
    crowd: crowded && { entries: told, digest: digestOf(told, lives.length) },
    foldsOffers: crowded && isLong(offers),
    quiet: storied ? "" : listOf(lives.filter((life) => isQuiet(life) && !life.lifeless).map(({ name }) => name)),
    offers,
    canUndo: isGM && !!summary && stands,
    secret: isGM && message.whisper.length > 0,
  };
}

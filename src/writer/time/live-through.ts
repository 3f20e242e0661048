/** Lives a span of time for the whole world, writes what changed, and posts one card. Runs on the writer. */
import type { Being } from "../../documents/actor.ts";
import { beingAt, beingsAmong } from "../../platform/actors.ts";
import { worldOf } from "../../platform/calendar.ts";
import { durationText, t } from "../../platform/i18n.ts";
import { statusOf } from "../../platform/status-effects.ts";
import { iconPath } from "../../platform/system.ts";
import { allTribes, isDriven, larderOf } from "../../platform/tribes.ts";
import type { Card, TimeSummary } from "../../rules/cards/card.ts";
import { type Receipt, withReceipt } from "../../rules/cards/ledger.ts";
import { diff, type Patch } from "../../rules/changes/patch.ts";
import { offersFor } from "../../rules/combat/turns.ts";
import { label, term } from "../../rules/label.ts";
import { draftOf } from "../../rules/state.ts";
import { statusesWith } from "../../rules/statuses/active.ts";
import { abridge } from "../../rules/time/log.ts";
import {
  crossesBoundary,
  lengthOf,
  type Life,
  passage,
  skipUndrivenTime,
  type Span,
  unresolvedIn,
} from "../../rules/time/passage.ts";
import { DAY, MINUTE } from "../../rules/vocabulary.ts";
import { postCard } from "../cards/post.ts";
import { beginEdit, commit, type Edit } from "../store.ts";
import { drawStores } from "./stores.ts";

const BREATHE_AFTER_MS = 250;

export function afflictedBeings(): Being[] {
  const unlinked = game.scenes.contents.flatMap((scene) =>
    scene.tokens.filter((token) => !token.actorLink).map(({ actor }) => actor),
  );
  return beingsAmong([...game.actors.contents, ...unlinked]).filter((actor) =>
    actor.effects.some((effect) => !!statusOf(effect)),
  );
}

/** Long work lets the page draw, and says how far it has got. */
async function showingProgress(times: Iterable<number>, start: number, end: number): Promise<void> {
  let progress: foundry.applications.ui.Notifications.Notification | undefined;
  let breathed = performance.now();
  for (const now of times) {
    if (performance.now() - breathed < BREATHE_AFTER_MS) continue;
    progress ??= ui.notifications?.info(t("UMBRAL.Deed.time"), { progress: true, console: false });
    progress?.update({
      pct: (now - start) / (end - start),
      message: t("UMBRAL.Time.Progress", { done: durationText(now - start), all: durationText(end - start) }),
    });
    await new Promise((resolve) => setTimeout(resolve));
    breathed = performance.now();
  }
  progress?.update({ pct: 1 });
}

interface Lived extends Life {
  edit: Edit;
  patch: Patch;
  chosen: boolean;
}

async function liveAll(start: number, span: Span, larders: Parameters<typeof passage>[1]): Promise<Lived[]> {
  const everyone = beingsAmong([
    ...span.actors.map(beingAt),
    ...beingsAmong(game.actors.contents).filter(isDriven),
    ...afflictedBeings(),
  ]);
  const lives = everyone.map((actor) => {
    const edit = beginEdit(actor);
    const life = {
      edit,
      draft: edit.draft,
      driven: isDriven(actor),
      log: [],
      chosen: span.actors.includes(actor.uuid),
    };
    skipUndrivenTime(life, start);
    // Time that was asked for ends whatever is counted in turns, even with a combat open.
    if (span.actors.length) edit.draft.fighting = false;
    return { ...life, before: draftOf(edit.draft) };
  });
  await showingProgress(passage(lives, larders, start, span, worldOf()), start, start + lengthOf(span));
  return lives.map((life) => ({ ...life, patch: diff(life.before, life.draft) }));
}

function chronicleOf({ draft, log }: Lived, long: boolean): TimeSummary["chronicles"][number] {
  return {
    actor: draft.uuid,
    happenings: abridge(log),
    unresolved: long && !draft.fighting ? unresolvedIn(draft) : [],
  };
}

/**
 * `card` is the id for the summary, which is posted only if the span names anyone or something happens. `askedBy` is the
 * card whose time this is, which can be spent again once the summary is undone.
 */
export async function liveThrough(start: number, span: Span, card: string, askedBy = ""): Promise<void> {
  const seconds = lengthOf(span);
  const end = start + seconds;
  const tribes = allTribes().map((tribe) => ({ tribe, larder: larderOf(tribe) }));
  const lives = await liveAll(
    start,
    span,
    tribes.map(({ larder }) => larder),
  );

  const stamp: Omit<Receipt, "actor" | "patch"> = {
    card,
    entry: "result",
    posted: Date.now(),
    by: game.user.id,
    help: false,
  };
  const long = seconds >= MINUTE;
  const isNews = (life: Lived): boolean =>
    life.chosen || crossesBoundary(life.patch) || life.log.length > 0 || chronicleOf(life, long).unresolved.length > 0;
  const stores = drawStores(tribes, stamp);
  const posts = lives.some(isNews) || stores.notes.length > 0;
  const written = lives.filter(
    (life) => isNews(life) || (life.driven && (posts || end - life.edit.stored.stats.livedUntil >= DAY)),
  );
  if (posts)
    for (const { edit, draft, patch } of written)
      edit.ledger = withReceipt(edit.ledger, { ...stamp, actor: draft.uuid, patch });
  await commit(
    written.map(({ edit }) => edit),
    stores.updates,
  );
  if (!posts) return;

  const offers = written.flatMap(({ draft }) =>
    statusesWith(draft, "lifeless")
      .flatMap((status) => offersFor(draft, status))
      .map((offer) => ({ ...offer, label: label("UMBRAL.Time.ConfirmDeath", { name: draft.name }) })),
  );
  const heading = { text: span.actors.length ? term("Doing", span.doing) : label("UMBRAL.Deed.time") };
  const data: Partial<Card> = {
    kind: "time",
    summary: { seconds, askedBy, chronicles: written.map((life) => chronicleOf(life, long)) },
    entries: written.map(({ draft }) => ({ id: "result", actor: draft.uuid, name: draft.name, changes: [] })),
    deed: "time",
    heading,
    img: iconPath("sands-of-time"),
    time: end,
    params: { seconds, askedBy },
    notes: stores.notes,
    offers,
  };
  const told = written.some(({ driven, chosen }) => driven || chosen) ? "public" : "gm";
  await postCard(data, { id: card, visibility: told });
}

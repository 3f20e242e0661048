/** An actor's statuses as sheets show them: why each is there, what it includes, what is left, and the ways out. */
import { beingAt, nameOf } from "../platform/actors.ts";
import { durationText, listOf, t, translate } from "../platform/i18n.ts";
import { worldOptions } from "../platform/settings.ts";
import { iconPath } from "../platform/system.ts";
import { deedById } from "../rules/catalogue/deeds.ts";
import { detailOf, offersFor } from "../rules/combat/turns.ts";
import type { Offer } from "../rules/deeds/deed.ts";
import { ongoingAs } from "../rules/hazards/index.ts";
import { term } from "../rules/label.ts";
import type { ActorState } from "../rules/state.ts";
import { activeStatuses, causesOf, includedBy, isHelpless, isLifeless } from "../rules/statuses/active.ts";
import { isRemovable, turnsLeft } from "../rules/statuses/causes.ts";
import { type Cause, FOREIGN } from "../rules/statuses/row.ts";
import { isHarmful, isStatus, STATUS_IDS, STATUSES, type StatusId } from "../rules/statuses/table.ts";
import { type OfferView, offerViews } from "./offers.ts";

export function leftOf(cause: Cause): string {
  return (
    translate(turnsLeft(cause)) || (cause.until === undefined ? "" : durationText(cause.until - game.time.worldTime))
  );
}

/** A pregnancy does not end when it is due, but that is the date worth showing. */
function dueIn(status: StatusId, cause: Cause): string {
  const due = STATUSES[status].neutral ? STATUSES[status].due?.(cause) : undefined;
  return due === undefined ? "" : durationText(due - game.time.worldTime);
}

function reasonOf(state: ActorState, status: StatusId, cause: Cause): string {
  const { source, text, words } = cause;
  const partner = beingAt(cause.partner);
  const left = leftOf(cause) || dueIn(status, cause);
  return [
    isStatus(source)
      ? t("UMBRAL.Detail.After", { status: term("Status", source, state.stats.sex) })
      : translate(term("Cause", source)),
    text,
    words?.join(", "),
    partner && t("UMBRAL.Detail.With", { name: nameOf(partner) }),
    listOf(cause.locations?.map((location) => term("Location", location)) ?? []),
    translate(detailOf(state, status, cause)),
    left && t("UMBRAL.Detail.Left", { left }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** The dead keep no ways out, and the helpless only those that need nothing of them. */
function waysOutOf(state: ActorState, status: StatusId): Offer[] {
  const { lifeless, exitsFrom } = STATUSES[status];
  const now = game.time.worldTime;
  if (isLifeless(state) && !lifeless) return [];
  if (exitsFrom && causesOf(state, status).every((cause) => cause.source !== FOREIGN && now < exitsFrom(cause)))
    return [];
  const offers = offersFor(state, status);
  if (!isHelpless(state)) return offers;
  const situation = { actor: state, targets: [], params: {}, distances: {}, now, options: worldOptions() };
  return offers.filter(({ deed, actor }) => !actor || !deedById(deed)?.needs?.(situation).length);
}

export interface StatusView {
  id: StatusId;
  /** The bearer's, for words that agree with it. */
  sex: string;
  img: string;
  boon: boolean;
  /** What dragging it carries, if it can be put on someone by hand. */
  drag: string | false;
  left: string | undefined;
  /** What it does each turn. */
  round: string | undefined;
  reasons: string[];
  /** The statuses that bring this one with them, and those that it brings. */
  from: string;
  includes: string;
  removable: boolean;
  /** What the sufferer can try. `offers` adds what others can do for them. */
  exits: OfferView[];
  offers: OfferView[];
}

export function statusViews(state: ActorState, { offers: offering = true } = {}): StatusView[] {
  const active = activeStatuses(state);
  const names = (ids: readonly StatusId[]): string => listOf(ids.map((id) => term("Status", id, state.stats.sex)));
  // A button that two statuses share, such as putting out one's own fire, is shown under the first.
  const offered = new Set<string>();
  const isNew = (offer: Offer): boolean => !offered.has(JSON.stringify(offer)) && !!offered.add(JSON.stringify(offer));
  // The dead keep their other statuses unseen, in case the death is taken back.
  const isShown = (id: StatusId): boolean => active.has(id) && (!!STATUSES[id].lifeless || !isLifeless(state));
  return STATUS_IDS.filter(isShown).map((id) => {
    const causes = causesOf(state, id);
    const offers = offering ? waysOutOf(state, id).filter(isNew) : [];
    return {
      id,
      sex: state.stats.sex,
      img: iconPath(STATUSES[id].icon),
      boon: !isHarmful(id),
      drag:
        !STATUSES[id].offHud && JSON.stringify({ deed: "afflict", input: { status: id }, label: term("Status", id) }),
      left: causes.map((cause) => leftOf(cause) || dueIn(id, cause)).find(Boolean),
      round: causes[0] && translate(ongoingAs(id)?.describe(state, causes[0])),
      reasons: causes.map((cause) => reasonOf(state, id, cause)),
      from: names(active.get(id) ?? []),
      includes: names(includedBy(state, id)),
      removable: causes.some((cause) => isRemovable(id, cause)),
      exits: offerViews(offers.filter(({ actor }) => actor)),
      offers: offerViews(offers),
    };
  });
}

import type { Being } from "../../documents/actor.ts";
import type { CardMessage } from "../../documents/chat-message.ts";
import { actorAt, nameOf, tokenOf, tokensOf } from "../../platform/actors.ts";
import { applyVisibility } from "../../platform/generation.ts";
import { listOf, t, translate } from "../../platform/i18n.ts";
import { type Ask, type Card, entriesFrom, type Entry, USED_UP } from "../../rules/cards/card.ts";
import type { Consequences, Situation } from "../../rules/deeds/deed.ts";
import { isLifeless } from "../../rules/statuses/active.ts";
import type { Visibility } from "../../rules/vocabulary.ts";

export interface Posting {
  speaker?: Being | undefined;
  rolls?: Roll[];
  visibility: Visibility;
  id?: string;
  /** Keeps the actor's name out of the message's header. */
  anonymous?: boolean;
}

/** Who did what to whom, and what came of it. When a card is worked out again, a ceremony's die stays used. */
export function cardDataOf(
  situation: Situation,
  { impacts = [], notes = [], offers = [], resistible = [] }: Consequences,
  earlier: readonly Entry[] = [],
): Pick<
  Card,
  "actor" | "targets" | "item" | "used" | "params" | "time" | "living" | "entries" | "notes" | "offers" | "scaling"
> {
  const { actor, targets, item, params, now } = situation;
  const entries = entriesFrom(impacts, (uuid) => {
    const affected = actorAt(uuid);
    return affected ? nameOf(affected) : "";
  });
  const waiting = resistible.map(({ spec, ...entry }) => ({ id: spec.resists, ...entry }));
  const named = targets.map(({ uuid, name }) => ({ uuid, name }));
  return {
    actor: actor.uuid,
    targets: named,
    item: item?.id ?? "",
    used: item ?? null,
    params,
    time: now,
    living: [...new Set([actor, ...targets].filter((one) => !isLifeless(one)).map(({ uuid }) => uuid))],
    // Macros read a hit from the first entry, so a thrown spear comes after it.
    entries: [...entries, ...waiting, ...earlier.filter(({ id }) => id === USED_UP)],
    notes,
    offers,
    scaling: "",
  };
}

export function resistingAsks({ resistible = [] }: Consequences): Ask[] {
  return resistible.map(({ actor, name, spec }) => ({ actor, name, spec }));
}

function speakerData(actor: Being | undefined): ChatMessage.CreateData["speaker"] {
  if (!actor) return { alias: game.user.name };
  const token = tokenOf(actor);
  return { actor: actor.id, token: token?.id ?? null, scene: token?.parent?.id ?? null, alias: nameOf(actor) };
}

/** What was done, and to whom. It leaves out the result, which a GM can amend. */
function publicLine({ heading, actor = "", targets = [] }: Partial<Card>): string | undefined {
  const isUnseen = (uuid: string): boolean => {
    const one = actorAt(uuid);
    return !!one && tokensOf(one).some(({ hidden }) => hidden);
  };
  // A title can hold its actor's name, or its target's.
  if ([actor, ...targets.map(({ uuid }) => uuid)].some(isUnseen)) return undefined;
  const names = targets.map(({ name }) => name);
  return [translate(heading?.text), listOf(names)].filter(Boolean).join(" → ");
}

/** Each viewer draws the card for themselves. This is what an exported log or a relay module gets instead. */
function contentOf(card: Partial<Card>, visibility: Visibility): string {
  const line = (visibility === "public" && publicLine(card)) || t("UMBRAL.Card.Private");
  // Core would roll a name such as "[[1d6]]", and would add dice of its own to content with no element.
  const inert = line.replaceAll("[", "(").replaceAll("]", ")");
  return `<div class="umbral">${foundry.utils.escapeHTML(inert)}</div>`;
}

export function messageDataOf(card: Partial<Card>, posting: Posting): ChatMessage.CreateData {
  const { speaker, rolls = [], visibility, id, anonymous } = posting;
  const header = speakerData(anonymous ? undefined : speaker);
  const data = {
    ...(id && { _id: id }),
    type: "card",
    content: contentOf(card, visibility),
    speaker: header,
    rolls,
    system: card,
  } as ChatMessage.CreateData;
  applyVisibility(data, visibility);
  return data;
}

export async function postCard(card: Partial<Card>, posting: Posting): Promise<CardMessage | null> {
  const data = messageDataOf(card, posting);
  return ((await ChatMessage.implementation.create(data, { keepId: !!posting.id })) as CardMessage | undefined) ?? null;
}

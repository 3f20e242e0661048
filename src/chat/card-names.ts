/**
 * What this viewer may call the people on a card. It is settled when the card is drawn, because a GM can hide or rename
 * a token long after its card was posted.
 */
import type { CardMessage } from "../documents/chat-message.ts";
import { actorAt, isHidden, seesSecretsOf, tokensOf } from "../platform/actors.ts";
import { t, translate } from "../platform/i18n.ts";
import { shownNameOnCard } from "../platform/pack-words.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import type { Note, Offer } from "../rules/deeds/deed.ts";
import type { Label } from "../rules/label.ts";
import type { OfferView } from "../views/offers.ts";

/** Everyone whom a card is about, each with the name that it stored, if any. */
function castOf({ system, speaker }: CardMessage): { uuid: string; name?: string | null | undefined }[] {
  const { actor, targets, entries, asks, offers, span } = system;
  const others = [...(span.actors ?? []), ...offers.flatMap((offer) => [offer.actor ?? "", offer.target ?? ""])];
  return [
    { uuid: actor, name: speaker.actor ? speaker.alias : undefined },
    ...targets,
    ...[...entries, ...asks].map(({ actor: uuid, name }) => ({ uuid, name })),
    ...others.map((uuid) => ({ uuid })),
  ].filter(({ uuid }) => uuid);
}

function unseenIn(message: CardMessage): string[] {
  return message.flags[SYSTEM_ID]?.unseen ?? [];
}

/** Marks the cards about an actor whose hidden token is about to be deleted. */
export async function keepUnseen(uuid: string): Promise<void> {
  const updates = game.messages.contents.flatMap((message) =>
    message.isCard() && castOf(message).some((one) => one.uuid === uuid)
      ? [{ _id: message.id, flags: { [SYSTEM_ID]: { unseen: [...unseenIn(message), uuid] } } }]
      : [],
  );
  if (updates.length) await ChatMessage.implementation.updateDocuments(updates);
}

/** The names that players know only from hidden tokens. */
function hiddenNames(): Set<string> {
  const tokens = game.user.isGM ? [] : game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  return new Set(tokens.filter(({ hidden, actor }) => hidden && actor && isHidden(actor)).map(({ name }) => name));
}

export class CardNames {
  private readonly message: CardMessage;
  /** From each name that the card may hold, to the one to show. */
  private shown: Map<string, string> | undefined;
  private hidden: Set<string> | undefined;

  constructor(message: CardMessage) {
    this.message = message;
  }

  hides(uuid: string): boolean {
    if (game.user.isGM) return false;
    const actor = actorAt(uuid);
    return actor && tokensOf(actor).length ? isHidden(actor) : unseenIn(this.message).includes(uuid);
  }

  /** A Stranger whose token has left the map stays a stranger to those who cannot open the sheet. */
  of(uuid: string, stored?: string | null): string {
    if (this.hides(uuid)) return t("UMBRAL.Card.Someone");
    const actor = actorAt(uuid);
    if (!actor) return stored ?? "";
    const [token] = tokensOf(actor);
    return token?.name || (actor.testUserPermission(game.user, "OBSERVER") ? actor.name : stored || actor.name);
  }

  /** The name above the card, if an actor speaks it. */
  get speaker(): string | undefined {
    const { speaker, system } = this.message;
    return speaker.actor ? this.of(system.actor, speaker.alias) : undefined;
  }

  /** The same words, with each person's name as it may be shown. A name is always a whole argument of a label. */
  within<Text extends Label | undefined>(text: Text): Text | Label;
  within(text: Label | undefined): Label | undefined {
    if (typeof text === "string") return this.rename(text);
    if (!text?.args) return text;
    const args = Object.entries(text.args).map(([key, value]) => {
      if (typeof value === "number" || key === "form") return [key, value] as const;
      // The list from which a die picks a victim: "1: Aila; 2: Wolf".
      const listed = key === "names" && typeof value === "string" ? value.split(/((?:^|; )\d+: )/) : undefined;
      return [key, listed ? listed.map((part) => this.rename(part)).join("") : this.within(value)] as const;
    });
    return { key: text.key, args: Object.fromEntries(args) };
  }

  notes(notes: readonly Note[]): Note[] {
    return notes
      .filter(({ secretOf }) => !secretOf || (seesSecretsOf(secretOf) && !this.hides(secretOf)))
      .map(({ lead, text }) => ({ ...(lead && { lead: this.within(lead) }), text: this.within(text) }));
  }

  /** Nobody is offered a way to help someone whom they cannot see. */
  offers(views: readonly OfferView[]): OfferView[] {
    return views.flatMap((view) => {
      const offer = JSON.parse(view.json) as Offer;
      if (this.hides(offer.actor ?? offer.target ?? "")) return [];
      const label = this.within(offer.label);
      return label ? { ...view, text: translate(label), json: JSON.stringify({ ...offer, label }) } : view;
    });
  }

  private rename(name: string): string {
    this.shown ??= this.namesOfCast();
    const person = this.shown.get(name);
    if (person !== undefined) return person;
    if ((this.hidden ??= hiddenNames()).has(name)) return t("UMBRAL.Card.Someone");
    return shownNameOnCard(name, () => castOf(this.message).map(({ uuid }) => actorAt(uuid)));
  }

  private namesOfCast(): Map<string, string> {
    const names = new Map<string, string>();
    for (const { uuid, name } of castOf(this.message)) {
      if (!name) continue;
      const shown = this.of(uuid, name);
      // An old card may call three wolves "Wolf", and then nothing tells which one a note means.
      names.set(name, (names.get(name) ?? shown) === shown ? shown : name);
    }
    return names;
  }
}

/** The documents that one check works on. Whatever is made here is deleted afterwards, and nothing else is. */
import type { Being } from "../documents/actor.ts";
import type { CardMessage } from "../documents/chat-message.ts";
import { ensure } from "./check.ts";

const NAME = "Self-check scratch";

/** Options for a deed that asks nothing, ignores the GM's targets and is whispered to the GM alone. */
export const QUIETLY = { dialog: false, visibility: "self", target: null } as const;

export async function posted(deed: Promise<CardMessage | null>): Promise<CardMessage> {
  const card = await deed;
  ensure(card, "no card was posted");
  return card;
}

export class Scratch {
  /** Ids are chosen before creation, so that a document is found even when its creation throws halfway. */
  private readonly actorIds = new Set<string>();
  private cleared = false;

  async being(type: Being["type"] = "character"): Promise<Being> {
    ensure(!this.cleared, "the check ran out of time");
    const _id = foundry.utils.randomID();
    this.actorIds.add(_id);
    const actor = await Actor.implementation.create({ _id, name: NAME, type }, { keepId: true });
    ensure(actor, `a ${type} could not be created`);
    return actor as Being;
  }

  /** Items live on a scratch actor, and go with it. */
  async item(owner: Being, data: { type: string; system?: object }): Promise<Item.Implementation> {
    const [item] = (await owner.createEmbeddedDocuments("Item", [{ name: NAME, ...data } as Item.CreateData])) ?? [];
    ensure(item, `a ${data.type} could not be created`);
    return item;
  }

  /** Tries every document even when one resists, and then names those that are left. */
  async clear(): Promise<void> {
    this.cleared = true;
    const remaining = (): (ChatMessage.Implementation | Actor.Implementation)[] => [
      ...game.messages.filter(({ speaker }) => this.actorIds.has(speaker.actor ?? "")),
      ...game.actors.filter(({ id }) => this.actorIds.has(id ?? "")),
    ];
    for (const document of remaining()) await document.delete().catch(console.error);
    const left = remaining().map(({ uuid }) => uuid);
    ensure(!left.length, `could not delete ${left.join(", ")}`);
  }
}

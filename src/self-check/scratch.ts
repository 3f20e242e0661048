/** The documents that one check works on. Whatever is made here is deleted afterwards, and nothing else is. */
import type { Being, Tribe } from "../documents/actor.ts";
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

  private async actor(type: string, system: object = {}): Promise<unknown> {
    ensure(!this.cleared, "the check ran out of time");
    const _id = foundry.utils.randomID();
    this.actorIds.add(_id);
    const data = { _id, name: NAME, type, system } as Actor.CreateData;
    const actor = await Actor.implementation.create(data, { keepId: true });
    ensure(actor, `a ${type} could not be created`);
    return actor;
  }

  async being(type: Being["type"] = "character"): Promise<Being> {
    return (await this.actor(type)) as Being;
  }

  /** The clock drives a tribe's members, so these must be scratch actors too. */
  async tribe(members: readonly Being[] = []): Promise<Tribe> {
    return (await this.actor("tribe", { members: members.map(({ uuid }) => uuid) })) as Tribe;
  }

  /** A hazard's card has no speaker, but still says whose deed it was. */
  private hasPosted(message: ChatMessage.Implementation): boolean {
    const doer = String(foundry.utils.getProperty(message, "system.actor"));
    return [...this.actorIds].some((id) => id === message.speaker.actor || doer === `Actor.${id}`);
  }

  /** Items live on a scratch actor, and go with it. */
  async item(owner: Being | Tribe, data: { type: string; system?: object }): Promise<Item.Implementation> {
    const [item] = (await owner.createEmbeddedDocuments("Item", [{ name: NAME, ...data } as Item.CreateData])) ?? [];
    ensure(item, `a ${data.type} could not be created`);
    return item;
  }

  /** Tries every document even when one resists, and then names those that are left. */
  async clear(): Promise<void> {
    this.cleared = true;
    const remaining = (): (ChatMessage.Implementation | Actor.Implementation)[] => [
      ...game.messages.filter((message) => this.hasPosted(message)),
      // Newest first, so that a tribe goes before its members, and the clock drives none that resists.
      ...[...this.actorIds].reverse().flatMap((id) => game.actors.get(id) ?? []),
    ];
    for (const document of remaining()) await document.delete().catch(console.error);
    const left = remaining().map(({ uuid }) => uuid);
    ensure(!left.length, `could not delete ${left.join(", ")}`);
  }
}

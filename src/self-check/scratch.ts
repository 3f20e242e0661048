/** The documents that one check works on. Whatever is made here is deleted afterwards, and nothing else is. */
import type { Being, Tribe } from "../documents/actor.ts";
import type { CardMessage } from "../documents/chat-message.ts";
import { ensure } from "./check.ts";

const NAME = "Self-check scratch";

/** Options for a deed that asks nothing, ignores the GM's targets and is whispered to the GM alone. */
export const QUIETLY = { dialog: false, visibility: "self", target: null } as const;

/** The effect mode that adds, in the form that Foundry 13 stores. */
export const ADD = 2 as CONST.ACTIVE_EFFECT_MODES;

export async function posted(deed: Promise<CardMessage | null>): Promise<CardMessage> {
  const card = await deed;
  ensure(card, "no card was posted");
  return card;
}

export class Scratch {
  /** Ids are chosen before creation, so that a document is found even when its creation throws halfway. */
  private readonly ids: string[] = [];
  private cleared = false;

  private async create<Made>(kind: "Actor" | "Scene" | "Combat", data: object): Promise<Made> {
    ensure(!this.cleared, "the check ran out of time");
    const _id = foundry.utils.randomID();
    this.ids.push(_id);
    const maker: { create(data: object, options: object): Promise<unknown> } = CONFIG[kind].documentClass;
    const made = await maker.create({ _id, ...data }, { keepId: true });
    ensure(made, `the ${kind} could not be created`);
    return made as Made;
  }

  being(type: Being["type"] = "character", system: object = {}): Promise<Being> {
    return this.create("Actor", { name: NAME, type, system });
  }

  /** For an actor that the system is about to make. */
  expect(uuid: string): void {
    this.ids.push(uuid.replace("Actor.", ""));
  }

  /** The clock drives a tribe's members, so these must be scratch actors too. */
  tribe(members: readonly Being[] = [], system: object = {}): Promise<Tribe> {
    return this.create("Actor", {
      name: NAME,
      type: "tribe",
      system: { ...system, members: members.map(({ uuid }) => uuid) },
    });
  }

  /** An inactive scene, with an unlinked token for each of these. */
  scene(...beings: Being[]): Promise<Scene.Implementation> {
    const tokens = beings.map(({ id }) => ({ name: NAME, actorId: id, actorLink: false }));
    return this.create("Scene", { name: NAME, active: false, tokens });
  }

  /** Its own scene keeps it out of the tracker, and a hidden fighter's cards go to GMs alone. */
  async combat({ id }: Being): Promise<Combat.Implementation> {
    const scene = (await this.scene()).id;
    return this.create("Combat", { scene, active: false, combatants: [{ actorId: id, hidden: true }] });
  }

  /** A hazard's card has no speaker, but still says whose deed it was. */
  cards(): ChatMessage.Implementation[] {
    return game.messages.filter((message) => {
      const doer = String(foundry.utils.getProperty(message, "system.actor"));
      return this.ids.some((id) => id === message.speaker.actor || doer.endsWith(id));
    });
  }

  /** Items live on a scratch actor, and go with it. */
  async item(owner: Being | Tribe, data: Omit<Item.CreateData, "name">): Promise<Item.Implementation> {
    const [item] = (await owner.createEmbeddedDocuments("Item", [{ name: NAME, ...data }])) ?? [];
    ensure(item, `a ${data.type} could not be created`);
    return item;
  }

  /** Tries every document even when one resists, and then names those that are left. */
  async clear(): Promise<void> {
    this.cleared = true;
    const remaining = (): { uuid: string; delete(): Promise<unknown> }[] => [
      ...this.cards(),
      // Newest first, so that a tribe goes before its members, and the clock drives none that resists.
      ...this.ids
        .toReversed()
        .flatMap((id) => game.actors.get(id) ?? game.scenes.get(id) ?? game.combats.get(id) ?? []),
    ];
    for (const document of remaining()) await document.delete().catch(console.error);
    const left = remaining().map(({ uuid }) => uuid);
    ensure(!left.length, `could not delete ${left.join(", ")}`);
  }
}

/** Tells the Foundry typings about this system's classes. */
import type { api } from "./api.ts";
import type { BeingModel } from "./data/being.ts";
import type { CardModel } from "./data/card.ts";
import type { ITEM_MODELS } from "./data/items.ts";
import type { TribeModel } from "./data/tribe.ts";
import type { UmbralActiveEffect } from "./documents/active-effect.ts";
import type { UmbralActor } from "./documents/actor.ts";
import type { UmbralChatMessage } from "./documents/chat-message.ts";
import type { UmbralCombat } from "./documents/combat.ts";
import type { UmbralItem } from "./documents/item.ts";
import type { Visit } from "./map/hazards/visits.ts";
import type { Dice3d } from "./platform/dice-so-nice.ts";
import type { FightFlags } from "./platform/fights.ts";

declare global {
  interface ReadyGame {
    system: foundry.Game["system"] & { api: typeof api };
    /** Only while the Dice So Nice module is on. */
    dice3d?: Dice3d;
  }
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface DataModelConfig {
    Actor: { character: typeof BeingModel; creature: typeof BeingModel; tribe: typeof TribeModel };
    Item: typeof ITEM_MODELS;
    ChatMessage: { card: typeof CardModel };
  }

  interface FlagConfig {
    ActiveEffect: { "umbral-2d6": { status?: unknown; causes?: unknown } };
    Actor: { "umbral-2d6": { born?: string } };
    AmbientLight: { "umbral-2d6": { fire?: string } };
    ChatMessage: { "umbral-2d6": { unseen?: string[] } };
    Combat: { "umbral-2d6": FightFlags };
    Item: { "umbral-2d6": { handover?: string } };
    Scene: { "umbral-2d6": { visits?: Visit[] } };
    User: { "umbral-2d6": { batch?: string; beat?: string } };
  }

  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: UmbralActor<SubType>;
  }

  interface ConfiguredItem<SubType extends Item.SubType> {
    document: UmbralItem<SubType>;
  }

  interface ConfiguredChatMessage<SubType extends ChatMessage.SubType> {
    document: UmbralChatMessage<SubType>;
  }

  interface ConfiguredCombat<SubType extends Combat.SubType> {
    document: UmbralCombat<SubType>;
  }

  interface DocumentClassConfig {
    Actor: typeof UmbralActor;
    Item: typeof UmbralItem;
    ActiveEffect: typeof UmbralActiveEffect;
    ChatMessage: typeof UmbralChatMessage;
    Combat: typeof UmbralCombat;
  }
}

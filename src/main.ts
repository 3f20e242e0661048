/** The hook lifecycle: registration only. */
import "./typings.ts";
import { api } from "./api.ts";
import { addSceneTools } from "./apps/gm-tools.ts";
import { refreshSheets } from "./apps/refresh.ts";
import { registerSheets } from "./apps/register.ts";
import { loadPartials, registerHelpers } from "./apps/templates.ts";
import { redrawCards } from "./chat/card-element.ts";
import { BeingModel } from "./data/being.ts";
import { CardModel } from "./data/card.ts";
import { ITEM_MODELS } from "./data/items.ts";
import { TribeModel } from "./data/tribe.ts";
import { CheckRoll, DamageRoll, HazardRoll } from "./dice/rolls.ts";
import { UmbralActiveEffect } from "./documents/active-effect.ts";
import { UmbralActor } from "./documents/actor.ts";
import { UmbralChatMessage } from "./documents/chat-message.ts";
import { UmbralCombat } from "./documents/combat.ts";
import { UmbralItem } from "./documents/item.ts";
import { openChannel } from "./platform/channel.ts";
import { keepBlindDiceHidden } from "./platform/dice-so-nice.ts";
import { joinElection } from "./platform/election.ts";
import { onHook } from "./platform/hooks.ts";
import { migrateWorld } from "./platform/migrate.ts";
import { registerSettings } from "./platform/settings.ts";
import { registerStatusEffects } from "./platform/status-effects.ts";
import { settleEveryone } from "./platform/upkeep.ts";
import { onWriter, startWriter } from "./platform/writer.ts";
import { POOLS, ROUND } from "./rules/vocabulary.ts";
import { onCanvasDrop, onHotbarDrop, onSheetDrop } from "./table/dragging.ts";
import { registerEnrichers } from "./table/enrichers.ts";
import { welcomeOnce } from "./table/welcome.ts";
import { onClockMoved } from "./time/clock.ts";

Hooks.once("init", () => {
  CONFIG.Actor.documentClass = UmbralActor;
  CONFIG.Item.documentClass = UmbralItem;
  CONFIG.ActiveEffect.documentClass = UmbralActiveEffect;
  CONFIG.ChatMessage.documentClass = UmbralChatMessage;
  CONFIG.Combat.documentClass = UmbralCombat;
  CONFIG.time.roundTime = ROUND;
  Object.assign(CONFIG.Actor.dataModels, { character: BeingModel, creature: BeingModel, tribe: TribeModel });
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.ChatMessage.dataModels, { card: CardModel });
  const tracked = { bar: [...POOLS], value: ["prestige"] };
  CONFIG.Actor.trackableAttributes = {
    character: tracked,
    creature: tracked,
    tribe: { bar: [], value: ["stores.food", "stores.water"] },
  };
  CONFIG.Dice.rolls.push(CheckRoll, DamageRoll, HazardRoll);
  Object.assign(game.system, { api });

  registerSettings(() => {
    redrawCards();
    refreshSheets();
  });
  registerEnrichers();
  registerStatusEffects();
  registerSheets();
  registerHelpers();
  void loadPartials();
});

Hooks.on("getSceneControlButtons", addSceneTools);
onHook("hotbarDrop", onHotbarDrop);
onHook("dropActorSheetData", onSheetDrop);
onHook("dropCanvasData", onCanvasDrop);
// Dice So Nice 6 renamed this hook.
onHook("diceSoNiceMessagePreProcess", keepBlindDiceHidden);
onHook("diceSoNiceMessageProcessed", keepBlindDiceHidden);

Hooks.once("ready", () => {
  openChannel();
  joinElection();
  startWriter();
  void onWriter(migrateWorld);
  void onWriter(settleEveryone);
  void onWriter(welcomeOnce);
  Hooks.on("updateWorldTime", onClockMoved);
  for (const hook of ["updateWorldTime", "createCombat", "updateCombat", "deleteCombat"] as const)
    Hooks.on(hook, refreshSheets);
});

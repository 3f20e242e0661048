/** The hook lifecycle: registration only. */
import "./typings.ts";
import { api } from "./api.ts";
import { keepDescriptionsCurrent, redrawCards } from "./chat/card-element.ts";
import { welcomeOnce } from "./chat/welcome.ts";
import { BeingModel } from "./data/being.ts";
import { CardModel } from "./data/card.ts";
import { ITEM_MODELS } from "./data/items.ts";
import { TribeModel } from "./data/tribe.ts";
import { resumeFights, watchFights } from "./deeds/turn-watch.ts";
import { addSceneTools } from "./dialogs/gm-tools.ts";
import { CheckRoll, DamageRoll, HazardRoll } from "./dice/rolls.ts";
import { UmbralActiveEffect } from "./documents/active-effect.ts";
import { UmbralActor } from "./documents/actor.ts";
import { UmbralChatMessage } from "./documents/chat-message.ts";
import { UmbralCombat } from "./documents/combat.ts";
import { keepTurnCardInOrder, UmbralCombatant } from "./documents/combatant.ts";
import { UmbralItem } from "./documents/item.ts";
import { numberEveryScene, onSceneCreated, UmbralToken } from "./documents/token.ts";
import { reuniteTribes } from "./documents/tribe-members.ts";
import { onConditionCanvasDrop, onConditionSheetDrop } from "./links/condition-drop.ts";
import { onCanvasDrop, onHotbarDrop, onSheetDrop } from "./links/dragging.ts";
import { registerHazardBehavior } from "./map/hazards/behavior.ts";
import { resumeRegions, watchRegions } from "./map/hazards/follow.ts";
import { watchHearths } from "./map/hearth/index.ts";
import { registerRuler } from "./map/ruler.ts";
import { safely } from "./map/safely.ts";
import { keepBlindDiceHidden } from "./platform/dice-so-nice.ts";
import { onHook } from "./platform/hooks.ts";
import { keepKeysInWindows } from "./platform/keyboard.ts";
import { worldChanged } from "./platform/revision.ts";
import { registerSettings } from "./platform/settings.ts";
import { registerStatusEffects } from "./platform/status-hud.ts";
import { offerRegistries } from "./registries.ts";
import { POOLS, ROUND } from "./rules/vocabulary.ts";
import { refreshSheets } from "./sheets/refresh.ts";
import { registerSheets } from "./sheets/register.ts";
import { loadPartials, registerHelpers } from "./views/templates.ts";
import { registerWorldConditions } from "./world-conditions.ts";
import { watchSkills } from "./world-skills.ts";
import { finishBatches } from "./writer/batch.ts";
import { openChannel } from "./writer/channel.ts";
import { isFromNewerRelease, migrateWorld } from "./writer/migrate.ts";
import { watchForLostPartners } from "./writer/pairing.ts";
import { onWriter, startWriter } from "./writer/queue.ts";
import { tendTies } from "./writer/ties.ts";
import { followClock, onClockMoved } from "./writer/time/clock.ts";
import { settleEveryone } from "./writer/upkeep.ts";

offerRegistries();
watchSkills();

Hooks.once("init", () => {
  CONFIG.Actor.documentClass = UmbralActor;
  CONFIG.Item.documentClass = UmbralItem;
  CONFIG.ActiveEffect.documentClass = UmbralActiveEffect;
  CONFIG.ChatMessage.documentClass = UmbralChatMessage;
  CONFIG.Combat.documentClass = UmbralCombat;
  CONFIG.Combatant.documentClass = UmbralCombatant;
  CONFIG.Token.documentClass = UmbralToken;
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

  registerStatusEffects();
  // After the skills, which a condition may name.
  registerWorldConditions();
  registerSheets();
  safely("RegionBehavior", registerHazardBehavior);
  safely("TokenRuler", registerRuler);
  registerHelpers();
  void loadPartials();
});

keepKeysInWindows();
Hooks.on("getSceneControlButtons", addSceneTools);
onHook("createActor", reuniteTribes);
onHook("hotbarDrop", onHotbarDrop);
onHook("dropActorSheetData", onConditionSheetDrop);
onHook("dropCanvasData", onConditionCanvasDrop);
onHook("dropActorSheetData", onSheetDrop);
onHook("dropCanvasData", onCanvasDrop);
// Dice So Nice 6 renamed this hook.
onHook("diceSoNiceMessagePreProcess", keepBlindDiceHidden);
onHook("diceSoNiceMessageProcessed", keepBlindDiceHidden);

Hooks.once("ready", () => {
  openChannel();
  startWriter({
    async beforeEachJob() {
      await finishBatches();
      await followClock();
    },
    onTakingOver() {
      void onWriter(migrateWorld);
      if (isFromNewerRelease()) return;
      void onWriter(settleEveryone);
      void tendTies();
      void onWriter(numberEveryScene);
      void onWriter(welcomeOnce);
      resumeFights();
      resumeRegions();
    },
  });
  watchFights();
  keepTurnCardInOrder();
  keepDescriptionsCurrent();
  safely("watchRegions", watchRegions);
  Hooks.on("createScene", onSceneCreated);
  watchForLostPartners();
  watchHearths();
  Hooks.on("updateWorldTime", (now, seconds) => void onClockMoved(now, seconds));
  for (const hook of [
    "updateCombat",
    "deleteCombat",
    "createCombatant",
    "deleteCombatant",
    "createToken",
    "deleteToken",
    "updateScene",
  ] as const)
    Hooks.on(hook, worldChanged);
  for (const hook of ["updateWorldTime", "createCombat", "updateCombat", "deleteCombat"] as const)
    Hooks.on(hook, refreshSheets);
});

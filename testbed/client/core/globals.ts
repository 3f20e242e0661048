import { canvas } from "./canvas.ts";
import { Collection } from "./collection.ts";
import { CONFIG, configOf } from "./config.ts";
import { CONST } from "./constants.ts";
import * as fields from "./data/fields.ts";
import { DataModel, TypeDataModel } from "./data/model.ts";
import { ForcedDeletion } from "./data/operators.ts";
import { Die } from "./dice/die.ts";
import { Roll } from "./dice/roll.ts";
import { ActiveEffect } from "./documents/active-effect.ts";
import { Actor } from "./documents/actor.ts";
import { AmbientLightDocument } from "./documents/ambient-light.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { Combat } from "./documents/combat.ts";
import { Combatant } from "./documents/combatant.ts";
import { Document } from "./documents/document.ts";
import { ActiveEffectTypeDataModel } from "./documents/effect-schema.ts";
import { Item } from "./documents/item.ts";
import { JournalEntry, JournalEntryPage } from "./documents/journal.ts";
import { Level } from "./documents/level.ts";
import { Macro } from "./documents/macro.ts";
import { RollTable, TableResult } from "./documents/roll-table.ts";
import { RegionBehavior, RegionBehaviorType } from "./documents/region-behavior.ts";
import { RegionDocument } from "./documents/region.ts";
import { Scene } from "./documents/scene.ts";
import { TokenDocument } from "./documents/token.ts";
import { User } from "./documents/user.ts";
import { generation } from "./environment.ts";
import { game } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { forbid, strict } from "./strict.ts";
import { TokenRuler } from "./token-ruler.ts";
import * as utils from "./utils.ts";
import { fromUuid, fromUuidSync } from "./uuid.ts";

const DOCUMENTS = {
  ActiveEffect,
  Actor,
  AmbientLightDocument,
  ChatMessage,
  Combat,
  Combatant,
  Item,
  JournalEntry,
  JournalEntryPage,
  ...(generation === 14 && { Level }),
  Macro,
  RollTable,
  TableResult,
  RegionBehavior,
  RegionDocument,
  Scene,
  TokenDocument,
  User,
};
const LEGACY_GLOBALS = `mergeObject deepClone duplicate randomID getProperty setProperty expandObject flattenObject
  renderTemplate loadTemplates TextEditor Actors Items ActorSheet ItemSheet Application FormApplication Dialog Die`;

function buildFoundry(applications: object): object {
  const within = (name: string, members: object, absent?: string[]): object =>
    strict(`foundry.${name}`, members, absent);
  const addedIn14 = { ActiveEffectTypeDataModel, operators: within("data.operators", { ForcedDeletion }) };
  const data = {
    fields: within("data.fields", { ...fields }),
    regionBehaviors: within("data.regionBehaviors", { RegionBehaviorType }),
    ...(generation === 14 && addedIn14),
  };
  return strict("foundry", {
    applications,
    CONST,
    abstract: within("abstract", { DataModel, TypeDataModel, Document }),
    canvas: within("canvas", {
      placeables: within("canvas.placeables", { tokens: within("canvas.placeables.tokens", { TokenRuler }) }),
    }),
    data: within("data", data, ["ActiveEffectTypeDataModel"]),
    dice: within("dice", { Roll, terms: within("dice.terms", { Die }) }),
    documents: within("documents", DOCUMENTS),
    utils: within("utils", { ...utils, Collection, fromUuid, fromUuidSync }),
  });
}

export function installGlobals(applications: object, ui: object): void {
  for (const documentClass of Object.values(DOCUMENTS))
    configOf(documentClass.documentName).documentClass = documentClass;
  CONFIG.Token.rulerClass = TokenRuler;
  CONFIG.Dice.rolls.push(Roll);
  if (generation === 14) CONFIG.ActiveEffect.dataModels.base = ActiveEffectTypeDataModel;
  const getDocumentClass = (name: string): typeof Document => configOf(name).documentClass;
  const foundry = buildFoundry(applications);
  Object.assign(globalThis, DOCUMENTS, {
    foundry,
    game,
    ui,
    canvas,
    CONFIG,
    CONST,
    Hooks,
    Roll,
    fromUuid,
    fromUuidSync,
    getDocumentClass,
  });
  if (generation === 14) Object.assign(globalThis, { _del: new ForcedDeletion() });
  forbid("globalThis", globalThis, LEGACY_GLOBALS.split(/\s+/), "is deprecated: use its path under foundry");
}

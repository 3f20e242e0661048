import { CONFIG } from "../config.ts";
import { commonFields, flag, IdField, number, subtypeFields, text } from "../data/document-fields.ts";
import type { Schema } from "../data/fields.ts";
import { Roll } from "../dice/roll.ts";
import { manifest } from "../environment.ts";
import { game } from "../game.ts";
import { fault } from "../strict.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import { Document } from "./document.ts";
import type { TokenDocument } from "./token.ts";

export class Combatant extends Document {
  declare readonly parent: Combat | null;
  declare img: string;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override documentName = "Combatant";

  static override defineSchema(): Schema {
    const references = { actorId: new IdField(), tokenId: new IdField(), sceneId: new IdField() };
    const own = { name: text(), img: text(), initiative: number(null), hidden: flag(), defeated: flag() };
    return { ...commonFields(), ...subtypeFields("Combatant"), ...references, ...own };
  }

  get combat(): Combat | null {
    return this.parent;
  }
  get token(): TokenDocument | null {
    return (game.scenes.get(this.sceneId) ?? this.parent?.scene)?.tokens.get(this.tokenId) ?? null;
  }
  get actor(): Actor | null {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }
  get isNPC(): boolean {
    return !this.actor?.hasPlayerOwner;
  }
  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }
  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? "";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? "";
  }

  _getInitiativeFormula(): string {
    return CONFIG.Combat.initiative.formula ?? manifest.initiative ?? fault("The system has no initiative formula.");
  }

  getInitiativeRoll(formula?: string | null): Roll {
    return Roll.create(formula || this._getInitiativeFormula(), { ...this.actor?.getRollData() });
  }
}

import type { Data } from "../../../common/objects.ts";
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
import type { WriteOptions } from "./requests.ts";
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

  /** The turn stays with whoever has it. If they are the one to go, it passes to the next who is left. */
  static override deleteDocuments(ids: string[] = [], options: WriteOptions = {}): Promise<Document[]> {
    const { turn, turns } = options.parent as Combat;
    const left = turns.filter(({ id }) => !ids.includes(id));
    const heir = left.findIndex((combatant) => turns.indexOf(combatant) >= (turn ?? 0));
    const keeping: Data = turn === null ? {} : { combatTurn: Math.max(0, heir) };
    return super.deleteDocuments(ids, { ...keeping, ...options });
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

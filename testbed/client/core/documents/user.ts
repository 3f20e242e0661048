import { isGM, ROLES } from "../../../common/permissions.ts";
import type { TokenPlaceable } from "../canvas.ts";
import { commonFields, nameField, number, ReferenceField, text } from "../data/document-fields.ts";
import { ObjectField, type Schema } from "../data/fields.ts";
import { bootstrap } from "../environment.ts";
import { game } from "../game.ts";
import { state } from "../state.ts";
import { fault } from "../strict.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import type { Macro } from "./macro.ts";

const HOTBAR_SLOTS = 50;
const DEFAULT_PERMISSIONS: Record<string, number> = {
  ACTOR_CREATE: ROLES.ASSISTANT,
  ITEM_CREATE: ROLES.ASSISTANT,
  TOKEN_CREATE: ROLES.ASSISTANT,
  TOKEN_DELETE: ROLES.ASSISTANT,
  SETTINGS_MODIFY: ROLES.ASSISTANT,
  FILES_UPLOAD: ROLES.ASSISTANT,
  FILES_BROWSE: ROLES.TRUSTED,
  JOURNAL_CREATE: ROLES.TRUSTED,
  MACRO_SCRIPT: ROLES.PLAYER,
};

export class User extends Document {
  declare role: number;
  declare color: string;
  declare character: Actor | null;
  declare hotbar: Record<number, string>;
  readonly targets = new Set<TokenPlaceable>();

  static override documentName = "User";

  static override defineSchema(): Schema {
    const own = {
      role: number(ROLES.PLAYER),
      color: text(),
      character: new ReferenceField("Actor"),
      hotbar: new ObjectField(),
    };
    return { ...commonFields(), name: nameField(), ...own };
  }

  get isGM(): boolean {
    return isGM(this._source);
  }
  get isActiveGM(): boolean {
    return game.users.activeGM === this;
  }
  get isSelf(): boolean {
    return this.id === bootstrap.userId;
  }
  get active(): boolean {
    return state.activeUserIds.has(this.id);
  }

  can(permission: string): boolean {
    return this.role >= (DEFAULT_PERMISSIONS[permission] ?? fault(`The permission ${permission} is not modelled.`));
  }

  assignHotbarMacro(macro: Macro | null, slot?: number | string): Promise<this | undefined> {
    const hotbar = { ...this.hotbar };
    const free = Array.from({ length: HOTBAR_SLOTS }, (_, index) => index + 1).find((index) => !hotbar[index]);
    if (macro) hotbar[Number(slot ?? free)] = macro.id;
    else Reflect.deleteProperty(hotbar, Number(slot));
    return this.update({ hotbar }, { recursive: false });
  }
}

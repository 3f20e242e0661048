import type { Data } from "../../../common/objects.ts";
import { commonFields, flag, subtypeFields, text } from "../data/document-fields.ts";
import type { Schema } from "../data/fields.ts";
import { TypeDataModel } from "../data/model.ts";
import { Document } from "./document.ts";
import type { RegionDocument } from "./region.ts";
import type { Scene } from "./scene.ts";
import type { User } from "./user.ts";

export interface RegionEvent {
  name: string;
  data: Data;
  region: RegionDocument;
  user: User;
}

export class RegionBehaviorType extends TypeDataModel {
  declare readonly parent: RegionBehavior | null;

  /** Handlers by event name. Each is called with the model as `this`. */
  static events: Record<string, (event: RegionEvent) => unknown> = {};

  get behavior(): RegionBehavior | null {
    return this.parent;
  }
  get region(): RegionDocument | null {
    return this.parent?.region ?? null;
  }
  get scene(): Scene | null {
    return this.parent?.scene ?? null;
  }
}

/** Core's own types of behaviour are not modelled. */
export class RegionBehavior extends Document {
  declare readonly parent: RegionDocument | null;
  declare type: string;
  declare disabled: boolean;

  static override documentName = "RegionBehavior";

  static override defineSchema(): Schema {
    return { ...commonFields(), name: text(), ...subtypeFields("RegionBehavior", false), disabled: flag() };
  }

  get region(): RegionDocument | null {
    return this.parent;
  }
  get scene(): Scene | null {
    return this.parent?.parent ?? null;
  }
  get active(): boolean {
    return !this.disabled && this.scene?.regions.get(this.region?.id)?.behaviors.get(this.id) === this;
  }

  async _handleRegionEvent(event: RegionEvent): Promise<void> {
    const { system } = this;
    if (!(system instanceof RegionBehaviorType)) return;
    await (system.constructor as typeof RegionBehaviorType).events[event.name]?.call(system, event);
  }
}

import type { Data } from "../../common/objects.ts";
import { Collection } from "./collection.ts";
import { configOf } from "./config.ts";
import { DataModel } from "./data/model.ts";
import type { Combat } from "./documents/combat.ts";
import type { Document } from "./documents/document.ts";
import type { Scene } from "./documents/scene.ts";
import type { User } from "./documents/user.ts";
import type { CompendiumCollection } from "./packs.ts";
import { state } from "./state.ts";
import { mergeObject } from "./utils.ts";

export class WorldCollection<T extends Document> extends Collection<T> {
  constructor(readonly documentName: string) {
    super();
    state.collections.set(documentName, this);
  }

  /** The sidebar here has no folders, so there is no tree to rebuild. */
  initializeTree(): void {}

  fromCompendium(original: Document | Data, { keepId = false } = {}): Data {
    const data = original instanceof DataModel ? original.toObject() : { ...original };
    if (original instanceof DataModel && original.pack) mergeObject(data, { "_stats.compendiumSource": original.uuid });
    for (const key of ["sort", "ownership", ...(keepId ? [] : ["_id"])]) Reflect.deleteProperty(data, key);
    return data;
  }

  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    changes: Data = {},
    options: Data = {},
  ): Promise<T | undefined> {
    const original = await pack.getDocument(id);
    if (original?.documentName !== this.documentName)
      throw new Error(`${pack.collection} has no ${this.documentName} "${id}".`);
    const data = mergeObject(this.fromCompendium(original, options), changes);
    return (await configOf(this.documentName).documentClass.create(data, options)) as T | undefined;
  }
}

export class Users extends WorldCollection<User> {
  get activeGM(): User | null {
    const online = this.filter(({ active, isGM }) => active && isGM);
    return online.sort((a, b) => b.role - a.role || a.id.localeCompare(b.id))[0] ?? null;
  }
  get players(): User[] {
    return this.filter(({ isGM }) => !isGM);
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.contents.findLast(({ active }) => active);
  }
  get viewed(): Scene | undefined {
    return this.get(state.viewedSceneId) ?? this.active;
  }
  get current(): Scene | undefined {
    return this.viewed;
  }

  override fromCompendium(original: Document | Data, options = {}): Data {
    return { ...super.fromCompendium(original, options), active: false };
  }
}

export class Combats extends WorldCollection<Combat> {
  get active(): Combat | undefined {
    return this.contents.findLast(({ isActive }) => isActive);
  }
  get viewed(): Combat | null {
    return this.active ?? this.find(({ scene }) => scene?.isView ?? true) ?? null;
  }
}

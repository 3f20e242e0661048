import { getProperty, setProperty, type Data } from "../../common/objects.ts";
import { LEVELS, packLevel } from "../../common/permissions.ts";
import type { PackManifest, Source } from "../../common/protocol.ts";
import { childrenOf, DEFAULT_LEVEL } from "../../common/world.ts";
import { Collection } from "./collection.ts";
import { configOf } from "./config.ts";
import { request } from "./connection.ts";
import type { Document } from "./documents/document.ts";
import type { User } from "./documents/user.ts";
import { generation, manifest } from "./environment.ts";
import { game } from "./game.ts";
import { fault } from "./strict.ts";
import { view } from "./view.ts";

export type IndexEntry = Source & { uuid: string; name: string; img?: string; type?: string };

/** 14 moves the picture of a scene that was packed for 13 onto a Level. */
function withLevel(scene: Source): Source {
  if (childrenOf(scene, "levels").length || parseInt(String(getProperty(scene, "_stats.coreVersion"))) >= 14)
    return scene;
  const background = { src: getProperty(scene, "background.src"), color: scene.backgroundColor };
  return { ...scene, levels: [{ ...DEFAULT_LEVEL, background }] };
}

/** As a collection, it holds the documents that have been fetched so far. */
export class CompendiumCollection extends Collection<Document> {
  readonly metadata: PackManifest & { id: string; packageName: string; packageType: string };
  readonly index: Collection<IndexEntry>;
  readonly locked = true;

  constructor(pack: PackManifest, index: Source[]) {
    super();
    this.metadata = {
      flags: {},
      ...pack,
      id: `${manifest.id}.${pack.name}`,
      packageName: manifest.id,
      packageType: "system",
    };
    this.index = new Collection(
      index.map((entry) => [entry._id, { ...entry, uuid: this.getUuid(entry._id) } as IndexEntry]),
    );
  }

  get collection(): string {
    return this.metadata.id;
  }
  get documentName(): string {
    return this.metadata.type;
  }
  get title(): string {
    return this.metadata.label;
  }
  get visible(): boolean {
    return this.getUserLevel() >= LEVELS.OBSERVER;
  }

  getUserLevel(user: User = game.user): number {
    return packLevel(this.metadata, user._source);
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<IndexEntry>> {
    for (const source of fields.length ? await this.#fetch() : []) {
      for (const path of fields) setProperty(this.index.get(source._id) ?? {}, path, getProperty(source, path));
    }
    return this.index;
  }

  async getDocument(id: string): Promise<Document | undefined> {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0];
  }

  async getDocuments(query: Data = {}): Promise<Document[]> {
    const matches = (source: Source): boolean =>
      Object.entries(query).every(([key, wanted]) =>
        key.endsWith("__in")
          ? (wanted as unknown[]).includes(getProperty(source, key.slice(0, -4)))
          : getProperty(source, key) === wanted,
      );
    return (await this.#fetch()).filter(matches).map((source) => {
      const document =
        this.get(source._id) ?? new (configOf(this.documentName).documentClass)(source, { pack: this.collection });
      this.set(source._id, document);
      return document;
    });
  }

  render(force: unknown = false, options: Data = {}): void {
    if (typeof force !== "boolean") fault("A pack's render takes (force: boolean, options), unlike an application's.");
    void view.renderPack(this, { ...options, force });
  }

  async #fetch(): Promise<Source[]> {
    const { notice } = await request({ kind: "pack", name: this.metadata.name });
    const sources = notice.kind === "pack" ? notice.sources : [];
    return generation === 14 && this.documentName === "Scene" ? sources.map(withLevel) : sources;
  }
}

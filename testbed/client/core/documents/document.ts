import { deepClone, getProperty, isPlain, type Data } from "../../../common/objects.ts";
import { levelOf, LEVELS, mayWrite } from "../../../common/permissions.ts";
import type { Action, Source } from "../../../common/protocol.ts";
import { EMBEDDED, type Step } from "../../../common/world.ts";
import type { Collection } from "../collection.ts";
import { configOf } from "../config.ts";
import type { SystemField } from "../data/document-fields.ts";
import { DataModel, TypeDataModel, type ModelContext } from "../data/model.ts";
import { ForcedDeletion } from "../data/operators.ts";
import { generation, packages } from "../environment.ts";
import { game } from "../game.ts";
import { hasReached, state } from "../state.ts";
import { fault } from "../strict.ts";
import { fromUuid } from "../uuid.ts";
import { view, type DocumentApp } from "../view.ts";
import { requestCreate, requestDelete, requestUpdate, type WriteOptions } from "./requests.ts";
import type { User } from "./user.ts";

type Instance<T> = T extends { prototype: infer Built } ? Built : never;
type Level = number | keyof typeof LEVELS;

/** Parents that are building their children, and will prepare them afterwards. */
const initializing = new WeakSet<object>();

const modelOf = ({ system }: Document): TypeDataModel | undefined =>
  system instanceof TypeDataModel ? system : undefined;
const pathOf = (document: Document | null): Step[] =>
  document ? [...pathOf(document.parent), { type: document.documentName, source: document._source as Source }] : [];

const FLAG_SCOPES = ["core", "world", ...packages.map(({ manifest }) => manifest.id)];

function flagPath(scope: string, key: string): string {
  if (!FLAG_SCOPES.includes(scope)) fault(`The flag scope "${scope}" is not valid.`);
  return `flags.${scope}.${key}`;
}

export class Document extends DataModel {
  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  declare readonly apps: Record<string, DocumentApp>;
  declare _id: string;
  declare name: string;
  declare system: object;
  declare flags: Data;
  declare ownership: Record<string, number>;

  static documentName = "Document";

  static get implementation(): typeof Document {
    return configOf(this.documentName).documentClass;
  }

  static override migrate(data: Data, type: unknown = data.type): Data {
    const migrated = super.migrate(data);
    const Model = (this.schema.fields.system as SystemField | undefined)?.modelFor(type);
    if (Model && isPlain(migrated.system)) migrated.system = Model.migrate(migrated.system);
    return migrated;
  }

  static async createDocuments(data: (Data | Document)[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return requestCreate(this.documentName, data, options);
  }
  static async updateDocuments(updates: Data[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return requestUpdate(this.documentName, updates, options);
  }
  static async deleteDocuments(ids: string[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return requestDelete(this.documentName, ids, options);
  }
  static async create<T extends typeof Document>(
    this: T,
    data: Data | Document,
    options: WriteOptions = {},
  ): Promise<Instance<T> | undefined> {
    const created = await this.implementation.createDocuments([data].flat(), options);
    return (Array.isArray(data) ? created : created[0]) as Instance<T> | undefined;
  }
  static async fromDropData({ uuid, data }: { uuid?: string; data?: Data }): Promise<Document> {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (document?.documentName !== this.documentName) throw new Error(`The drop holds no ${this.documentName}.`);
    return document;
  }

  protected override _configure({ pack }: ModelContext): void {
    Object.defineProperties(this, { pack: { value: pack ?? this.parent?.pack ?? null }, apps: { value: {} } });
  }

  override _initialize(): void {
    initializing.add(this);
    try {
      super._initialize();
    } finally {
      initializing.delete(this);
    }
    if (hasReached("prepare") && !(this.parent && initializing.has(this.parent))) this.prepareSafely();
  }

  adoptSource(source: Data): void {
    Object.assign(this._source, source);
    this._initialize();
  }

  prepareSafely(): void {
    state.preparing++;
    try {
      this.prepareData();
    } catch (error) {
      console.error(`Preparing ${this.uuid} failed:`, error);
    } finally {
      state.preparing--;
    }
  }

  prepareData(): void {
    modelOf(this)?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    modelOf(this)?.prepareDerivedData();
    this.prepareDerivedData();
  }
  prepareBaseData(): void {}
  prepareEmbeddedDocuments(): void {
    for (const children of Object.values(this.collections)) children.forEach((child) => child.prepareSafely());
  }
  prepareDerivedData(): void {}

  get id(): string {
    return this._id;
  }
  get documentName(): string {
    return (this.constructor as typeof Document).documentName;
  }
  get uuid(): string {
    return [this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`), this.documentName, this.id]
      .filter(Boolean)
      .join(".");
  }
  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }
  get isEmbedded(): boolean {
    return this.parent !== null;
  }
  get inCompendium(): boolean {
    return this.pack !== null;
  }
  get collections(): Record<string, Collection<Document>> {
    const collections: Record<string, Collection<Document>> = {};
    for (const key of Object.values(EMBEDDED[this.documentName] ?? {})) {
      // A kind of child may exist in one generation only.
      if (key in this) collections[key] = Reflect.get(this, key) as Collection<Document>;
    }
    return collections;
  }

  getUserLevel(user: User = game.user): number {
    return game.packs.get(this.pack)?.getUserLevel(user) ?? levelOf(state.world, user._source as Source, pathOf(this));
  }
  testUserPermission(user: User, permission: Level, { exact = false } = {}): boolean {
    const wanted = typeof permission === "number" ? permission : LEVELS[permission];
    return exact ? this.getUserLevel(user) === wanted : this.getUserLevel(user) >= wanted;
  }
  canUserModify(user: User, action: Action, changes: Data = {}): boolean {
    return mayWrite(state.world, user._source as Source, action, pathOf(this), changes);
  }
  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }
  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }
  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }
  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  async update(changes: Data = {}, options: Data = {}): Promise<this | undefined> {
    const { parent, pack } = this;
    const updates = [{ ...changes, _id: this.id }];
    return (await (this.constructor as typeof Document).updateDocuments(updates, { ...options, parent, pack }))[0] as
      this | undefined;
  }
  async delete(options: Data = {}): Promise<this | undefined> {
    const { parent, pack } = this;
    return (await (this.constructor as typeof Document).deleteDocuments([this.id], { ...options, parent, pack }))[0] as
      this | undefined;
  }
  clone(changes: Data = {}, { keepId = false, save = false } = {}): this | Promise<Document | undefined> {
    const [Class, { parent, pack }] = [this.constructor as typeof Document, this];
    const data = { ...this.previewSource(changes), ...(!keepId && { _id: null }) };
    return save ? Class.create(data, { parent, pack, keepId }) : (new Class(data, { parent, pack }) as this);
  }

  getEmbeddedDocument(type: string, id: string): Document | undefined {
    return this.collections[EMBEDDED[this.documentName]?.[type] ?? ""]?.get(id);
  }
  createEmbeddedDocuments(type: string, data: (Data | Document)[], options: Data = {}): Promise<Document[]> {
    return configOf(type).documentClass.createDocuments(data, { ...options, parent: this });
  }
  updateEmbeddedDocuments(type: string, updates: Data[], options: Data = {}): Promise<Document[]> {
    return configOf(type).documentClass.updateDocuments(updates, { ...options, parent: this });
  }
  deleteEmbeddedDocuments(type: string, ids: string[], options: Data = {}): Promise<Document[]> {
    return configOf(type).documentClass.deleteDocuments(ids, { ...options, parent: this });
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this, flagPath(scope, key));
  }
  setFlag(scope: string, key: string, value: unknown): Promise<this | undefined> {
    return this.update({ [flagPath(scope, key)]: deepClone(value) });
  }
  unsetFlag(scope: string, key: string): Promise<this | undefined> {
    const path = flagPath(scope, key);
    return this.update(
      generation === 13 ? { [path.replace(/[^.]+$/, "-=$&")]: null } : { [path]: new ForcedDeletion() },
    );
  }

  get sheet(): DocumentApp | null {
    return view.sheetFor(this);
  }
  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...context, force });
  }
  toDragData(): Data {
    return { type: this.documentName, ...(this.id ? { uuid: this.uuid } : { data: this.toObject() }) };
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    return modelOf(this)?._preCreate(data, options, user);
  }
  async _preUpdate(changes: Data, options: Data, user: User): Promise<unknown> {
    return modelOf(this)?._preUpdate(changes, options, user);
  }
  async _preDelete(options: Data, user: User): Promise<unknown> {
    return modelOf(this)?._preDelete(options, user);
  }
  _onCreate(data: Data, options: Data, userId: string): void {
    modelOf(this)?._onCreate(data, options, userId);
  }
  _onUpdate(changed: Data, options: Data, userId: string): void {
    modelOf(this)?._onUpdate(changed, options, userId);
  }
  _onDelete(options: Data, userId: string): void {
    modelOf(this)?._onDelete(options, userId);
  }
  _onCreateDescendantDocuments(..._args: unknown[]): void {}
  _onUpdateDescendantDocuments(..._args: unknown[]): void {}
  _onDeleteDescendantDocuments(..._args: unknown[]): void {}
}

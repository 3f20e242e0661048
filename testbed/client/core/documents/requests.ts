// The requesting client's half of a write: vetoes, validation and the round trip.
import { deepClone, diffBetween, expandObject, isPlain, type Data } from "../../../common/objects.ts";
import type { Action, Source } from "../../../common/protocol.ts";
import { configOf } from "../config.ts";
import { request } from "../connection.ts";
import { DataModelValidationError } from "../data/field.ts";
import { DataModel } from "../data/model.ts";
import { decodeOperators } from "../data/operators.ts";
import { generation } from "../environment.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { refuseDuringPreparation, state } from "../state.ts";
import { fault } from "../strict.ts";
import { isEmpty } from "../utils.ts";
import { view } from "../view.ts";
import type { Document } from "./document.ts";

export interface WriteOptions extends Data {
  parent?: Document | null;
  pack?: string | null;
}

function begin(action: Action, type: string, options: WriteOptions): WriteOptions {
  refuseDuringPreparation(`${type}.${action}`);
  if (options.pack || options.parent?.pack) fault("Compendium packs are read-only.");
  return { render: true, ...options, parent: options.parent ?? null };
}

async function send(
  action: Action,
  type: string,
  entries: Data[],
  { parent, ...options }: WriteOptions,
): Promise<Document[]> {
  if (!entries.length) return [];
  const operation = { action, type, parentUuid: parent?.uuid ?? null, entries: entries as Source[], options };
  return (await request({ kind: "write", operation })).result as Document[];
}

/** Invalid data is reported and skipped, and the rest of the batch goes ahead. */
function unlessInvalid<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    if (!(error instanceof DataModelValidationError)) throw error;
    console.error(error);
    view.notifyError(error.message);
    return undefined;
  }
}

function existing(type: string, id: unknown, { parent }: WriteOptions): Document {
  const document = parent ? parent.getEmbeddedDocument(type, String(id)) : state.collections.get(type)?.get(String(id));
  return document ?? fault(`${type} "${String(id)}" does not exist.`);
}

/** The resulting value of everything that the changes name, whether or not it differs. */
function restate(changes: Data, source: Data): Data {
  const named = Object.entries(changes).filter(([key]) => key in source);
  return Object.fromEntries(
    named.map(([key, change]) => [
      key,
      isPlain(change) && isPlain(source[key]) ? restate(change, source[key]) : source[key],
    ]),
  );
}

function overlay(base: Data, top: Data): Data {
  for (const [key, value] of Object.entries(top)) {
    base[key] = isPlain(value) && isPlain(base[key]) ? overlay(base[key], value) : value;
  }
  return base;
}

/** Core documents only `updateSource`, but published systems for 14 also edit `data` and expect that to be kept. */
async function preCreate(document: Document, data: Data, options: WriteOptions): Promise<boolean> {
  const given = deepClone(data);
  if ((await document._preCreate(data, options, game.user)) === false) return false;
  const edits = generation === 14 ? diffBetween(given, data) : {};
  if (!isEmpty(edits)) document.updateSource(decodeOperators(edits));
  return true;
}

export async function requestCreate(
  type: string,
  given: (Data | Document)[],
  rawOptions: WriteOptions,
): Promise<Document[]> {
  const options = begin("create", type, rawOptions);
  const entries: Data[] = [];
  for (const entry of given) {
    const data = entry instanceof DataModel ? entry.toObject() : expandObject(entry);
    if (!options.keepId) delete data._id;
    const document = unlessInvalid(() => new (configOf(type).documentClass)(data, { parent: options.parent }));
    if (!document || !(await preCreate(document, data, options))) continue;
    if (!options.noHook && !Hooks.call(`preCreate${type}`, document, data, options, game.user.id)) continue;
    entries.push(document.toObject());
  }
  return send("create", type, entries, options);
}

export async function requestUpdate(type: string, updates: Data[], rawOptions: WriteOptions): Promise<Document[]> {
  const options = begin("update", type, { diff: true, recursive: true, ...rawOptions });
  const entries: Data[] = [];
  for (const update of updates) {
    const changes = expandObject(deepClone(update));
    const document = existing(type, changes._id, options);
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!options.noHook && !Hooks.call(`preUpdate${type}`, document, changes, options, game.user.id)) continue;
    const source = unlessInvalid(() => document.previewSource(changes, options));
    if (!source) continue;
    const diff = overlay(options.diff ? {} : restate(changes, source), diffBetween(document._source, source));
    if (!options.recursive) for (const key of Object.keys(diff)) diff[key] = source[key];
    const embedded = Object.keys(document.collections).find((key) => key in diff);
    if (embedded)
      fault(`Updating "${embedded}" through its parent is not modelled: use the embedded document methods.`);
    if (!isEmpty(diff)) entries.push({ ...diff, _id: document.id });
  }
  return send("update", type, entries, options);
}

export async function requestDelete(type: string, ids: string[], rawOptions: WriteOptions): Promise<Document[]> {
  const options = begin("delete", type, rawOptions);
  const entries: Data[] = [];
  for (const id of ids) {
    const document = existing(type, id, options);
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (options.noHook || Hooks.call(`preDelete${type}`, document, options, game.user.id)) entries.push({ _id: id });
  }
  return send("delete", type, entries, options);
}

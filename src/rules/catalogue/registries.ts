/**
 * `CONFIG.UMBRAL`. Modules write rows into copies of the system's tables. Sealing checks each new row, and only then
 * adds it to the tables that the rules read, so neither a bad row nor a late one can reach the game.
 */
import { HAZARDS } from "../hazards/index.ts";
import { label, type Label } from "../label.ts";
import { byId, OWN_COMMANDS } from "../link-words.ts";
import { ROLL_TAGS } from "../modifiers.ts";
import { STATUSES } from "../statuses/table.ts";
import { quoted } from "../typed-input.ts";
import { CHARACTERISTICS, keysOf, PICKS, POOLS, recordOf, SKILL_CHARACTERISTIC, SKILLS } from "../vocabulary.ts";
import { DEEDS } from "./deeds.ts";
import { ADD_ROW, type Kind, type ModuleRows, type Named } from "./module-rows.ts";
import { type Naming, ROW_SHAPES } from "./row-shapes.ts";
import { isRecord } from "./shapes.ts";

export type Registries = Readonly<Record<Kind, Record<string, unknown>>>;

export interface Sealed {
  added: { kind: Kind; id: string; row: Named }[];
  /** Why each of the others was left out. */
  refusals: Label[];
}

interface Entry {
  kind: Kind;
  id: string;
  row: unknown;
}

const KINDS = keysOf(ADD_ROW);

export function isId(id: string): boolean {
  return /^[a-z][a-zA-Z\d-]{0,39}$/.test(id) && !(id in Object.prototype);
}

/** Words that already mean something where an id of this kind is used: in links, effect keys or the character maker. */
export function reservedFor(kind: Kind): string[] {
  const coreRolls = "r roll gmr gmroll br broll blindroll sr selfroll pr publicroll";
  if (kind === "hazards") return [...OWN_COMMANDS, ...coreRolls.split(" ")];
  // Foundry 14 keeps statuses by id on an array.
  if (kind === "statuses") return Object.getOwnPropertyNames(Array.prototype);
  if (kind === "deeds") return ["time", "welcome"];
  const words = "name people sex age hidden oculta ud protection walk run";
  return kind === "skills" ? [...CHARACTERISTICS, ...POOLS, ...ROLL_TAGS.General, ...PICKS, ...words.split(" ")] : [];
}

function frozenCopy<T>(value: T): T;
function frozenCopy(value: unknown): unknown {
  if (Array.isArray(value)) return Object.freeze(value.map(frozenCopy));
  return isRecord(value) ? Object.freeze(recordOf(keysOf(value), (key) => frozenCopy(value[key]))) : value;
}

function currentRows(kind: Kind): Record<string, unknown> {
  const skills = recordOf(SKILLS, (id) => ({ characteristic: SKILL_CHARACTERISTIC[id] }));
  return { ...frozenCopy({ skills, statuses: STATUSES, deeds: DEEDS, hazards: HAZARDS }[kind]) };
}

/** Whether following `includes` from a new status leads back to it. The system's own never include a module's. */
function includesItself(id: string, entries: readonly Entry[]): boolean {
  const includedIn = (parent: unknown): unknown[] => {
    const row = entries.find((entry) => entry.kind === "statuses" && entry.id === parent)?.row;
    return isRecord(row) && Array.isArray(row.includes) ? row.includes : [];
  };
  const reached = new Set(includedIn(id));
  for (const status of reached) for (const child of includedIn(status)) reached.add(child);
  return reached.has(id);
}

function faultOf(entry: Entry, entries: readonly Entry[], own: Registries): Label | undefined {
  const { kind, id, row } = entry;
  if (!isId(id)) return label("UMBRAL.Registry.BadId");
  // Links ignore case, so two ids may not differ by that alone.
  const earlier = entries.slice(0, entries.indexOf(entry)).filter((other) => other.kind === kind);
  const taken = [...Object.keys(own[kind]), ...reservedFor(kind), ...earlier.map((other) => other.id)];
  if (byId(kind, taken, id.toLowerCase())) return label("UMBRAL.Registry.Taken");
  if (!isRecord(row)) return label("UMBRAL.Registry.NotRow");

  const missing = new Map<string, string>();
  const naming: Naming = (wanted) => (name, path) => {
    if (typeof name !== "string") return path;
    if (Object.hasOwn(own[wanted], name) || entries.some((other) => other.kind === wanted && other.id === name))
      return undefined;
    missing.set(path, quoted(name));
    return path;
  };
  const path = ROW_SHAPES[kind](naming)(row, "");
  if (!path) return kind === "statuses" && includesItself(id, entries) ? label("UMBRAL.Registry.Circle") : undefined;
  const [property, value] = [path.slice(1), missing.get(path)];
  if (value !== undefined) return label("UMBRAL.Registry.NamesNothing", { property, value });
  const given = path
    .split(/\W+/)
    .filter(Boolean)
    .reduce<unknown>((inner, key) => Reflect.get(Object(inner), key), row);
  return typeof given === "string" || typeof given === "number"
    ? label("UMBRAL.Registry.BadValue", { property, value: quoted(given) })
    : label("UMBRAL.Registry.BadProperty", { property });
}

function add<K extends Kind>(kind: K, id: string, checked: unknown): Sealed["added"][number] {
  const row = frozenCopy(checked as ModuleRows[K]);
  ADD_ROW[kind](id, row);
  return { kind, id, row };
}

function seal(registries: Registries, own: Registries): Sealed {
  const refusals: Label[] = [];
  const leaveOut = (kind: Kind, id: string, reason: Label): void =>
    void refusals.push(label("UMBRAL.Registry.Refused", { entry: `CONFIG.UMBRAL.${kind}.${id}`, reason }));

  let entries: Entry[] = [];
  for (const kind of KINDS) {
    for (const id of Object.keys({ ...own[kind], ...registries[kind] })) {
      const row = registries[kind][id];
      if (!Object.hasOwn(own[kind], id)) entries.push({ kind, id, row });
      else if (row !== own[kind][id]) leaveOut(kind, id, label("UMBRAL.Registry.Own"));
    }
  }
  // A row that names a refused one goes too, so repeat until all that are left stand.
  for (let before = Infinity; entries.length < before;) {
    before = entries.length;
    entries = entries.filter((entry, _index, standing) => {
      const fault = faultOf(entry, standing, own);
      if (fault) leaveOut(entry.kind, entry.id, fault);
      return !fault;
    });
  }
  const added = entries.map(({ kind, id, row }) => add(kind, id, row));
  for (const kind of KINDS) {
    for (const id of Object.keys(registries[kind])) Reflect.deleteProperty(registries[kind], id);
    for (const [id, row] of Object.entries(currentRows(kind))) Reflect.set(registries[kind], id, row);
    Object.freeze(registries[kind]);
  }
  return { added, refusals };
}

/** `seal` does its work once, and gives the same answer afterwards. */
export function openRegistries(): { registries: Registries; seal: () => Sealed } {
  const own = recordOf(KINDS, currentRows);
  const registries = Object.freeze(recordOf(KINDS, (kind) => ({ ...own[kind] })));
  let sealed: Sealed | undefined;
  return { registries, seal: () => (sealed ??= seal(registries, own)) };
}

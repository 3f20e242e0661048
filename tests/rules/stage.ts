/** Turns the rules' plain states into documents on a headless table, and reads them back. */
import { expect } from "vitest";
import type { ActorState } from "../../src/rules/state.ts";
import { SYSTEM_ID } from "../../tools/project.ts";
import { Table } from "../pipeline/support/table.ts";

/** The tests call things "Actor.Wolf" or "spear", but a document's id is 16 letters or digits. */
const ids = new Map<string, string>();

export function idFor(name: string) {
  if (!ids.has(name)) ids.set(name, `staged${String(ids.size).padStart(10, "0")}`);
  return ids.get(name);
}

/** Names actors, and the turn that `actor` is taking, as the table does. */
export function withIds(data: unknown, actor: ActorState) {
  if (Array.isArray(data)) return data.map((inner) => withIds(inner, actor));
  if (typeof data === "string")
    return data === actor.turn ? `${actorId(actor)}-${data}` : data.replace(/(?<=^Actor\.).+/, idFor);
  if (typeof data !== "object" || !data) return data;
  return Object.fromEntries(Object.entries(data).map(([key, inner]) => [key, withIds(inner, actor)]));
}

/** A turn is named `<combatant>-<round>` at the table, and by its round alone in the tests. */
export const withNames = (data: unknown) =>
  JSON.parse(
    JSON.stringify(data).replace(/staged\d{10}-?/g, (id: string) =>
      id.endsWith("-") ? "" : [...ids].find((pair) => pair[1] === id)[0],
    ),
  );

const actorId = ({ uuid }: ActorState) => idFor(uuid.replace("Actor.", ""));

/** What documents store, or work out from their effects. */
const heldBy = ({ stats, causes, items, modifiers, shifts }: ActorState) => ({
  stats,
  causes: Object.fromEntries(Object.entries(causes).filter(([, list]) => list.length)),
  items,
  modifiers,
  shifts: Object.fromEntries(Object.entries(shifts).filter(([, shift]) => shift)),
});

export async function openStage() {
  const table = await Table.open();
  const gm = await table.join();
  const { stateOf } = await gm.import("platform/gather.ts");
  const { statusEffectData } = await gm.import("platform/status-effects.ts");
  const empty = table.snapshot();

  function actorSource(state: ActorState) {
    const { name, type } = state;
    const { stats, items, causes } = withIds(heldBy(state), state);
    return new gm.Actor.implementation({
      _id: actorId(state),
      name,
      type,
      system: stats,
      items: items.map(({ id, name, type, img, ...system }) => ({ _id: idFor(id), name, type, system })),
      effects: Object.entries(causes).map(([status, list]) => statusEffectData(status, list)),
    }).toObject();
  }

  /** A fight of its own for each, in which it is their turn only if their state says so. */
  function combatSource(state: ActorState) {
    const combatants = [{ _id: actorId(state), actorId: actorId(state) }];
    const position = state.turn ? { round: Number(state.turn), turn: 0 } : { round: 1, turn: null };
    return new gm.Combat.implementation({ _id: actorId(state), combatants, ...position }).toObject();
  }

  const documentOf = (state: ActorState) => gm.game.actors.get(actorId(state));

  /** The state as its document has it now. */
  function read(state: ActorState): ActorState {
    const { stats, causes, items } = withNames(stateOf(documentOf(state)));
    const known = items.map(({ formatVersion, slug, description, ...item }) => ({
      ...item,
      img: state.items.find(({ id }) => id === item.id)?.img,
    }));
    return { ...state, stats, causes, items: known };
  }

  /** Stores the states just as they are, with no hook to tidy them, and fails if a document cannot hold one. */
  async function set(states: ActorState[], now: number, options: object) {
    const world = JSON.parse(empty);
    const distinct = [...new Map(states.map((state) => [state.uuid, state])).values()];
    world.documents.Actor = distinct.map(actorSource);
    world.documents.Combat = distinct.filter(({ fighting, turn }) => fighting || turn).map(combatSource);
    world.settings["core.time"] = now;
    for (const [key, value] of Object.entries(options)) world.settings[`${SYSTEM_ID}.${key}`] = value;
    await table.reset(JSON.stringify(world));
    for (const state of distinct) {
      const { modifiers, shifts } = stateOf(documentOf(state));
      expect(heldBy({ ...read(state), modifiers, shifts }), `${state.name} as a document`).toMatchObject(heldBy(state));
    }
  }

  return { table, gm, set, read, documentOf };
}

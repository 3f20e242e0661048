/** The schemas of causes, changes and patches, for `parse`. */
import { type Change, MAX_AMOUNT, MAX_PRESTIGE } from "../rules/changes/changes.ts";
import type { Patch } from "../rules/changes/patch.ts";
import { TALLIES } from "../rules/state.ts";
import type { Cause } from "../rules/statuses/row.ts";
import { NOURISHMENT } from "../rules/statuses/states.ts";
import type { StatusId } from "../rules/statuses/table.ts";
import { keysOf, LANDS, LOCATIONS, MATERIALS, POOLS, type Skill, STORES } from "../rules/vocabulary.ts";
import { personSchema, childSchema } from "./chronicle.ts";
import { type Agree, choice, flag, list } from "./fields.ts";
import { labelSchema } from "./label.ts";
import { anyText, either, id, nothing, number, oneOf, parse, type Parsed, record, type Spelled } from "./parse.ts";

function details() {
  return {
    turns: number(),
    bornIn: anyText(),
    until: number(),
    level: number(),
    ud: number(),
    formula: anyText(),
    flames: anyText(),
    partner: anyText(),
    text: anyText(),
    words: list(anyText()),
    skill: anyText<Skill>(),
    locations: list(oneOf(LOCATIONS)),
    count: number(),
    phased: flag(),
    ignites: flag(),
    father: anyText(),
    overdue: flag(),
    outOfBed: flag(),
    origin: anyText(),
    spot: record({ scene: anyText(), x: number(), y: number(), elevation: number() }),
  };
}

export function causeSchema() {
  return record({ id: id(), source: id(), since: number() }, details());
}

export type CauseAgrees = Agree<Spelled<Parsed<typeof causeSchema>>, Spelled<Cause>>;

export function amountSchema() {
  return number({ integer: true, min: 0, max: MAX_AMOUNT });
}

function honour() {
  return { amount: number({ integer: true, min: -MAX_PRESTIGE, max: MAX_PRESTIGE }), reason: labelSchema() };
}

export function honourSchema() {
  return record(honour());
}

export function changeSchema() {
  const kind = <Kind extends Change["kind"]>(name: Kind) => ({ kind: oneOf([name]) });
  const cause = () => record({}, { source: anyText(), ...details() });
  const status = id<StatusId>;
  const stock = () => ({ store: oneOf([...STORES, ...MATERIALS]), amount: number({ min: 0, max: MAX_AMOUNT }) });
  const things = () => ({ name: anyText(), source: id(), count: amountSchema() });
  return either(
    () =>
      record(
        { ...kind("damage"), amount: amountSchema() },
        { locations: list(oneOf(LOCATIONS)), stuns: flag(), confuses: flag(), exact: flag() },
      ),
    () => record({ ...kind("heal"), amount: amountSchema() }, { pool: oneOf(POOLS), exact: flag() }),
    () => record({ ...kind("lose"), pool: oneOf(POOLS), amount: amountSchema() }, { exact: flag() }),
    () => record({ ...kind("gain"), status: status() }, { cause: cause(), instead: status() }),
    () => record({ ...kind("end"), status: status() }, { causeId: anyText(), leaving: flag() }),
    () => record({ ...kind("amend"), status: status(), causeId: anyText(), cause: cause() }, { helps: flag() }),
    () => record({ ...kind("countdown"), status: status(), causeId: anyText() }),
    () => record({ ...kind("tally"), tally: oneOf(TALLIES) }, { add: number(), set: number(), helps: flag() }),
    () => record({ ...kind("use"), item: anyText(), name: anyText() }),
    () => record({ ...kind("throw"), item: anyText(), name: anyText() }),
    () => record({ ...kind("pickUp"), item: anyText(), name: anyText() }),
    () => record({ ...kind("nourish"), need: oneOf(keysOf(NOURISHMENT)) }),
    () => record({ ...kind("cold"), resisted: flag(), faces: list(amountSchema()) }),
    () => record(kind("recover")),
    () => record(kind("butcher")),
    () => record({ ...kind("draw"), ...stock() }),
    () => record({ ...kind("store"), ...stock() }, { kill: anyText() }),
    () => record({ ...kind("join"), members: list(id()) }),
    () => record({ ...kind("leave"), members: list(id()) }),
    () => record({ ...kind("encamp"), land: choice(LANDS, ""), days: amountSchema() }),
    () => record({ ...kind("receive"), ...things() }, { item: anyText() }),
    () => record({ ...kind("release"), ...things(), item: id() }),
    () => record({ ...kind("break"), item: anyText(), name: anyText(), broken: flag() }),
    () => record({ ...kind("prestige"), ...honour() }),
    () => record({ ...kind("improve"), skill: id<Skill>() }),
    () => record({ ...kind("wed"), spouse: personSchema() }),
    () => record({ ...kind("bear"), child: childSchema() }),
  );
}

export type ChangeAgrees = Agree<Spelled<Parsed<typeof changeSchema>>, Spelled<Change>>;

/** The well-formed changes in a list that a hook's listeners have been free to edit. */
export function parseChanges(changes: readonly unknown[]): Change[] {
  return changes.flatMap((change) => parse(changeSchema, change) ?? []);
}

export function patchSchema() {
  const value = () => either(number, anyText<string>, flag, nothing, () => list(anyText()));
  const delta = () => ({ path: id(), from: value(), to: value() });
  const cause = () => either(causeSchema, nothing);
  return record({
    fields: list(record(delta())),
    causes: list(record({ status: id<StatusId>(), from: cause(), to: cause() })),
    items: list(record({ ...delta(), item: id() })),
  });
}

export type PatchAgrees = Agree<Spelled<Parsed<typeof patchSchema>>, Spelled<Patch>>;

/** The schemas of a ledger's steps, for `parse`. An actor's owner can store anything in its ledger. */
import type { ItemState } from "../rules/items.ts";
import type { OldReceipt } from "../rules/ledger/format-1.ts";
import type { LedgerStep } from "../rules/ledger/steps.ts";
import type { StatusId } from "../rules/statuses/table.ts";
import { DOINGS } from "../rules/time/process.ts";
import { LATEST_TIME } from "../rules/vocabulary.ts";
import { changeSchema, patchSchema } from "./changes.ts";
import { milestoneSchema } from "./chronicle.ts";
import { type Agree, flag, keyed, list, plainObject } from "./fields.ts";
import {
  anyText,
  either,
  type FieldOf,
  id,
  nothing,
  number,
  oneOf,
  type Parsed,
  record,
  type Spelled,
} from "./parse.ts";

const moment = () => number({ min: -LATEST_TIME, max: LATEST_TIME });
const statuses = () => list(id<StatusId>());
const dice = () => keyed(list(number({ integer: true, min: 1 })));

export function contextSchema() {
  return record({ shifts: keyed(number()), fighting: flag(), driven: flag() });
}

/** Items have schemas of their own, which Foundry checks when one is made again. */
function parcelSchema() {
  const opaque = <T>(): FieldOf<T> => plainObject() as foundry.data.fields.DataField.Any;
  return record({ state: opaque<ItemState>(), source: opaque<object>() });
}

function planSchema() {
  return record({ doing: oneOf(DOINGS), food: flag(), water: flag(), sleep: flag() }, { journey: flag() });
}

export function stepSchema() {
  const common = <Kind extends LedgerStep["kind"]>(kind: Kind) => ({
    kind: oneOf([kind]),
    at: moment(),
    patch: patchSchema(),
  });
  const told = () => ({ card: anyText(), began: statuses(), ended: statuses(), dice: dice() });
  return either(
    () =>
      record({
        ...common("changes"),
        ...told(),
        entry: anyText(),
        posted: number(),
        by: anyText(),
        changes: list(changeSchema()),
        turn: anyText(),
      }),
    () =>
      record(
        {
          ...common("time"),
          ...told(),
          stretches: list(record({ until: moment(), plan: either(planSchema, nothing) })),
          asked: flag(),
          wakes: flag(),
          rationed: flag(),
          relived: flag(),
        },
        { reckoned: flag(), milestones: list(milestoneSchema()) },
      ),
    () =>
      record({
        ...common("edit"),
        id: id(),
        edit: patchSchema(),
        moves: list(record({ path: id(), by: number() })),
        toggled: statuses(),
        context: either(() => record({ from: contextSchema(), to: contextSchema() }), nothing),
        turn: anyText(),
        dice: dice(),
      }),
    () =>
      record({
        ...common("handover"),
        id: id(),
        item: id(),
        count: number({ integer: true }),
        broken: flag(),
        to: either(() => record({ actor: id(), item: id() }), nothing),
        parcel: either(parcelSchema, nothing),
      }),
    () => record({ ...common("shift"), seconds: number(), undoing: flag() }, { lived: flag() }),
  );
}

export function oldReceiptSchema() {
  return record({
    card: id(),
    entry: id(),
    actor: id(),
    posted: number(),
    by: anyText(),
    help: flag(),
    patch: patchSchema(),
  });
}

export type OldReceiptAgrees = Agree<Spelled<Parsed<typeof oldReceiptSchema>>, Spelled<OldReceipt>>;

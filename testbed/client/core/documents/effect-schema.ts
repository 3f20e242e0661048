import { isPlain, setProperty, type Data } from "../../../common/objects.ts";
import { IdField, number, flag, optionalText, text } from "../data/document-fields.ts";
import { ArrayField, DataField, SchemaField, StringField, type Schema } from "../data/fields.ts";
import { TypeDataModel } from "../data/model.ts";
import { CHANGE_TYPES, parseOrKeep } from "./effect-changes.ts";

const UNITS = ["years", "months", "days", "hours", "minutes", "seconds", "rounds", "turns"];
const numbers = (...names: string[]): Schema => Object.fromEntries(names.map((name) => [name, number(null)]));

export const fieldsOf13 = (): Schema => ({
  changes: new ArrayField(new SchemaField({ key: text(), mode: number(2), value: text(), priority: number(null) })),
  duration: new SchemaField({
    ...numbers("seconds", "rounds", "turns", "startTime", "startRound", "startTurn"),
    combat: new IdField(),
  }),
});

export const fieldsOf14 = (): Schema => ({
  duration: new SchemaField({
    value: number(null, { integer: true, min: 0 }),
    units: new StringField({ required: true, choices: UNITS, initial: "seconds" }),
    expiry: new StringField({
      required: true,
      nullable: true,
      blank: false,
      initial: ({ value }: Data) => (typeof value === "number" ? "turnStart" : null),
    }),
    expired: flag(),
  }),
  start: new SchemaField(
    { ...numbers("time", "round", "turn", "initiative"), combat: optionalText(), combatant: optionalText() },
    { nullable: true, initial: null },
  ),
  showIcon: number(1, { choices: [0, 1, 2] }),
  folder: new IdField(),
});

export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): Schema {
    const value = new DataField({ required: true, nullable: true, initial: "" });
    const change = { key: text(), type: text("add"), value, phase: text("initial"), priority: number(null) };
    return { changes: new ArrayField(new SchemaField(change)) };
  }
}

/** What 14 does to data in 13's shape. */
export function upgradeEffect(source: Data): void {
  if (Array.isArray(source.changes)) {
    const changes = (source.changes as Data[]).map(({ mode = 2, value, ...rest }) => ({
      type: CHANGE_TYPES[Number(mode)],
      value: parseOrKeep(value),
      ...rest,
    }));
    setProperty(source, "system.changes", changes);
    delete source.changes;
  }
  if (typeof source.origin === "string" && !/^[A-Z]\w+(\.[\w-]+)+$/.test(source.origin)) {
    if (source.origin) setProperty(source, "flags.core.originText", source.origin);
    source.origin = null;
  }
  if (!isPlain(source.duration)) return;
  const { seconds, rounds, turns, startTime, startRound, startTurn, combat, ...duration } = source.duration;
  const [units, value] =
    Object.entries({ seconds, rounds, turns }).find(([, length]) => typeof length === "number") ?? [];
  source.duration = units ? { ...duration, units, value } : duration;
  if (typeof startTime === "number") source.start = { time: startTime, round: startRound, turn: startTurn, combat };
}

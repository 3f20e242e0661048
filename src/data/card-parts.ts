/** The schemas of what a card holds, for `parse`. */
import type { Params } from "../rules/fields.ts";
import { DOINGS } from "../rules/time/process.ts";
import { CHARACTERISTICS, LANDS, NEEDS, recordOf, type Skill } from "../rules/vocabulary.ts";
import { changeSchema } from "./changes.ts";
import { choice, flag, keyed, list } from "./fields.ts";
import { labelSchema } from "./label.ts";
import { anyText, either, type FieldOf, id, number, oneOf, record } from "./parse.ts";

const texts = () => list(anyText());

export function headingSchema() {
  return record({ text: labelSchema() });
}

export function paramsSchema(): FieldOf<Params> {
  return keyed(either(anyText<string>, number, flag, texts));
}

export function entrySchema() {
  return record({ id: id(), actor: id(), name: anyText(), changes: list(changeSchema()) });
}

export function noteSchema() {
  return record({ text: labelSchema() }, { lead: labelSchema(), secretOf: anyText() });
}

export function offerSchema() {
  return record(
    { deed: id() },
    { actor: anyText(), among: texts(), target: anyText(), input: paramsSchema(), label: labelSchema() },
  );
}

function adjustmentSchema() {
  return record(
    { id: anyText(), label: labelSchema() },
    { dice: number(), bonus: number(), ud: number(), spends: record({ status: id(), causeId: anyText() }) },
  );
}

export function askSchema() {
  const spec = {
    skill: id<Skill>(),
    characteristics: list(oneOf(CHARACTERISTICS)),
    ud: number(),
    udOf: anyText(),
    answers: flag(),
    resists: anyText(),
    fixed: flag(),
    tags: texts(),
    extra: list(adjustmentSchema()),
  };
  return record({ actor: id(), name: anyText(), spec: record({}, spec) });
}

function journeySchema() {
  return record({
    tribe: id(),
    guide: id(),
    km: number({ positive: true }),
    done: number({ min: 0 }),
    land: choice(LANDS, ""),
  });
}

export function spanSchema() {
  return record(
    {
      seconds: number({ positive: true }),
      doing: oneOf(DOINGS),
      actors: texts(),
      without: record(recordOf(NEEDS, texts)),
    },
    { stopEarly: flag(), heeded: texts(), journey: journeySchema() },
  );
}

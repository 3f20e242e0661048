/** What each kind of module row may hold. */
import { type Field, readField } from "../fields.ts";
import { readFormula } from "../formula.ts";
import { Refusal } from "../label.ts";
import { ROLL_TAGS } from "../modifiers.ts";
import { ACTS } from "../statuses/row.ts";
import { CHARACTERISTICS, recordOf, VISIBILITIES } from "../vocabulary.ts";
import type { Kind } from "./module-rows.ts";
import {
  each,
  FLAG,
  FUNCTION,
  having,
  isRecord,
  NUMBER,
  oneOf,
  orFunction,
  type Shape,
  TEXT,
  where,
  WHOLE,
} from "./shapes.ts";

/** Makes the shape of a reference to another row, which may be a module's too. */
export type Naming = (kind: Kind) => Shape;

function matching(pattern: RegExp): Shape {
  return where((value) => typeof value === "string" && pattern.test(value));
}

function readable(read: () => unknown): boolean {
  try {
    read();
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

function all(shape: Shape, names: string): Record<string, Shape> {
  return recordOf(names.split(" "), () => shape);
}

const FORMULA = where((value) => typeof value === "string" && readable(() => readFormula(value)));
const LABEL = where((value) => typeof value === "string" || (isRecord(value) && typeof value.key === "string"));
const ICON = matching(/^[\w-]+$|\/.+\.(svg|png|webp|jpe?g|avif|gif)$/i);
const NAMED = { label: TEXT, icon: ICON };
const ACT_LIST = each(oneOf(...ACTS));
const CHARACTERISTIC = oneOf(...CHARACTERISTICS);
const ADJUSTMENT = { ...all(WHOLE, "dice bonus ud"), label: LABEL };

const FIELD_PROPERTIES = having(
  {
    // These names are options of every deed.
    name: matching(/^(?!(hazard|targets?|item|dialog|force|visibility|off|helpers)$)[a-z]\w*$/),
    type: oneOf("number", "choice", "several", "flag", "text", "formula"),
    choices: each(having({ value: TEXT, ...all(LABEL, "label hint group") }, "value", "label"), 1),
    initial: where(() => true),
    unit: oneOf("m", "h"),
    when: FUNCTION,
    ...all(LABEL, "label hint"),
    ...all(NUMBER, "min max"),
    ...all(FLAG, "optional hidden decimals alphabetical diagram loose"),
  },
  "name",
  "type",
);

const FIELD: Shape = (value, path) => {
  const wrong = FIELD_PROPERTIES(value, path);
  if (wrong) return wrong;
  const field = value as Field;
  if ((field.type === "choice" || field.type === "several") && !field.choices) return `${path}.choices`;
  return field.initial === undefined || readable(() => readField(field, undefined)) ? undefined : `${path}.initial`;
};

function statusShape(naming: Naming): Shape {
  const tag: Shape = (value, path) =>
    typeof value === "string" && value.startsWith("skill.")
      ? naming("skills")(value.slice("skill.".length), path)
      : oneOf(...Object.values(ROLL_TAGS).flat())(value, path);
  return having({
    ...NAMED,
    description: TEXT,
    includes: each(naming("statuses")),
    ...all(naming("statuses"), "suspendedBy brings"),
    ...all(each(naming("deeds")), "exits aids"),
    forbids: ACT_LIST,
    requires: oneOf(...ACTS),
    modifiers: orFunction(each(having({ ...ADJUSTMENT, fits: each(tag, 1), except: each(tag) }, "fits"))),
    tick: orFunction(FORMULA),
    follows: where((value) => isRecord(value) && Object.values(value).every((test) => typeof test === "function")),
    initial: having({ ...all(WHOLE, "turns level ud count"), formula: FORMULA, ...all(TEXT, "text bornIn") }),
    duration: having({ formula: FORMULA, gives: FUNCTION, exceptByHand: FLAG }, "formula", "gives"),
    ...all(WHOLE, "awaitsFight leftAfter"),
    endsOnSuccess: naming("skills"),
    ...all(FLAG, "endsOnTravel endsOnSleep"),
    ...all(FUNCTION, "leaves permits due onDue exitsFrom detail taints"),
    ...all(
      FLAG,
      "gmPlays strikesAtRandom boon neutral offHud endsOnDamage slows sleeps ongoing deprives stopsHealing lifeless overlay paired",
    ),
  });
}

function deedShape(naming: Naming): Shape {
  const check = having({
    skill: naming("skills"),
    characteristics: each(CHARACTERISTIC),
    ud: WHOLE,
    fixed: FLAG,
    tags: each(TEXT),
  });
  const shared = {
    ...NAMED,
    check: orFunction(check),
    ...all(FLAG, "gmOnly posthumous"),
    ...all(FUNCTION, "objection opposed"),
  };
  const way = having(
    {
      ...shared,
      from: each(naming("statuses"), 1),
      aid: oneOf(true, "orSelf"),
      needs: ACT_LIST,
      ...all(FUNCTION, "fields result"),
    },
    "from",
  );
  const deed = having({
    ...shared,
    fields: orFunction(each(FIELD)),
    needs: orFunction(ACT_LIST),
    applies: orFunction(oneOf("click", "auto", "now")),
    targets: having({
      ...all(FLAG, "many required self company friendly hostile awake"),
      usual: FUNCTION,
      within: NUMBER,
      bearing: naming("statuses"),
    }),
    visibility: oneOf(...VISIBILITIES),
    windowTitle: LABEL,
    ...all(FUNCTION, "title problem span preview asks resolve"),
    ...all(FLAG, "strikes hidesDamage anonymous tiesGoOn followsUp open"),
  });
  return (row, path) => (isRecord(row) && "from" in row ? way : deed)(row, path);
}

function hazardShape(naming: Naming): Shape {
  const short = having({ ...NAMED, field: FIELD, dice: orFunction(FORMULA), inflicts: naming("statuses") }, "dice");
  const ongoing = having(
    { status: naming("statuses"), ...all(FUNCTION, "round describe") },
    "status",
    "round",
    "describe",
  );
  const long = having(
    { ...NAMED, ongoing, ...all(FUNCTION, "fields preview strike link") },
    "fields",
    "preview",
    "strike",
  );
  return (row, path) => (isRecord(row) && "strike" in row ? long : short)(row, path);
}

export const ROW_SHAPES: Record<Kind, (naming: Naming) => Shape> = {
  skills: () => having({ label: TEXT, characteristic: CHARACTERISTIC }, "characteristic"),
  statuses: statusShape,
  deeds: deedShape,
  hazards: hazardShape,
};

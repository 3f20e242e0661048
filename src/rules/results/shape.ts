/** Which fields a result uses, what they may hold, and what is wrong with a row. */
import type { Choice } from "../fields.ts";
import { CRITICAL_LEVEL, LEVEL, readFormula } from "../formula.ts";
import { label, type Label, Refusal, term } from "../label.ts";
import { UD } from "../outcome.ts";
import { SICKNESS, STRONG_POISON } from "../statuses/conditions.ts";
import type { CauseDetails } from "../statuses/row.ts";
import { isStatus, STATUS_IDS, STATUSES, type StatusId } from "../statuses/table.ts";
import { isOneOf, SKILLS } from "../vocabulary.ts";
import { canBeResisted, isResisted, type Result } from "./result.ts";

export type ResultField = "on" | "formula" | "pool" | "status" | "level" | "duration" | "resist";

/** What `level` means for a status. */
export interface Level {
  label: Label;
  min: number;
  max: number;
  /** What a level of 0 stands for. */
  usual: number;
  /** The name of each level from `min` up, where they are not plain numbers. */
  names?: Label[];
  /** For a status whose cause keeps it as something other than `level`. */
  details?: (level: number) => CauseDetails;
}

const BONUS: Level = { label: term("Field", "bonus"), min: 1, max: 9, usual: 1 };

const LEVELS: Partial<Record<StatusId, Level>> = {
  sick: { label: term("Field", "severity"), min: 1, max: SICKNESS.maxSeverity, usual: 1 },
  poisoned: {
    label: term("Field", "poison"),
    min: 1,
    max: STRONG_POISON,
    usual: 1,
    names: [term("Poison", "common"), term("Poison", "strong")],
  },
  immobilized: { label: term("Field", "bonds"), min: UD.min, max: UD.max, usual: UD.usual, details: (ud) => ({ ud }) },
  burning: {
    label: term("Field", "flames"),
    min: 1,
    max: 2,
    usual: 1,
    names: [LEVEL, CRITICAL_LEVEL],
    details: (level) => ({ formula: level > 1 ? CRITICAL_LEVEL : LEVEL }),
  },
  warmed: BONUS,
  sheltered: BONUS,
  heartened: BONUS,
  unnerved: BONUS,
};

export function levelOf({ what, status }: Pick<Result, "what" | "status">): Level | undefined {
  if (what !== "gain" || !isStatus(status)) return undefined;
  const { phases } = STATUSES[status];
  return phases ? { label: label("UMBRAL.Result.Phase"), min: 1, max: phases, usual: 1 } : LEVELS[status];
}

/** These need something that only their own deed knows: a partner, a fire, a hazard's dice, a task or a skill. */
const BY_DEED_ALONE: readonly string[] = ["fireKeeper", "dying", "concentrating", "blessed", "pregnant"];

export function statusesFor(what: Result["what"]): StatusId[] {
  return STATUS_IDS.filter((id) => {
    const { paired, ongoing, neutral, homemade, offHud } = STATUSES[id];
    const isDeleted = homemade && offHud;
    return what === "end"
      ? !(neutral && BY_DEED_ALONE.includes(id))
      : !(paired || ongoing || isDeleted || BY_DEED_ALONE.includes(id));
  });
}

export function levelChoices({ min, max, names }: Level): Choice[] {
  return Array.from({ length: max - min + 1 }, (_, index) => ({
    value: `${min + index}`,
    label: names?.[index] ?? `${min + index}`,
  }));
}

const USES: Record<Result["what"], ResultField[]> = {
  damage: ["on", "formula"],
  heal: ["on", "formula"],
  lose: ["on", "formula", "pool"],
  restore: ["on", "formula", "pool"],
  gain: ["on", "status", "level", "duration"],
  end: ["on", "status"],
  tell: [],
};

/** Besides `when` and `what`, which every row uses. The other fields keep their values and mean nothing. */
export function fieldsOf(result: Result): ResultField[] {
  const own = USES[result.what].filter((field) => field !== "level" || levelOf(result));
  return canBeResisted(result) ? [...own, "resist"] : own;
}

function formulaProblem(typed: string, field: Label): Label | undefined {
  try {
    readFormula(typed, field);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.reason;
    throw error;
  }
}

function outside(value: number, field: Label, { min, max }: { min: number; max: number }): Label | undefined {
  return value < min || value > max ? label("UMBRAL.Result.Problem.Range", { field, min, max }) : undefined;
}

const PROBLEMS: Partial<Record<ResultField, (result: Result) => Label | undefined>> = {
  formula: ({ formula }) => formulaProblem(formula, term("Field", "amount")),
  status({ what, status }) {
    if (!status) return label("UMBRAL.Result.Problem.NoStatus");
    if (!isStatus(status)) return label("UMBRAL.Result.Problem.UnknownStatus", { id: status });
    return statusesFor(what).includes(status)
      ? undefined
      : label("UMBRAL.Result.Problem.ByDeedAlone", { status: term("Status", status) });
  },
  level(result) {
    const level = levelOf(result);
    return level && result.level ? outside(result.level, level.label, level) : undefined;
  },
  duration: ({ duration: { formula, unit } }) =>
    formula && unit !== "sunset" ? formulaProblem(formula, label("UMBRAL.Result.Problem.Duration")) : undefined,
  resist(result) {
    const { skill, ud } = result.resist;
    if (skill && !isOneOf(SKILLS, skill))
      return label("UMBRAL.Result.Problem.UnknownSkill", { id: term("Skill", skill) });
    return isResisted(result) ? outside(ud, term("Field", "ud"), UD) : undefined;
  },
};

/** What keeps a row from working. Such a row does nothing, and the dialog and the card say why. */
export function problemOf(result: Result): { field: ResultField; text: Label } | undefined {
  for (const field of fieldsOf(result)) {
    const text = PROBLEMS[field]?.(result);
    if (text) return { field, text };
  }
  return undefined;
}

/** A result in plain words. The item's sheet, its summary and its dialog all say the same. */
import { subjectOf } from "./check.ts";
import type { ItemState } from "../items.ts";
import { label, type Label, term } from "../label.ts";
import { isStatus, STATUSES } from "../statuses/table.ts";
import { isResisted, type Result } from "../results/result.ts";
import { levelOf } from "../results/shape.ts";

/** Whether using the item rolls anything that its results could depend on. */
export function hasOutcome(item: ItemState): boolean {
  return item.type === "weapon" || (item.type === "power" && !!(item.check.skill || item.check.characteristic));
}

/** A weapon hits or misses, where a power succeeds or fails. */
function occasionOf({ when }: Result, item: ItemState): Label {
  if (!hasOutcome(item) && (when === "always" || when === "success")) return term("Sentence.When", "used");
  if (item.type === "weapon" && when === "success") return term("Sentence.When", "hit");
  return term("Sentence.When", item.type === "weapon" && when === "failure" ? "miss" : when);
}

function statusOf(result: Result): Label {
  const [name, level] = [term("Status", result.status), levelOf(result)];
  if (!level || !isStatus(result.status)) return name;
  const value = result.level || level.usual;
  const cause = { id: "", source: "", since: 0, ...(level.details?.(value) ?? { level: value }) };
  const details = STATUSES[result.status].detail?.(cause);
  return details ? label("UMBRAL.Format.Aside", { name, details }) : name;
}

function effectOf(result: Result, item: ItemState): Label {
  const { what, on, formula, pool, duration } = result;
  const who = term("Sentence.Who", on === "self" && item.type === "weapon" ? "attacker" : on);
  if ((what === "gain" || what === "end") && !result.status) return label(`UMBRAL.Sentence.Unnamed.${what}`, { who });
  const effect = label(`UMBRAL.Sentence.What.${what}`, {
    who,
    formula,
    pool: term("Pool", pool),
    status: statusOf(result),
  });
  if (what !== "gain" || !(duration.formula || duration.unit === "sunset")) return effect;
  const key = duration.formula === "1" && duration.unit !== "sunset" ? "ForOne" : "For";
  return label(`UMBRAL.Sentence.${key}.${duration.unit}`, { effect, count: duration.formula });
}

export function sentenceOf(result: Result, item: ItemState): Label {
  const words = { when: occasionOf(result, item), effect: effectOf(result, item) };
  if (!isResisted(result)) return label("UMBRAL.Sentence.Plain", words);
  return label("UMBRAL.Sentence.Resisted", { ...words, check: subjectOf(result.resist), ud: result.resist.ud });
}

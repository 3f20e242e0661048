/** What a day's work adds to the tribe's belongings. */
import { receive } from "../changes/belongings.ts";
import { applyToTribe } from "../changes/changes.ts";
import { goodsList } from "../goods.ts";
import { itemsOf } from "../items.ts";
import { label } from "../label.ts";
import { succeeded } from "../outcome.ts";
import { craftCheck, lackingFor, type Pattern, PATTERNS, recipeAt } from "../recipes.ts";
import type { Day, Member } from "../time/day.ts";
import type { Happening } from "../time/log.ts";
import { logNotable } from "../time/process.ts";
import { sum } from "../vocabulary.ts";
import { rollCheck } from "./roll.ts";

/** Gatherers bring back herbs only while the tribe and its people have fewer poultices than this. */
export const POULTICES_KEPT = 5;

/** Logs that already say what is lacking, which would otherwise say it every day. */
const toldOfLack = new WeakSet<Happening[]>();

function bringHome({ draft }: Member, day: Day, { editions }: Pattern, count: number): void {
  receive(day.tribe, editions[0], count, `${day.index} ${draft.uuid}`);
}

/**
 * Work goes on only while the stores hold the materials, and the check comes on its last day. After a failure they
 * begin again, and after a success they wait to be given something else. Returns the name of what was finished.
 */
export function craftDay(member: Member, day: Day): string | undefined {
  const { stats } = member.draft;
  const pattern = recipeAt(stats.making.item);
  if (!pattern) {
    // With no patterns loaded at all, there is no telling that this one is gone.
    if (!stats.making.item || !PATTERNS.size) return undefined;
    logNotable(member.arrival, label("UMBRAL.Make.Abandoned"));
    stats.making = { item: "", days: 0 };
    return undefined;
  }
  const { name, recipe } = pattern;
  const lacking = lackingFor(recipe, day.tribe.stats.stores);
  if (lacking.length) {
    if (!toldOfLack.has(member.arrival.log))
      logNotable(member.arrival, label("UMBRAL.Make.Waits", { name, goods: goodsList(lacking) }));
    toldOfLack.add(member.arrival.log);
    return undefined;
  }
  if (++stats.making.days < recipe.days) return undefined;

  stats.making.days = 0;
  const outcome = rollCheck(member, day, craftCheck(recipe));
  const cost = outcome === "failure" ? [] : lackingFor(recipe);
  applyToTribe(day.tribe, cost);
  if (!succeeded(outcome)) {
    logNotable(
      member.arrival,
      label(`UMBRAL.Make.${cost.length ? "Wasted" : "Again"}`, { name, goods: goodsList(cost) }),
    );
    return undefined;
  }
  stats.making.item = "";
  bringHome(member, day, pattern, pattern.count);
  return name;
}

export function gatherPoultice(member: Member, day: Day): boolean {
  const pattern = PATTERNS.get("poultice");
  if (!pattern) return false;
  const gear = [day.tribe, ...day.members.map(({ draft }) => draft)].flatMap((owner) => itemsOf(owner, "gear"));
  if (sum(gear.map(({ use, quantity }) => (use === "poultice" ? quantity : 0))) >= POULTICES_KEPT) return false;
  bringHome(member, day, pattern, 1);
  member.arrival.log.push({ at: member.arrival.now, text: label("UMBRAL.Make.Gathered", { name: pattern.name }) });
  return true;
}

/** Births and conceptions that nobody plays. The limit of age holds here as it does for a click. */
import { fatherOfUnborn, diceFor, motherAmong, hasPair, pregnancyBy } from "../activities/birth.ts";
import { type Child, childOf, suggestName, newborn } from "../activities/child.ts";
import { isAdult } from "../activities/family.ts";
import { applyToTribe } from "../changes/changes.ts";
import { birthOf } from "../chronicle.ts";
import { end } from "../deeds/ways.ts";
import { throwFormula } from "../dice.ts";
import { areCloseKin } from "../kin.ts";
import { label } from "../label.ts";
import type { ActorState } from "../state.ts";
import { causesOf, hasStatus, isLifeless } from "../statuses/active.ts";
import { dueDateOf } from "../statuses/boons.ts";
import { AGEING } from "../time/ageing.ts";
import type { Member, Day, DayRecord } from "../time/day.ts";
import { rollInto } from "../time/process.ts";
import { DAY } from "../vocabulary.ts";
import { undergo } from "./roll.ts";

/** It waits for the end of its day, so that a span can stop for it first. */
function isDue({ draft, arrival }: Member): boolean {
  return causesOf(draft, "pregnant").some((cause) => cause.overdue && dueDateOf(cause) < arrival.now);
}

function giveBirth(member: Member, day: Day, taken: readonly string[]): Child {
  const { draft: mother, arrival } = member;
  const father = fatherOfUnborn(mother, day.findRelative);
  const [pregnancy] = causesOf(mother, "pregnant");
  const [occasion, due] = [`${pregnancy?.id} ${arrival.now}`, pregnancy && dueDateOf(pregnancy)];
  const { formula, purpose } = diceFor("childbirth", [mother]);
  const amount = rollInto(arrival, formula, purpose);
  const child = childOf({ mother, father, occasion, name: suggestName(arrival.die, taken) }, arrival.die);
  undergo(member, [{ kind: "damage", amount }, end("pregnant")]);
  // The card's story tells of the birth, and that it fell due is no longer news.
  for (const happening of arrival.log) if (happening.at === due) happening.notable = false;
  arrival.log.push({ at: arrival.now, text: label("UMBRAL.Family.GivesBirth", { name: child.name }) });
  applyToTribe(day.tribe, [{ kind: "bear", child }]);
  return child;
}

/** Both must want it, and be in the same camp. A woman stops conceiving by the clock when she begins to age. */
function tryForChild(member: Member, adults: readonly Member[], day: Day): void {
  const { draft, arrival } = member;
  const spouse = adults.find((other) => other.draft.uuid === draft.stats.family.spouse)?.draft;
  if (!spouse || spouse.stats.family.spouse !== draft.uuid) return;
  const couple = [draft, spouse];
  if (motherAmong(couple) !== draft || !couple.every(({ stats }) => stats.wantsChildren)) return;
  if (draft.stats.age >= AGEING.from || hasStatus(draft, "pregnant") || couple.some(isLifeless)) return;
  if (areCloseKin(draft.uuid, spouse.uuid, (uuid) => day.findRelative(uuid)?.stats)) return;
  const { formula, purpose } = diceFor("conception", couple);
  const { faces } = throwFormula(formula, arrival.die);
  arrival.log.push({
    at: arrival.now,
    text: label("UMBRAL.Time.Roll", { what: purpose, formula, total: faces.join(", ") }),
  });
  if (hasPair(faces)) undergo(member, [pregnancyBy(spouse)]);
}

/** Returns those who were born. */
export function familyDay(day: Day, record: DayRecord): ActorState[] {
  const { birthday, members, arrival } = day;
  if (birthday === undefined) return [];
  const adults = members.filter(({ draft }) => isAdult(draft));
  // First, so that nobody conceives on the day that she gives birth.
  if (day.endsSeason) for (const member of adults) tryForChild(member, adults, day);
  const born: ActorState[] = [];
  for (const mother of adults.filter((member) => isDue(member) && !isLifeless(member.draft))) {
    const everyone = [...day.tribe.stats.members.flatMap((uuid) => day.findRelative(uuid) ?? []), ...born];
    const child = giveBirth(
      mother,
      day,
      everyone.map(({ name }) => name),
    );
    record.milestones.push(birthOf(child, day.index * DAY));
    born.push(newborn(child, { now: arrival.now, birthday }));
  }
  return born;
}

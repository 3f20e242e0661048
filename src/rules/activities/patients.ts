/** Tending several patients on one card: the one-patient deed, once for each, with the worst hurt first. */
import { boonsSpent } from "../cards/card.ts";
import { applyChanges } from "../changes/changes.ts";
import { rollSideCheck, tallyOf } from "../checks/side-check.ts";
import { type Consequences, type Deed, impact, type Situation } from "../deeds/deed.ts";
import { type Roller, rollingFor } from "../dice.ts";
import { term } from "../label.ts";
import { succeeded } from "../outcome.ts";
import { draftOf } from "../state.ts";
import { checkOnVisit, roundOfVisits } from "./healing.ts";

export async function tendEach(single: Deed, situation: Situation, roll: Roller): Promise<Consequences> {
  const all: Required<Consequences> = { impacts: [], notes: [], offers: [], resistible: [] };
  const passes: boolean[] = [];
  const healer = draftOf(situation.actor);
  for (const { patient, visit, passedOver } of roundOfVisits(single, situation)) {
    if (passedOver) {
      all.notes.push({ text: passedOver });
      continue;
    }
    const turn = { ...visit, actor: healer, item: healer.items.find(({ id }) => id === situation.item?.id) };
    const check = checkOnVisit(single, turn);
    const theirs = rollingFor(patient.name, roll);
    const { outcome, text } = await rollSideCheck(check, term("Skill", "healing"), theirs, turn.options.catastrophe);
    const done = (await single.resolve?.(turn, { outcome, roll: theirs })) ?? {};
    passes.push(succeeded(outcome));
    const spent = boonsSpent(check.modifiers);
    all.impacts.push(...(done.impacts ?? []), impact(healer, ...spent));
    all.notes.push({ lead: patient.name, text }, ...(done.notes ?? []));
    all.resistible.push(...(done.resistible ?? []));
    // The next patient finds the poultice gone, and a blessing too.
    const used = (done.impacts ?? []).flatMap(({ changes }) => changes).filter(({ kind }) => kind === "use");
    applyChanges(healer, [...spent, ...used], { id: "tending", now: situation.now, die: () => 1 });
  }
  all.notes.unshift(...tallyOf(passes).map((text) => ({ text })));
  return all;
}

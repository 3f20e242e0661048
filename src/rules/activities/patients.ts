/** Tending several patients on one card: the one-patient deed, once for each, with the worst hurt first. */
import { boonsSpent } from "../cards/card.ts";
import { applyChanges } from "../changes/changes.ts";
import { tallyOf } from "../checks/group.ts";
import { describeCheck, rollSideCheck, type SideCheck, sideCheck } from "../checks/side-check.ts";
import { type Consequences, type Deed, impact, type Note, type Situation } from "../deeds/deed.ts";
import { BONUS_FIELD, UD_FIELD } from "../deeds/prepare.ts";
import { type Roller, rollingFor } from "../dice.ts";
import { numberParam } from "../fields.ts";
import { itemsOf } from "../items.ts";
import { label, type Label, term } from "../label.ts";
import { succeeded } from "../outcome.ts";
import { type ActorState, draftOf } from "../state.ts";
import { sum } from "../vocabulary.ts";

interface Visit {
  patient: ActorState;
  /** As if they were the only patient. */
  visit: Situation;
  /** Why they are not tended. */
  passedOver: Label | undefined;
}

/** The worst hurt come first, and so get the poultices. If none can be tended, it is a GM who insists, and all are. */
function roundOfVisits(single: Deed, situation: Situation): Visit[] {
  const { actor, targets, params } = situation;
  const alone = (patient: ActorState, poultice: boolean): Situation => ({
    ...situation,
    targets: [patient],
    params: { ...params, poultice },
  });
  const objectionTo = (patient: ActorState): Label | undefined => single.objection?.(alone(patient, false));
  const insists = targets.every(objectionTo);
  let doses = sum(itemsOf(actor, "gear").map(({ use, quantity }) => (use === "poultice" ? quantity : 0)));
  return targets
    .toSorted((a, b) => a.stats.stamina.value - b.stats.stamina.value)
    .map((patient) => {
      const passedOver = insists ? undefined : objectionTo(patient);
      return { patient, passedOver, visit: alone(patient, !passedOver && !!params.poultice && doses-- > 0) };
    });
}

function checkOnVisit(single: Deed, visit: Situation): SideCheck {
  const spec = single.check?.(visit);
  const ud = numberParam(visit.params, "ud") ?? spec?.ud;
  return sideCheck(visit.actor, { ...spec, ud }, numberParam(visit.params, "bonus"));
}

function previewOfVisit(single: Deed, { visit, passedOver }: Visit): Note[] {
  if (passedOver) return [{ text: passedOver }];
  const name = describeCheck({ ...checkOnVisit(single, visit), modifiers: [] });
  return (single.preview?.(visit) ?? []).map((note) => ({
    ...note,
    text: label("UMBRAL.Format.Pair", { name, details: note.text }),
  }));
}

async function tendEach(single: Deed, situation: Situation, roll: Roller): Promise<Consequences> {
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

export function onSeveral(single: Deed): Deed {
  return {
    ...single,
    fields: (situation) => [
      ...(single.fields?.(situation) ?? []),
      { ...UD_FIELD, optional: true, hidden: true },
      BONUS_FIELD,
    ],
    objection(situation) {
      const objections = situation.targets.map((patient) => single.objection?.({ ...situation, targets: [patient] }));
      return objections.every(Boolean) ? objections[0] : undefined;
    },
    preview: (situation) => roundOfVisits(single, situation).flatMap((one) => previewOfVisit(single, one)),
    check: () => undefined,
    resolve: (situation, { roll }) => tendEach(single, situation, roll),
  };
}

import { woundsOf } from "../body.ts";
import type { Change } from "../changes/changes.ts";
import { describeCheck, type SideCheck, sideCheck } from "../checks/side-check.ts";
import { type Deed, impact, type Note, type Situation } from "../deeds/deed.ts";
import { stockOf, useDose } from "../deeds/doses.ts";
import { BONUS_FIELD, UD_FIELD } from "../deeds/prepare.ts";
import { patientOf } from "../deeds/ways.ts";
import { numberParam } from "../fields.ts";
import { readFormula } from "../formula.ts";
import { type Gear, itemsOf } from "../items.ts";
import { label, type Label, term } from "../label.ts";
import { succeeded } from "../outcome.ts";
import type { ActorState } from "../state.ts";
import { sum } from "../vocabulary.ts";
import { activity, FAILURE_COUNTS } from "./activity.ts";

export const HEALING = { lightUd: 7, seriousUd: 9, bare: "1d3", poultice: "1d6" } as const;

function poulticeIn({ actor, item }: Situation): Gear | undefined {
  return item?.type === "gear" && item.use === "poultice" && item.quantity > 0 ? item : stockOf(actor, "poultice");
}

export const healing = activity("healing", {
  icon: "herbs-bundle",
  targets: { many: true, singly: true, self: true, friendly: true },
  applies: FAILURE_COUNTS,
  fields: (situation) => [
    { name: "poultice", type: "flag", initial: !!situation.item, hidden: !poulticeIn(situation) && !situation.item },
  ],
  objection(situation) {
    const patient = patientOf(situation);
    const { name } = patient;

    if (woundsOf(patient) === "none") return label("UMBRAL.Refusal.Unhurt", { name });
    if (patient.stats.tallies.treated) return label("UMBRAL.Refusal.Treated", { name });
    if (situation.params.poultice && !poulticeIn(situation))
      return label("UMBRAL.Refusal.NoneLeft", { name: term("Use", "poultice") });
    return undefined;
  },
  preview: (situation) => [
    {
      lead: patientOf(situation).name,
      text: label("UMBRAL.Tribal.Heals", {
        wounds: term("Wounds", woundsOf(patientOf(situation))),
        formula: situation.params.poultice ? HEALING.poultice : HEALING.bare,
      }),
    },
  ],
  check: (situation) => ({
    skill: "healing",
    ud: woundsOf(patientOf(situation)) === "serious" ? HEALING.seriousUd : HEALING.lightUd,
  }),
  async resolve(situation, { outcome, roll }) {
    const { poultice } = situation.params;
    const dose = poultice ? poulticeIn(situation) : undefined;
    const changes: Change[] = [];
    if (succeeded(outcome)) {
      const doubled = outcome === "critical" && !poultice;
      const purpose = label(doubled ? "UMBRAL.Tribal.DoubledHealing" : "UMBRAL.Deed.heal");
      const { total } = await roll({
        kind: "plain",
        formula: readFormula(poultice ? HEALING.poultice : HEALING.bare),
        purpose,
      });
      changes.push({ kind: "heal", amount: doubled ? total * 2 : total });
    }
    changes.push({ kind: "tally", tally: "treated", set: 1, helps: true });
    return {
      impacts: [impact(patientOf(situation), ...changes), impact(situation.actor, ...(dose ? [useDose(dose)] : []))],
    };
  },
});

interface Visit {
  patient: ActorState;
  /** As if they were the only patient. */
  visit: Situation;
  /** Why they are not tended. */
  passedOver: Label | undefined;
}

/** The worst hurt come first, and so get the poultices. If none can be tended, it is a GM who insists, and all are. */
export function roundOfVisits(single: Deed, situation: Situation): Visit[] {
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

export function checkOnVisit(single: Deed, visit: Situation): SideCheck {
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

/** With several patients, each has a check of their own on the one card. One patient is tended as ever. */
export function onPatients(single: Deed): Deed {
  const isAlone = ({ targets }: Situation): boolean => targets.length < 2;
  return {
    ...single,
    fields: (situation) => [
      ...(single.fields?.(situation) ?? []),
      ...(isAlone(situation) ? [] : [{ ...UD_FIELD, optional: true, hidden: true }, BONUS_FIELD]),
    ],
    objection(situation) {
      if (isAlone(situation)) return single.objection?.(situation);
      const objections = situation.targets.map((patient) => single.objection?.({ ...situation, targets: [patient] }));
      return objections.every(Boolean) ? objections[0] : undefined;
    },
    preview: (situation) =>
      isAlone(situation)
        ? (single.preview?.(situation) ?? [])
        : roundOfVisits(single, situation).flatMap((one) => previewOfVisit(single, one)),
    check: (situation) => (isAlone(situation) ? single.check?.(situation) : undefined),
    async resolve(situation, thrown) {
      if (isAlone(situation)) return (await single.resolve?.(situation, thrown)) ?? {};
      return (await import("./patients.ts")).tendEach(single, situation, thrown.roll);
    },
  };
}

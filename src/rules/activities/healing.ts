import { woundsOf } from "../body.ts";
import type { Change } from "../changes/changes.ts";
import { type Deed, impact, type Situation } from "../deeds/deed.ts";
import { stockOf, useDose } from "../deeds/doses.ts";
import { patientOf } from "../deeds/ways.ts";
import { readFormula } from "../formula.ts";
import type { Gear } from "../items.ts";
import { label, term } from "../label.ts";
import { succeeded } from "../outcome.ts";
import { activity, FAILURE_COUNTS } from "./activity.ts";

export const HEALING = { lightUd: 7, seriousUd: 9, bare: "1d3", poultice: "1d6" } as const;

function poulticeIn({ actor, item }: Situation): Gear | undefined {
  return item?.type === "gear" && item.use === "poultice" && item.quantity > 0 ? item : stockOf(actor, "poultice");
}

export const healing = activity("healing", {
  icon: "herbs-bundle",
  targets: {
    many: true,
    singly: true,
    self: true,
    friendly: true,
    needy: (one) => woundsOf(one) !== "none" && !one.stats.tallies.treated,
  },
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

/** With several patients, each has a check of their own on the one card. One patient is tended as ever. */
export function onPatients(single: Deed): Deed {
  let several: Deed = single;
  const ready = async (): Promise<Deed> => (several = (await import("./patients.ts")).onSeveral(single));
  const deedFor = ({ targets }: Situation): Deed => (targets.length > 1 ? several : single);
  return {
    ...single,
    ready,
    fields: (situation) => deedFor(situation).fields?.(situation) ?? [],
    objection: (situation) => deedFor(situation).objection?.(situation),
    preview: (situation) => deedFor(situation).preview?.(situation) ?? [],
    check: (situation) => deedFor(situation).check?.(situation),
    async resolve(situation, thrown) {
      await ready();
      return (await deedFor(situation).resolve?.(situation, thrown)) ?? {};
    },
  };
}

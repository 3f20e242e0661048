/** Courtship, and the marriage that it may end in. */
import { type Situation, type Note, type Impact, impact } from "../deeds/deed.ts";
import type { Particulars } from "../deeds/deferred.ts";
import { textParam } from "../fields.ts";
import { term, type Label, label } from "../label.ts";
import { succeeded } from "../outcome.ts";
import type { ActorState } from "../state.ts";
import { spouseOf, MARRIAGE_PRESTIGE } from "./family.ts";

function favourNotes({ params }: Situation): Note[] {
  const favours = textParam(params, "favours");
  return favours ? [{ lead: term("Field", "favours"), text: favours }] : [];
}

/** Nobody can go past this. A GM parts a couple on their sheets. */
function marriedAlready({ actor, targets, params, findRelative }: Situation): Label | undefined {
  for (const one of params.marriage ? [actor, ...targets] : []) {
    const spouse = spouseOf(one, findRelative);
    if (spouse) return label("UMBRAL.Family.Married", { name: one.name, other: spouse.name });
  }
  return undefined;
}

function wedding(one: ActorState, { uuid, name }: ActorState): Impact {
  return impact(one, { kind: "wed", spouse: { uuid, name } });
}

export const courting: Particulars = {
  fields: () => [
    { name: "marriage", type: "flag" },
    { name: "favours", type: "text", optional: true },
  ],
  problem: marriedAlready,
  objection: ({ actor: { name, stats }, params }) =>
    params.marriage && stats.prestige < MARRIAGE_PRESTIGE
      ? label("UMBRAL.Refusal.LowPrestige", { name, prestige: stats.prestige, needed: MARRIAGE_PRESTIGE })
      : undefined,
  resolve(situation, { outcome }) {
    const { actor, targets, params } = situation;
    const [courted] = targets;
    const reply = succeeded(outcome) ? (params.marriage ? "Betrothed" : "Welcomed") : "Rebuffed";
    const notes = [{ text: term("Tribal", reply) }, ...favourNotes(situation)];
    if (!courted || !succeeded(outcome)) return { notes };
    const weds = params.marriage && courted.uuid !== actor.uuid;
    return {
      notes,
      impacts: weds ? [wedding(actor, courted), wedding(courted, actor)] : [],
      offers: [{ deed: "askFavour", actor: courted.uuid, target: actor.uuid }],
    };
  },
};

export const askingFavour: Particulars = {
  fields: () => [{ name: "favours", type: "text" }],
  resolve: (situation) => ({ notes: favourNotes(situation) }),
};

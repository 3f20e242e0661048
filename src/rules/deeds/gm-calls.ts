/** What a GM calls for from several at once: a check, or damage. */
import { HIDDEN_UD } from "../checks/check.ts";
import { protectionOf } from "../checks/defence.ts";
import { numberParam, textParam } from "../fields.ts";
import { readFormula } from "../formula.ts";
import { label, term } from "../label.ts";
import { UD } from "../outcome.ts";
import { check, specOf, subjectFields, subjectOf } from "./check.ts";
import { type Deed, impact } from "./deed.ts";
import { UD_FIELD } from "./prepare.ts";

const request: Deed = {
  icon: "conversation",
  gmOnly: true,
  anonymous: true,
  windowTitle: term("Deed", "request"),
  title: ({ params }) => subjectOf(params),
  targets: { many: true, self: true, required: true, company: true, awake: true },
  fields: () => [...subjectFields(), { ...UD_FIELD, initial: UD.usual }, { name: "hidden", type: "flag" }],
  problem: ({ params }) => (params.skill || params.characteristic ? undefined : label("UMBRAL.Refusal.NoSubject")),
  asks: ({ params }) => ({
    ...specOf(params),
    ud: numberParam(params, "ud"),
    fixed: true,
    ...(params.hidden === true && { udOf: HIDDEN_UD }),
  }),
  resolve: ({ params }) => ({
    notes: [
      {
        text: label("UMBRAL.Check.Asked", { ud: numberParam(params, "ud") ?? UD.usual }),
        ...(params.hidden === true && { secretOf: HIDDEN_UD }),
      },
    ],
  }),
  visibility: "public",
  applies: check.applies,
};

const hurt: Deed = {
  icon: "bleeding-wound",
  anonymous: true,
  windowTitle: term("Deed", "damage"),
  title: () => term("Deed", "damage"),
  targets: { many: true, self: true, required: true },
  fields: () => [
    { name: "formula", type: "formula", initial: "1d6" },
    { name: "armoured", type: "flag" },
  ],
  hidesDamage: true,
  async resolve({ targets, params }, { roll }) {
    const { total } = await roll({
      kind: "damage",
      formula: readFormula(textParam(params, "formula")),
      purpose: term("Field", "damage"),
    });
    const taken = (protection: number): number => Math.max(0, total - (params.armoured ? protection : 0));
    return {
      impacts: targets.map((victim) => impact(victim, { kind: "damage", amount: taken(protectionOf(victim)) })),
    };
  },
  applies: "click",
};

export const GM_CALLS = { request, hurt };

/** Food that a tribe finds or loses in the story. It goes to the tribe of whoever the deed is performed on. */
import { choicesOf } from "../fields.ts";
import { readFormula } from "../formula.ts";
import { label, term } from "../label.ts";
import type { Deed } from "./deed.ts";

export const food: Deed = {
  icon: "meat",
  gmOnly: true,
  anonymous: true,
  posthumous: true,
  windowTitle: term("Deed", "food"),
  title: ({ params }) => term("Food", params.way === "lose" ? "lose" : "gain"),
  fields: () => [
    {
      name: "way",
      label: term("Deed", "food"),
      type: "choice",
      choices: choicesOf("Food", ["gain", "lose"]),
      initial: "gain",
    },
    { name: "formula", label: label("UMBRAL.Food.Amount"), type: "formula", initial: "10" },
  ],
  problem({ actor: { uuid, name }, provisions }) {
    if (!provisions?.[uuid]) return label("UMBRAL.Food.NoTribe", { name });
    return provisions[uuid].food === null ? label("UMBRAL.Food.Uncounted") : undefined;
  },
  async resolve({ actor, params, provisions }, { roll }) {
    const { total } = await roll({
      kind: "plain",
      formula: readFormula(params.formula),
      purpose: term("Deed", "food"),
    });
    const change = {
      kind: params.way === "lose" ? "draw" : "store",
      store: "food",
      amount: Math.max(0, total),
    } as const;
    return { impacts: [{ actor: provisions?.[actor.uuid]?.tribe ?? "", changes: [change] }] };
  },
  applies: "click",
};

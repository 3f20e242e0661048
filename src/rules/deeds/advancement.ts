/** Prestige and practice, as far as buttons and cards need them. Both are house rulings. */
import { term, label } from "../label.ts";
import type { Deed } from "./deed.ts";
import { deferred } from "./deferred.ts";

const AWARDING = {
  icon: "laurels-trophy",
  title: () => term("Deed", "award"),
  windowTitle: term("Deed", "award"),
  gmOnly: true,
  anonymous: true,
  posthumous: true,
  visibility: "public",
  applies: "now",
} satisfies Deed;

const award = deferred(
  { ...AWARDING, targets: { many: true, self: true, required: true } },
  async () => (await import("./prestige.ts")).awarding,
);

/** An award for a kill, which is its target. Butchering offers it, on a player's card too. */
const honourKill = deferred(
  { ...AWARDING, followsUp: true, targets: { required: true, only: ({ stats }) => stats.tallies.butchered > 0 } },
  async () => (await import("./prestige.ts")).honouring,
);

const practise = deferred(
  {
    icon: "archery-target",
    title: () => term("Deed", "practise"),
    objection: ({ actor: { name, stats } }) =>
      stats.tallies.practices < 1 ? label("UMBRAL.Practice.NoneOwed", { name }) : undefined,
    applies: "now",
  },
  async () => (await import("./practice.ts")).practising,
);

export const ADVANCEMENT_DEEDS = { award, honourKill, practise };

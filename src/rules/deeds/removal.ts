/** Taking conditions off by hand: one, or all of them. */
import { choicesOf } from "../fields.ts";
import { label, term } from "../label.ts";
import { causesOf } from "../statuses/active.ts";
import { isRemovable } from "../statuses/causes.ts";
import { isStatus, STATUS_IDS } from "../statuses/table.ts";
import { type Deed, impact } from "./deed.ts";
import { end, lacking } from "./ways.ts";

const remove: Deed = {
  icon: "healing",
  title: ({ actor, params: { status } }) =>
    isStatus(status) ? term("Status", status, actor.stats.sex) : term("Deed", "remove"),
  fields: ({ actor }) => [
    { name: "status", type: "choice", choices: choicesOf("Status", STATUS_IDS, actor.stats.sex) },
  ],
  objection: ({ actor, params: { status } }) =>
    isStatus(status) && !causesOf(actor, status).some((cause) => isRemovable(status, cause))
      ? (lacking(actor, [status]) ??
        label("UMBRAL.Refusal.Follows", { status: term("Status", status, actor.stats.sex) }))
      : undefined,
  resolve: ({ actor, params: { status } }) => (isStatus(status) ? { impacts: [impact(actor, end(status))] } : {}),
  posthumous: true,
  applies: "now",
};

const recover: Deed = {
  icon: "heart-plus",
  gmOnly: true,
  posthumous: true,
  title: () => term("Deed", "recover"),
  resolve: ({ actor }) => ({ impacts: [impact(actor, { kind: "recover" })] }),
  applies: "now",
};

export const REMOVAL_DEEDS = { remove, recover };

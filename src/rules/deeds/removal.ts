/** Taking conditions off by hand: one, or all of them. */
import { choicesOf } from "../fields.ts";
import { label, term } from "../label.ts";
import { causesOf } from "../statuses/active.ts";
import { isRemovable } from "../statuses/causes.ts";
import { isStatus, STATUS_IDS } from "../statuses/table.ts";
import { type Consequences, type Deed, impact, type Situation } from "./deed.ts";
import { lacking } from "./ways.ts";

function removal({ actor, params: { status } }: Situation): Consequences {
  if (!isStatus(status)) return {};
  const partners = causesOf(actor, status).flatMap(({ id, partner }) =>
    partner ? [{ actor: partner, changes: [{ kind: "end", status, causeId: id } as const] }] : [],
  );
  return { impacts: [impact(actor, { kind: "end", status }), ...partners] };
}

const remove: Deed = {
  icon: "healing",
  title: ({ params: { status } }) => (isStatus(status) ? term("Status", status) : term("Deed", "remove")),
  fields: () => [{ name: "status", type: "choice", choices: choicesOf("Status", STATUS_IDS) }],
  objection: ({ actor, params: { status } }) =>
    isStatus(status) && !causesOf(actor, status).some((cause) => isRemovable(status, cause))
      ? (lacking(actor, [status]) ?? label("UMBRAL.Refusal.Follows", { status: term("Status", status) }))
      : undefined,
  resolve: removal,
  applies: "now",
};

const recover: Deed = {
  icon: "heart-plus",
  gmOnly: true,
  title: () => term("Deed", "recover"),
  resolve: ({ actor }) => ({ impacts: [impact(actor, { kind: "recover" })] }),
  applies: "now",
};

export const REMOVAL_DEEDS = { remove, recover };

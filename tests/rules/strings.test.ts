import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DEEDS } from "../../src/rules/catalogue/deeds.ts";
import { defenceOf, movementOf } from "../../src/rules/checks/defence.ts";
import { labelOf } from "../../src/rules/fields.ts";
import { totalOf } from "../../src/rules/formula.ts";
import { STATUS_IDS, STATUSES } from "../../src/rules/statuses/table.ts";
import { actor, changed, having, occasion, power, prepareDeed, weapon } from "./support.ts";

const OUTCOMES = ["catastrophe", "failure", "success", "brilliant", "critical"];
const rows = Object.values(STATUSES);
const offered = rows.flatMap(({ exits = [], aids = [] }) => [...exits, ...aids]);

test("every deed and status that the table names exists", () => {
  expect(offered.filter((id) => !DEEDS[id])).toEqual([]);
  const named = rows.flatMap(({ includes = [], brings, suspendedBy, leaves }) => [
    ...includes,
    brings,
    suspendedBy,
    leaves?.({ outOfBed: true }, true),
  ]);
  expect(named.filter((id) => id && !STATUSES[id])).toEqual([]);
});

/** Gathers the key of each label and cause source anywhere inside a value. */
function gather(keys, value) {
  if (!value || typeof value !== "object") return;
  if (typeof value.key === "string") keys.add(value.key);
  if (typeof value.source === "string")
    keys.add(`UMBRAL.${STATUSES[value.source] ? "Status" : "Cause"}.${value.source}`);
  if (typeof value.deed === "string" && !value.label) keys.add(`UMBRAL.Deed.${value.deed}`);
  for (const inner of Object.values(value)) gather(keys, inner);
}

/** Does every deed with every outcome and die face, healthy and under each status. */
async function producedKeys() {
  const keys = new Set([
    ...STATUS_IDS.flatMap((id) => [`UMBRAL.Status.${id}`, `UMBRAL.StatusHelp.${id}`]),
    ...offered.map((id) => `UMBRAL.Deed.${id}`),
    ...rows.flatMap(({ forbids = [] }) => forbids.map((act) => `UMBRAL.Act.${act}`)),
    ...rows.flatMap(({ follows = {} }) => Object.keys(follows).map((source) => `UMBRAL.Cause.${source}`)),
  ]);
  const states = [
    actor(),
    changed(
      actor(),
      [{ kind: "lose", pool: "stun", amount: 40 }],
      occasion("blow", () => 1),
    ),
    ...STATUS_IDS.map((id) => having(id)),
  ];
  for (const state of states) {
    gather(keys, [state.causes, defenceOf(state), movementOf(state)]);
    for (const [id, causes] of Object.entries(state.causes))
      gather(
        keys,
        causes.map((cause) => STATUSES[id].detail?.(cause)),
      );
    for (const [id, deed] of Object.entries(DEEDS)) {
      const item = {
        power: power({ mindControl: true }),
        powerOnMany: power({ manyTargets: true }),
        attack: weapon({ entangles: true, ordinaryAmmoPenalty: 1, taboo: "x" }),
      }[id];
      const { situation, ...prepared } = prepareDeed(id, {
        actor: state,
        targets: [{ ...state, uuid: "Actor.Other" }],
        item,
      });
      const shown = (deed.fields?.(situation) ?? []).filter(({ hidden }) => !hidden);
      gather(keys, [prepared, shown, shown.map(labelOf), deed.title(situation), deed.preview?.(situation)]);
      for (let face = 1; face <= 8; face++) {
        const roll = async ({ formula, purpose }) => {
          gather(keys, purpose);
          const faces = formula.flatMap((term) =>
            term.faces ? Array(term.count).fill(Math.min(face, term.faces)) : [],
          );
          return { faces, total: totalOf(formula, faces) };
        };
        gather(keys, await deed.resolve?.(situation, { outcome: OUTCOMES[face % 5], tie: face === 8, roll }));
      }
    }
  }
  return [...keys];
}

test.each(["en", "es"])("everything that the rules can say has a string in %s", async (language) => {
  const strings = JSON.parse(readFileSync(new URL(`../../lang/${language}.json`, import.meta.url), "utf8"));
  const keys = await producedKeys();
  expect(keys).toEqual(expect.arrayContaining(["UMBRAL.Cause.overdose", "UMBRAL.Compass.nw", "UMBRAL.Hold.prone"]));
  expect(
    keys.filter((key) => typeof key.split(".").reduce((node, part) => node?.[part], strings) !== "string"),
  ).toEqual([]);
});

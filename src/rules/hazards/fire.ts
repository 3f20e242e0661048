/** Fire, and whatever else scalds. */
import type { Change } from "../changes/changes.ts";
import { FLAMES_FIELD } from "../deeds/ways-in.ts";
import { gain } from "../deeds/ways.ts";
import { choicesOf, type Params, textParam } from "../fields.ts";
import { LEVEL, readFormula } from "../formula.ts";
import { worn } from "../items.ts";
import { label, term } from "../label.ts";
import { needNames, takeName, takeWord } from "../link-words.ts";
import type { ActorState } from "../state.ts";
import { causesOf, hasStatus } from "../statuses/active.ts";
import type { CauseDetails } from "../statuses/row.ts";
import { STATUSES } from "../statuses/table.ts";
import { isOneOf, keysOf, LOCATIONS } from "../vocabulary.ts";
import { continuing, type Hazard, type Ongoing, originIn, playRound, roundOf } from "./hazard.ts";
import { takeNamedDice } from "./named-dice.ts";

export const FIRE_SIZES = { torch: "1d6/2", bonfire: "2d6", pyre: "3d6" } as const;
const SIZES = keysOf(FIRE_SIZES);

function exposureIn(params: Params): CauseDetails {
  const { size } = params;
  return {
    formula: isOneOf(SIZES, size) ? FIRE_SIZES[size] : textParam(params, "formula"),
    locations: LOCATIONS.filter((location) => [params.locations].flat().includes(location)),
    ignites: size !== "scald",
    flames: textParam(params, "flames") || LEVEL,
    ...originIn(params),
  };
}

function isShielded(victim: ActorState, cause: CauseDetails): boolean {
  const covered = worn(victim).flatMap(({ locations }) => locations);
  return roundOf(cause) === 1 && !!cause.locations?.every((location) => covered.includes(location));
}

function catchesFire(victim: ActorState, cause: CauseDetails): boolean {
  const kindling = worn(victim).some(
    ({ flammable, locations }) => flammable && locations.some((one) => cause.locations?.includes(one)),
  );
  return !!cause.ignites && roundOf(cause) > 1 && kindling && !hasStatus(victim, "burning");
}

const ongoing: Ongoing = {
  status: "exposed",
  describe: (victim, cause) =>
    label(isShielded(victim, cause) ? "UMBRAL.Hazard.Shielded" : "UMBRAL.Hazard.FireRound", {
      round: roundOf(cause),
      formula: cause.formula ?? "",
    }),
  async round(victim, cause, roll) {
    const { formula = FIRE_SIZES.torch, locations = [], flames = LEVEL } = cause;
    const { total } = await roll({
      kind: "hazard",
      formula: readFormula(formula),
      purpose: label("UMBRAL.Hazard.Round", { round: roundOf(cause) }),
    });
    const shielded = isShielded(victim, cause);
    const changes: Change[] = [{ kind: "damage", amount: shielded ? 0 : total, locations }];
    if (catchesFire(victim, cause)) {
      const burnt = await roll({ kind: "hazard", formula: readFormula(flames), purpose: term("Cause", "clothes") });
      changes.push(gain("burning", "clothes", { formula: flames }), { kind: "damage", amount: burnt.total });
    }
    return { changes, notes: shielded ? [label("UMBRAL.Hazard.Clothed", { name: victim.name })] : [] };
  },
};

export const fire: Hazard = {
  icon: "burning-forest",
  ongoing,
  fields: () => [
    { name: "size", type: "choice", choices: choicesOf("Fire", [...SIZES, "other", "scald"]), initial: "bonfire" },
    { name: "formula", type: "formula", initial: "1d6", when: ({ size }) => !isOneOf(SIZES, size) },
    { ...FLAMES_FIELD, label: label("UMBRAL.Field.clothesBurn"), when: ({ size }) => size !== "scald" },
    {
      name: "locations",
      type: "several",
      choices: choicesOf("Location", LOCATIONS),
      initial: ["chest"],
      diagram: true,
    },
  ],
  link(words, find) {
    const sizes = { field: "size", group: "Fire", table: FIRE_SIZES, usual: "bonfire", bare: "d6" };
    const rest = [...words];
    while (takeWord(rest, find, "filler"));
    const unsized = takeName(rest, find, "Location", LOCATIONS);
    const { input, details } = takeNamedDice(sizes, unsized ? [] : words, find);
    const locations = needNames(words, find, "Location", LOCATIONS);
    return { input: locations.length ? { locations, ...input } : input, details };
  },
  preview: (victim, params) => ongoing.describe(victim, continuing(victim, "exposed", exposureIn(params))),
  async strike(victim, params, roll) {
    const harm = await playRound(ongoing, victim, continuing(victim, "exposed", exposureIn(params)), roll);
    // Outside combat a repeat stands for a whole turn, so clothes that were alight burn on.
    if (victim.fighting || !hasStatus(victim, "exposed") || !hasStatus(victim, "burning")) return harm;
    const formula = readFormula(STATUSES.burning.tick?.(causesOf(victim, "burning")));
    const { total } = await roll({ kind: "hazard", formula, purpose: term("Status", "burning", victim.stats.sex) });
    return { ...harm, changes: [...harm.changes, { kind: "damage", amount: total }] };
  },
};

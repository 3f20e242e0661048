/** What a die decides for someone who is lost or dreaming. */
import { type Field, textParam } from "../fields.ts";
import { readFormula } from "../formula.ts";
import { label, term } from "../label.ts";
import { causesOf } from "../statuses/active.ts";
import type { Cause } from "../statuses/row.ts";
import { STATUSES } from "../statuses/table.ts";
import { type Deed, impact, type Situation } from "./deed.ts";
import { lacking } from "./ways.ts";

export const COMPASS = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];
export const DREAM_DEEDS = ["murmur", "gesture", "pace", "work", "seek", "roam"];
/** From this face of the d6 up, the sleepwalker leaves their bed. */
export const LEAVES_BED_FROM = 3;

const WORD_FIELDS: Field[] = [1, 2, 3].map((number) => ({
  name: `word${number}`,
  label: label("UMBRAL.Field.word", { number }),
  type: "text",
}));

const wander: Deed = {
  icon: STATUSES.disoriented.icon,
  title: () => term("Deed", "wander"),
  needs: () => ["move"],
  async resolve(_situation, { roll }) {
    const { total } = await roll({
      kind: "plain",
      formula: readFormula("1d8"),
      purpose: label("UMBRAL.Way.Direction"),
    });
    return { notes: [{ text: label("UMBRAL.Way.Heads", { direction: term("Compass", COMPASS[total - 1] ?? "") }) }] };
  },
  applies: "auto",
};

function dreamOf({ actor }: Situation): Cause | undefined {
  return causesOf(actor, "sleepwalking")[0];
}

const DREAMING = {
  icon: STATUSES.sleepwalking.icon,
  objection: ({ actor }) => lacking(actor, ["sleepwalking"]),
  applies: "now",
} satisfies Partial<Deed>;

const dreamWords: Deed = {
  ...DREAMING,
  title: () => term("Deed", "dreamWords"),
  fields: () => WORD_FIELDS,
  resolve(situation) {
    const { actor, params } = situation;
    const words = WORD_FIELDS.map(({ name }) => textParam(params, name));
    return {
      impacts: [
        impact(actor, {
          kind: "amend",
          status: "sleepwalking",
          causeId: dreamOf(situation)?.id ?? "",
          cause: { words },
        }),
      ],
      notes: [{ text: label("UMBRAL.Way.Words", { words: words.join(", ") }) }],
      offers: [{ deed: "dream", actor: actor.uuid }],
    };
  },
};

const dream: Deed = {
  ...DREAMING,
  gmOnly: true,
  followsUp: true,
  title: () => term("Deed", "dream"),
  fields(situation) {
    const words = dreamOf(situation)?.words;
    if (!words) return [{ name: "theme", type: "text" }];
    return [
      {
        name: "theme",
        type: "several",
        choices: words.map((value) => ({ value, label: value })),
        initial: words.slice(0, 1),
      },
    ];
  },
  async resolve(situation, { roll }) {
    const { total } = await roll({ kind: "plain", formula: readFormula("1d6"), purpose: term("Deed", "dream") });
    const away = {
      kind: "amend",
      status: "sleepwalking",
      causeId: dreamOf(situation)?.id ?? "",
      cause: { outOfBed: true },
    } as const;
    return {
      impacts: total >= LEAVES_BED_FROM ? [impact(situation.actor, away)] : [],
      notes: [
        { text: label("UMBRAL.Way.DreamsOf", { words: [situation.params.theme].flat().join(", ") }) },
        { text: term("Dream", DREAM_DEEDS[total - 1] ?? "") },
      ],
    };
  },
};

export const CHANCE_DEEDS = { wander, dreamWords, dream };

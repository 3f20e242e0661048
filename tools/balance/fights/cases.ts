/** The four ready hunters against the great beasts. */
import { characters } from "../../../packs/characters.ts";
import { HUNTERS } from "../../../packs/characters/hunters.ts";
import { creatures } from "../../../packs/creatures.ts";
import { castOf } from "../cast.ts";
import { Stage } from "../stage.ts";
import type { Case } from "../table.ts";
import { type Ending, fight } from "./fight.ts";

const FIGHTS = 300;

/** The percentage of fights that ended each way. */
async function odds(slug: string, usesBolas: boolean): Promise<Record<keyof Ending, number>> {
  const beast = castOf(creatures).find(({ uuid }) => uuid === slug);
  if (!beast) throw new Error(`No creature has the slug "${slug}".`);
  const matchup = { hunters: castOf(characters).slice(0, HUNTERS.length), beast, usesBolas };
  const stage = new Stage(slug);
  const endings: Ending[] = [];
  while (endings.length < FIGHTS) endings.push(await fight(stage, matchup));
  const share = (key: keyof Ending): number => (100 * endings.filter((ending) => ending[key]).length) / FIGHTS;
  return { won: share("won"), somebodyFell: share("somebodyFell") };
}

function percent(share: number): string {
  return `${Math.round(share)}%`;
}

function hardFight(name: string, slug: string): Case {
  return {
    name: `The four ready hunters against ${name}`,
    target: "They win at least 90%, and somebody falls in 20–50%",
    async play() {
      const { won, somebodyFell } = await odds(slug, true);
      return {
        result: `They win ${percent(won)}, and somebody falls in ${percent(somebodyFell)}`,
        holds: won >= 90 && somebodyFell >= 20 && somebodyFell <= 50,
      };
    },
  };
}

const mammoth: Case = {
  name: "Against the mammoth, with no plan",
  target: "They win 40–75%, and bolas move that by under 10 points",
  async play() {
    const [without, using] = [(await odds("woolly-mammoth", false)).won, (await odds("woolly-mammoth", true)).won];
    return {
      result: `They win ${percent(without)} without bolas, and ${percent(using)} with them`,
      holds: [without, using].every((won) => won >= 40 && won <= 75) && Math.abs(using - without) < 10,
    };
  },
};

export const FIGHT_CASES = [hardFight("the lion", "cave-lion"), hardFight("the bear", "cave-bear"), mammoth];

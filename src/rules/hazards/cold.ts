/** One check against the cold, for a GM's own storm or a plunge into a river. */
import { describeCheck, type SideCheck, sideCheck } from "../checks/side-check.ts";
import { UD_FIELD } from "../deeds/prepare.ts";
import { numberParam, type Params, readField } from "../fields.ts";
import { label } from "../label.ts";
import { refuseWord, takeWord } from "../link-words.ts";
import { UD } from "../outcome.ts";
import type { ActorState } from "../state.ts";
import type { Hazard } from "./hazard.ts";

const FIELD = { ...UD_FIELD, initial: UD.usual };
/** For more sufferers than this, the dialog gives only the totals. */
const MOST_IN_DETAIL = 4;

function checkFor(victim: ActorState, params: Params): SideCheck {
  return sideCheck(victim, { skill: "cold", ud: numberParam(params, "ud") });
}

export const cold: Hazard = {
  icon: "thermometer-cold",
  fields: () => [FIELD],
  link(given, find) {
    const words = given.flatMap((word) => word.split(/[()=:]|(?<=\p{L})(?=\d)/u)).filter(Boolean);
    while (takeWord(words, find, "ud", "filler"));
    const ud = Number(readField(FIELD, words.shift()));
    return words.length ? refuseWord(words[0]) : { input: { ud }, details: label("UMBRAL.Check.Ud", { ud }) };
  },
  preview: (victim, params, victims) =>
    describeCheck({ ...checkFor(victim, params), ...(victims > MOST_IN_DETAIL && { modifiers: [] }) }),
  async strike(victim, params, roll, situation) {
    const { sufferCold } = await import("./chill.ts");
    return sufferCold(victim, checkFor(victim, params), roll, situation);
  },
};

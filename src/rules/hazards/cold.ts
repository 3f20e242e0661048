/** One check against the cold, for a GM's own storm or a plunge into a river. */
import { UD_FIELD } from "../deeds/prepare.ts";
import { readField } from "../fields.ts";
import { label } from "../label.ts";
import { refuseWord, takeWord } from "../link-words.ts";
import { UD } from "../outcome.ts";
import type * as Chill from "./chill.ts";
import type { Hazard } from "./hazard.ts";

const FIELD = { ...UD_FIELD, initial: UD.usual };
let chill: typeof Chill | undefined;

/** Its check is fetched when a hazard is first begun. */
export async function readyCold(): Promise<typeof Chill> {
  return (chill ??= await import("./chill.ts"));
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
  preview: (...given) => chill?.previewCold(...given) ?? "",
  strike: async (...given) => (await readyCold()).sufferCold(...given),
};

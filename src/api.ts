/** `game.system.api`. */
import { catastropheRule } from "./platform/settings.ts";
import { term } from "./rules/label.ts";
import { odds, type Odds } from "./rules/odds.ts";
import { BASE_DICE, MAX_CHECK_DICE, UD } from "./rules/outcome.ts";
import { readNumber } from "./rules/typed-input.ts";
import { passTime, type TimeOptions } from "./time/pass-time.ts";

export const api = {
  odds({ dice = BASE_DICE, bonus = 0, ud = UD.usual }: { dice?: number; bonus?: number; ud?: number } = {}): Odds {
    const check = {
      dice: readNumber(dice, term("Field", "dice"), { min: 1, max: MAX_CHECK_DICE }),
      bonus: readNumber(bonus, term("Field", "bonus")),
      ud: readNumber(ud, term("Field", "ud")),
    };
    return odds(check, catastropheRule());
  },

  passTime,

  sleep: (options: TimeOptions = {}): ReturnType<typeof passTime> => passTime({ ...options, doing: "sleep" }),

  /** Loaded on demand, since few tables will ever run it. */
  async selfCheck(): Promise<unknown> {
    return (await import("./self-check/index.ts")).selfCheck();
  },
};

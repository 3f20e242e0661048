/** `game.system.api`. */
import { postWelcome } from "./chat/welcome.ts";
import { BeingModel } from "./data/being.ts";
import { CardModel } from "./data/card.ts";
import { ITEM_MODELS } from "./data/items.ts";
import { TribeModel } from "./data/tribe.ts";
import { passTime } from "./deeds/doors.ts";
import type { DeedOptions } from "./deeds/intent.ts";
import type { TimeOptions } from "./deeds/pass-time.ts";
import {
  addToChronicle,
  giveHeir,
  award,
  callAmbush,
  callFor,
  chooseActor,
  editMeetings,
  formParty,
  journey,
  makeCharacter,
  rejoin,
} from "./dialogs/doors.ts";
import { CheckRoll, DamageRoll, HazardRoll } from "./dice/rolls.ts";
import { UmbralActiveEffect } from "./documents/active-effect.ts";
import { UmbralActor } from "./documents/actor.ts";
import { type CardMessage, UmbralChatMessage } from "./documents/chat-message.ts";
import { UmbralCombat } from "./documents/combat.ts";
import { UmbralItem } from "./documents/item.ts";
import { beingAt, beingsAmong } from "./platform/actors.ts";
import { explaining } from "./platform/i18n.ts";
import { onDemand } from "./platform/on-demand.ts";
import { catastropheRule } from "./platform/settings.ts";
import { withTribesOpened } from "./platform/tribes.ts";
import { weatherOf } from "./platform/weather.ts";
import { impact } from "./rules/deeds/deed.ts";
import { end, gain } from "./rules/deeds/ways.ts";
import { readFormula } from "./rules/formula.ts";
import { label, refuse, term } from "./rules/label.ts";
import { odds, type Odds } from "./rules/odds.ts";
import { BASE_DICE, MAX_CHECK_DICE, succeeded, UD } from "./rules/outcome.ts";
import { hasStatus } from "./rules/statuses/active.ts";
import { readNumber } from "./rules/typed-input.ts";

export const api = {
  documents: { UmbralActor, UmbralItem, UmbralActiveEffect, UmbralChatMessage, UmbralCombat },
  models: { BeingModel, TribeModel, CardModel, items: ITEM_MODELS },
  rolls: { CheckRoll, DamageRoll, HazardRoll },

  /** What the functions in a module's rows build their results with. */
  rules: { impact, gain, end, succeeded, hasStatus, label, term, readFormula },

  odds({ dice = BASE_DICE, bonus = 0, ud = UD.usual }: { dice?: number; bonus?: number; ud?: number } = {}): Odds {
    const check = {
      dice: readNumber(dice, term("Field", "dice"), { min: 1, max: MAX_CHECK_DICE }),
      bonus: readNumber(bonus, term("Field", "bonus")),
      ud: readNumber(ud, term("Field", "ud")),
    };
    return odds(check, catastropheRule());
  },

  passTime,

  /** Today's, for a tribe: `{ id, ud }`. `ud` is null when the night brings no cold check. */
  weather: weatherOf,

  /** Without `actors`, it asks whoever is selected or targeted, or else the whole party. */
  requestCheck({ actors, ...options }: DeedOptions & { actors?: Actor.Implementation[] } = {}): Promise<unknown> {
    const named: unknown = actors ?? options.targets ?? options.target;
    return callFor("request", options, named ? beingsAmong(withTribesOpened(named)) : undefined, [named].flat());
  },

  /** Without `ambushers` and `prey`, the selected lie in wait for the targeted, or the party for its foes. */
  ambush: callAmbush,

  award,
  giveHeir,
  addToChronicle,
  makeCharacter,
  formParty,
  rejoin,
  journey,
  editMeetings,

  welcome: postWelcome,
  bringInHunt: onDemand(() => import("./chat/starter-hunt.ts"), "bringInHunt"),

  /** For hotbar macros. With no UUID, the user chooses one of their own. */
  perform(uuid: string | null, deed: string, options: DeedOptions = {}): Promise<unknown> {
    return explaining(async () => {
      const actor = uuid ? (beingAt(uuid) ?? refuse("UMBRAL.Refusal.MacroLost")) : await chooseActor();
      return actor?.perform(deed, options) ?? null;
    });
  },

  useItem(uuid: string, options: DeedOptions = {}): Promise<CardMessage | null> {
    return explaining(async () => {
      const item: unknown = await fromUuid(uuid).catch(() => null);
      return item instanceof UmbralItem ? item.use(options) : refuse("UMBRAL.Refusal.MacroLost");
    });
  },

  sleep: (options: TimeOptions = {}): ReturnType<typeof passTime> => passTime({ ...options, doing: "sleep" }),

  selfCheck: onDemand(() => import("./self-check/index.ts"), "selfCheck"),
};

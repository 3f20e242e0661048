/** What a fight leaves behind when the GM ends it. */
import { beingsAmong, isBeing } from "../platform/actors.ts";
import { isHidden } from "../platform/fights.ts";
import { stateOf } from "../platform/gather.ts";
import { isCarcass } from "../rules/deeds/carcass.ts";
import { hasThrown } from "../rules/deeds/thrown.ts";
import { clearFoeTurns } from "./foe-turn.ts";
import { postDeed } from "./perform.ts";

function leavesSomething({ actor, isDefeated }: Combatant.Implementation): boolean {
  const state = isBeing(actor) && stateOf(actor);
  return state && (isCarcass(state) || (!isDefeated && hasThrown(state)));
}

export async function closeFight(combat: Combat.Implementation): Promise<void> {
  await clearFoeTurns(combat);
  const targets = beingsAmong(
    combat.combatants.filter((one) => !isHidden(one) && leavesSomething(one)).map(({ actor }) => actor),
  );
  if (targets[0]) await postDeed("endFight", targets[0], { targets, visibility: "public" }, { anonymous: true });
}

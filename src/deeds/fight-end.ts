/** What a fight leaves behind when the GM ends it. */
import { beingsAmong } from "../platform/actors.ts";
import { isHidden } from "../platform/fights.ts";
import { stateOf } from "../platform/gather.ts";
import { hasThrown } from "../rules/deeds/thrown.ts";
import { clearFoeTurns } from "./foe-turn.ts";
import { postDeed } from "./perform.ts";

export async function closeFight(combat: Combat.Implementation): Promise<void> {
  await clearFoeTurns(combat);
  const inSight = beingsAmong(
    combat.combatants.filter((one) => !isHidden(one) && !one.isDefeated).map(({ actor }) => actor),
  );
  const targets = inSight.filter((fighter) => hasThrown(stateOf(fighter)));
  if (targets[0]) await postDeed("endFight", targets[0], { targets, visibility: "public" }, { anonymous: true });
}

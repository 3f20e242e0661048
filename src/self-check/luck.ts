/** The world's dice are left as they are, so a check that needs a success throws until it has one. */
import { CheckRoll } from "../dice/rolls.ts";
import type { CardMessage } from "../documents/chat-message.ts";
import { succeeded } from "../rules/outcome.ts";
import { posted, QUIETLY } from "./scratch.ts";

/** With this bonus only two 1s fail. */
const FAVOURED = { ...QUIETLY, bonus: 10 } as const;
const MOST_THROWS = 10;

export async function succeeding(
  deed: (options: typeof FAVOURED) => Promise<CardMessage | null>,
): Promise<CardMessage> {
  for (let throws = 0; throws < MOST_THROWS; throws++) {
    const card = await posted(deed(FAVOURED));
    const [check] = card.rolls;
    if (check instanceof CheckRoll && succeeded(check.outcome)) return card;
  }
  throw new Error(`${MOST_THROWS} throws at +${FAVOURED.bonus} all failed`);
}

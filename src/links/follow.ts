/** What a click on an inline link does. */
import { callFor } from "../dialogs/call-for.ts";
import { chooseActor, chooseSufferer } from "../dialogs/choose-actor.ts";
import type { Link } from "../rules/catalogue/links.ts";
import { POOL_CALLS } from "../rules/deeds/harm.ts";
import { keysOf } from "../rules/vocabulary.ts";
import { award } from "../dialogs/award.ts";
import { callForFood } from "./food.ts";

export async function follow({ deed, input }: Omit<Link, "text">, dialog: boolean): Promise<unknown> {
  if (deed === "check" && game.user.isGM) return callFor("request", { ...input, dialog });
  if (["hurt", "hazard", ...keysOf(POOL_CALLS)].includes(deed)) return callFor(deed, { ...input, dialog });
  if (deed === "award") return award({ ...input, dialog });
  if (deed === "food") return callForFood(input, dialog);
  if (deed === "afflict")
    return (await chooseSufferer())?.addCondition(String(input.status), { ...input, strict: true });
  const actor = await chooseActor();
  const { ud, hidden, ...rest } = input;
  return actor?.perform(deed, { ...rest, [hidden ? "hiddenUd" : "ud"]: ud, dialog });
}

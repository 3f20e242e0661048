/** What a click on an inline link does. */
import { callFor } from "../dialogs/call-for.ts";
import { chooseActor, chooseSufferer } from "../dialogs/choose-actor.ts";
import type { Link } from "../rules/catalogue/links.ts";

export async function follow({ deed, input }: Omit<Link, "text">, dialog: boolean): Promise<unknown> {
  if (deed === "check" && game.user.isGM) return callFor("request", { ...input, dialog });
  if (deed === "hurt" || deed === "hazard") return callFor(deed, { ...input, dialog });
  if (deed === "afflict")
    return (await chooseSufferer())?.addCondition(String(input.status), { ...input, strict: true });
  const actor = await chooseActor();
  const { ud, hidden, ...rest } = input;
  return actor?.perform(deed, { ...rest, [hidden ? "hiddenUd" : "ud"]: ud, dialog });
}

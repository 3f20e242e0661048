/** Which tribe a link for food means. */
import { ask } from "../dialogs/fields-dialog.ts";
import type { Being } from "../documents/actor.ts";
import { selectedBeings } from "../platform/actors.ts";
import { explaining, t } from "../platform/i18n.ts";
import { allTribes, membersOf, tribeOf } from "../platform/tribes.ts";
import type { Params } from "../rules/fields.ts";
import { refuse } from "../rules/label.ts";

/** A deed needs somebody to be done by, so one member stands for each tribe. */
function oneFromEachTribe(people: readonly Being[]): Being[] {
  return allTribes().flatMap((tribe) => people.find((one) => tribeOf(one) === tribe) ?? []);
}

/** The selected tokens' tribe, or the only one, or the one that the GM picks. */
export function callForFood(input: Params, dialog: boolean): Promise<unknown> {
  return explaining(async () => {
    if (!game.user.isGM) refuse("UMBRAL.Refusal.GmOnly");
    const selected = oneFromEachTribe(selectedBeings());
    const members = selected.length ? selected : oneFromEachTribe(allTribes().flatMap(membersOf));
    const first = members[0] ?? refuse("UMBRAL.Food.NoTribes");
    const choices = members.map((one) => ({ value: one.uuid, label: tribeOf(one)?.name ?? "" }));
    const fields = [
      { name: "tribe", label: t("TYPES.Actor.tribe"), type: "choice" as const, choices, initial: first.uuid },
    ];
    const chosen = members.length > 1 ? (await ask({ title: t("UMBRAL.Deed.food"), fields }))?.tribe : first.uuid;
    return members.find(({ uuid }) => uuid === chosen)?.perform("food", { ...input, dialog });
  });
}

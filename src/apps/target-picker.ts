import type { Being } from "../documents/actor.ts";
import { beingsAmong, nameOf, nearbyBeings } from "../platform/actors.ts";
import type { Choice } from "../rules/deeds/fields.ts";

/** The actors to choose from, with `chosen` among them. Namesakes, such as three wolves, are numbered. */
export function targetChoices(chosen: readonly Being[], except?: string): Choice[] {
  const actors = beingsAmong([...nearbyBeings().filter(({ uuid }) => uuid !== except), ...chosen]);
  return actors
    .sort((a, b) => nameOf(a).localeCompare(nameOf(b), game.i18n.lang) || a.uuid.localeCompare(b.uuid))
    .map((actor) => {
      const namesakes = actors.filter((other) => nameOf(other) === nameOf(actor));
      return {
        value: actor.uuid,
        label: namesakes.length > 1 ? `${nameOf(actor)} (${namesakes.indexOf(actor) + 1})` : nameOf(actor),
      };
    });
}

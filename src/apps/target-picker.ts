import type { Being } from "../documents/actor.ts";
import { beingsAmong, nameOf, nearbyBeings } from "../platform/actors.ts";
import type { Choice } from "../rules/deeds/fields.ts";

/** Namesakes, such as three wolves, are numbered. */
export function namedChoices(actors: readonly Being[]): Choice[] {
  const sorted = actors.toSorted(
    (a, b) => nameOf(a).localeCompare(nameOf(b), game.i18n.lang) || a.uuid.localeCompare(b.uuid),
  );
  return sorted.map((actor) => {
    const namesakes = sorted.filter((other) => nameOf(other) === nameOf(actor));
    return {
      value: actor.uuid,
      label: namesakes.length > 1 ? `${nameOf(actor)} (${namesakes.indexOf(actor) + 1})` : nameOf(actor),
    };
  });
}

/** The actors to choose from, with `chosen` among them. */
export function targetChoices(chosen: readonly Being[], except?: string): Choice[] {
  return namedChoices(beingsAmong([...nearbyBeings().filter(({ uuid }) => uuid !== except), ...chosen]));
}

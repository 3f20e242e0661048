import type { Choice } from "./fields.ts";
import { term } from "./label.ts";
import { ROLL_TAGS } from "./modifiers.ts";

/** Every kind of roll that a Strength or a Weakness can fit, under its heading. */
export function tagChoices(): Choice[] {
  return Object.entries(ROLL_TAGS).flatMap(([group, tags]) =>
    tags.map((value) => ({ value, label: term(group, value.split(".").at(-1) ?? ""), group: term("TagGroup", group) })),
  );
}

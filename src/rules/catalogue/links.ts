/** Inline links in journals and descriptions, such as `[[/check courage 9]]` and `[[/fall 12]]`. */
import { subjectOf } from "../deeds/check.ts";
import { UD_FIELD } from "../deeds/prepare.ts";
import { afflictionFields } from "../deeds/ways-in.ts";
import { type Params, readField } from "../fields.ts";
import { formulaText, readFormula } from "../formula.ts";
import type { Hazard } from "../hazards/hazard.ts";
import { HAZARDS } from "../hazards/index.ts";
import { readInOrder } from "../hazards/link.ts";
import { label, type Label, refuse, term } from "../label.ts";
import { byId, type Lookup, refuseWord } from "../link-words.ts";
import { HUD_STATUSES } from "../statuses/table.ts";
import { tidy } from "../typed-input.ts";
import { ACTIVITIES, CHARACTERISTICS, SKILLS } from "../vocabulary.ts";
import { offeredDeeds } from "./deeds.ts";

export interface Link {
  deed: string;
  input: Params;
  text: Label;
}

function detailed(name: Label, details: Label): Label {
  return label("UMBRAL.Format.Aside", { name, details });
}

function check(words: string[], find: Lookup): Link {
  const input: Params = {};
  for (const word of words) {
    const [skill, characteristic] = [find("Skill", SKILLS, word), find("Characteristic", CHARACTERISTICS, word)];
    if (skill && !input.skill) input.skill = skill;
    else if (characteristic && !input.characteristic) input.characteristic = characteristic;
    else if (/^(hidden|oculta)$/.test(word)) input.hidden = true;
    else if (/\d/.test(word) && input.ud === undefined) input.ud = readField(UD_FIELD, word.replace(/^ud=?/, ""));
    else if (word !== "ud") refuseWord(word);
  }
  if (!input.skill && !input.characteristic) refuse("UMBRAL.Refusal.NoSubject");
  const shown = typeof input.ud === "number" && !input.hidden;
  return {
    deed: "check",
    input,
    text: shown ? detailed(subjectOf(input), label("UMBRAL.Check.Ud", { ud: Number(input.ud) })) : subjectOf(input),
  };
}

function condition([word = "", detail, extra]: string[], find: Lookup): Link {
  const status = find("Status", HUD_STATUSES, word) ?? refuseWord(word);
  const name = term("Status", status);
  if (detail === undefined) return { deed: "afflict", input: { status }, text: name };
  const field = afflictionFields().find(({ when }) => when?.({ status }));
  if (!field || extra) refuseWord(extra ?? detail);
  const value = readField(field, detail === "fuerte" ? "strong" : detail);
  const details = field.name === "poison" ? term("Poison", String(value)) : String(value);
  return { deed: "afflict", input: { status, [field.name]: value }, text: detailed(name, details) };
}

function hazard(id: string, { link, fields }: Hazard, words: string[], find: Lookup): Link {
  const { input, details } = link?.(words, find) ?? readInOrder(fields([]), words, find);
  const name = term("HazardName", id);
  return { deed: "hazard", input: { hazard: id, ...input }, text: details ? detailed(name, details) : name };
}

/** A link whose one word names a deed. */
function named(group: string, ids: readonly string[], [word = "", extra]: string[], find: Lookup): Link {
  const id = extra ? refuseWord(extra) : (find(group, ids, word) ?? refuseWord(word));
  return { deed: id, input: {}, text: term(group, id) };
}

const COMMANDS: Record<string, (words: string[], find: Lookup) => Link> = {
  check,
  condition,
  damage(words) {
    const formula = formulaText(readFormula(words.join(" ")));
    return { deed: "hurt", input: { formula }, text: detailed(term("Deed", "damage"), formula) };
  },
  activity: (words, find) => named("Activity", ACTIVITIES, words, find),
  deed: (words, find) => named("Deed", offeredDeeds(), words, find),
};

export function linkCommands(): string[] {
  return [...Object.keys(COMMANDS), ...Object.keys(HAZARDS)];
}

/** Throws a Refusal that says what is wrong with the link. */
export function readLink(command: string, rest: string, find: Lookup = byId): Link {
  const name = byId("", linkCommands(), tidy(command)) ?? refuseWord(command);
  const words = tidy(rest).split(/\s+/).filter(Boolean);
  const row = HAZARDS[name];
  return row ? hazard(name, row, words, find) : (COMMANDS[name]?.(words, find) ?? refuseWord(command));
}

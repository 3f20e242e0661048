/** Inline links in journals and descriptions, such as `[[/check courage 9]]` and `[[/fall 12]]`. */
import { subjectOf } from "../deeds/check.ts";
import { UD_FIELD } from "../deeds/prepare.ts";
import { AFFLICTION_FIELDS } from "../deeds/ways-in.ts";
import { type Field, type Params, readField } from "../fields.ts";
import { formulaText, readFormula } from "../formula.ts";
import { SUBSTANCES } from "../hazards/asphyxia.ts";
import { fall } from "../hazards/fall.ts";
import { FIRE_SIZES } from "../hazards/fire.ts";
import { label, type Label, refuse, term } from "../label.ts";
import { HUD_STATUSES } from "../statuses/table.ts";
import { quoted, tidy } from "../typed-input.ts";
import { ACTIVITIES, CHARACTERISTICS, isOneOf, keysOf, LOCATIONS, SKILLS } from "../vocabulary.ts";

export interface Link {
  deed: string;
  input: Params;
  text: Label;
}

/** Finds which of a group's ids a word means. The caller may also know their names in the reader's language. */
export type Lookup = <T extends string>(group: string, ids: readonly T[], word: string) => T | undefined;

export const byId: Lookup = (_group, ids, word) => ids.find((id) => id.toLowerCase() === word);

function unknown(word: string | undefined): never {
  return word ? refuse("UMBRAL.Refusal.Unknown", { value: quoted(word) }) : refuse("UMBRAL.Refusal.EmptyLink");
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
    else if (word !== "ud") unknown(word);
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
  const status = find("Status", HUD_STATUSES, word) ?? unknown(word);
  const name = term("Status", status);
  if (detail === undefined) return { deed: "afflict", input: { status }, text: name };
  const field = AFFLICTION_FIELDS.find(({ when }) => when?.({ status }));
  if (!field || extra) unknown(extra ?? detail);
  const value = readField(field, detail === "fuerte" ? "strong" : detail);
  const details = field.name === "poison" ? term("Poison", String(value)) : String(value);
  return { deed: "afflict", input: { status, [field.name]: value }, text: detailed(name, details) };
}

function hazard(id: string, input: Params, details: Label): Link {
  return { deed: "hazard", input: { hazard: id, ...input }, text: detailed(term("HazardName", id), details) };
}

/** A size or a substance by its name, or any dice. */
function namedOrDice(
  id: string,
  field: string,
  table: Record<string, string>,
  word: string,
  find: Lookup,
  input: Params = {},
): Link {
  const known = find(field === "size" ? "Fire" : "Substance", keysOf(table), word);
  const formula = known ? (table[known] ?? "") : /\d/.test(word) ? formulaText(readFormula(word)) : unknown(word);
  return hazard(id, { ...input, ...(known ? { [field]: known } : { [field]: "other", formula }) }, formula);
}

const COMMANDS: Record<string, (words: string[], find: Lookup) => Link> = {
  check,
  condition,
  damage(words) {
    const formula = formulaText(readFormula(words.join(" ")));
    return { deed: "hurt", input: { formula }, text: detailed(term("Deed", "damage"), formula) };
  },
  fall(words) {
    const meters = readField(fall.fields([])[0] as Field, words.join(" "));
    return hazard("fall", { meters }, label("UMBRAL.Format.Metres", { metres: Number(meters) }));
  },
  fire([size = "bonfire", ...parts], find) {
    const locations = parts.map((word) => find("Location", LOCATIONS, word) ?? unknown(word));
    return namedOrDice(
      "fire",
      "size",
      FIRE_SIZES,
      /^\d+$/.test(size) ? `${size}d6` : size,
      find,
      locations.length ? { locations } : {},
    );
  },
  asphyxia: ([substance = "water", extra], find) =>
    extra ? unknown(extra) : namedOrDice("asphyxia", "substance", SUBSTANCES, substance, find),
  activity([word = "", extra], find) {
    const id = extra ? unknown(extra) : (find("Activity", ACTIVITIES, word) ?? unknown(word));
    return { deed: id, input: {}, text: term("Activity", id) };
  },
};

export const LINK_COMMANDS = Object.keys(COMMANDS);

/** Throws a Refusal that says what is wrong with the link. */
export function readLink(command: string, rest: string, find: Lookup = byId): Link {
  const name = tidy(command);
  const read = isOneOf(LINK_COMMANDS, name) ? COMMANDS[name] : undefined;
  return read ? read(tidy(rest).split(/\s+/).filter(Boolean), find) : unknown(command);
}

/** Inline links in journals and descriptions, such as `[[/check courage 9]]` and `[[/fall 12]]`. */
import { subjectOf } from "../deeds/check.ts";
import { UD_FIELD } from "../deeds/prepare.ts";
import { PRESTIGE_FIELD } from "../deeds/prestige.ts";
import { afflictionFields } from "../deeds/ways-in.ts";
import { type Field, type Params, readField } from "../fields.ts";
import { formulaText, readFormula } from "../formula.ts";
import type { Hazard } from "../hazards/hazard.ts";
import { HAZARDS } from "../hazards/index.ts";
import { readInOrder } from "../hazards/link.ts";
import { label, type Label, refuse, term, signed } from "../label.ts";
import { type Lookup, needName, OWN_COMMANDS, refuseWord, takeName, takeWord } from "../link-words.ts";
import { byNames } from "../names.ts";
import { HUD_STATUSES } from "../statuses/table.ts";
import { isUnitOf, tidy } from "../typed-input.ts";
import { ACTIVITIES, CHARACTERISTICS, SKILLS } from "../vocabulary.ts";
import { offeredDeeds } from "./deeds.ts";

export interface Link {
  deed: string;
  input: Params;
  text: Label;
}

/** It may use up the words that it is given. `typed` is the whole link, before it was parted into them. */
type Reader = (words: string[], find: Lookup, typed: string) => Link;

function detailed(name: Label, details: Label): Label {
  return label("UMBRAL.Format.Aside", { name, details });
}

/** Parts "(dc=9)," into "dc" and "9", and "3h" into "3" and "h". Dice and decimals stay whole. */
function loosened(words: string[]): string[] {
  return words
    .join(" ")
    .replace(/[()=:;]|(?<=\p{L})[+/](?=\p{L})|(?<=\p{L}{2})(?=\d)|(?<=\d)(?!d\d)(?=\p{L})/gu, " ")
    .split(" ")
    .filter(Boolean);
}

function check(given: string[], find: Lookup): Link {
  const words = loosened(given);
  const input: Params = {};
  while (words.length) {
    const skill = input.skill ? undefined : takeName(words, find, "Skill", SKILLS);
    const score = skill || input.characteristic ? undefined : takeName(words, find, "Characteristic", CHARACTERISTICS);
    if (skill) input.skill = skill;
    else if (score) input.characteristic = score;
    else if (takeWord(words, find, "hidden")) input.hidden = true;
    else if (/\d/.test(words[0] ?? "") && input.ud === undefined) input.ud = readField(UD_FIELD, words.shift());
    else if (!takeWord(words, find, "ud", "filler") && !takeName(words, find, "Field", ["skill", "characteristic"]))
      refuseWord(words[0]);
  }
  if (!input.skill && !input.characteristic) refuse("UMBRAL.Refusal.NoSubject");
  const shown = typeof input.ud === "number" && !input.hidden;
  return {
    deed: "check",
    input,
    text: shown ? detailed(subjectOf(input), label("UMBRAL.Check.Ud", { ud: Number(input.ud) })) : subjectOf(input),
  };
}

/** Takes "3 turns" or "2 h" off the end. */
function takeDuration(words: string[], find: Lookup): { input: Params; text: Label } | undefined {
  const [amount = "", unit = ""] = words.slice(-2);
  const name = isUnitOf("h", unit) ? "hours" : find("LinkWord", ["turns"], unit);
  const field = afflictionFields().find((one) => one.name === name);
  if (!field) return undefined;
  words.splice(-2);
  const count = Number(readField(field, name === "hours" ? `${amount} ${unit}` : amount));
  const key = name === "hours" ? "Hours" : count === 1 ? "Turn" : "Turns";
  return { input: { [field.name]: count }, text: label(`UMBRAL.Link.${key}`, { count }) };
}

/** A condition's one detail may come after its own name, as in "severity 3". */
function detailIn(words: string[], field: Field | undefined, find: Lookup): { input: Params; text: Label } | undefined {
  const isCaption = (word: string): boolean =>
    !!(find("LinkWord", ["ud", "filler"], word) ?? (field && find("Field", [field.name], word)));
  const [word, extra] = words.filter((one) => !isCaption(one));
  if (word === undefined) return undefined;
  if (!field || extra) refuseWord(extra ?? word);
  const value = readField(field, find("LinkWord", ["common", "strong"], word) ?? word);
  const choice = "choices" in field ? field.choices.find((one) => one.value === value) : undefined;
  return { input: { [field.name]: value }, text: choice?.label ?? String(value) };
}

function condition(given: string[], find: Lookup): Link {
  const words = loosened(given);
  const status = needName(words, find, "Status", HUD_STATUSES);
  const duration = takeDuration(words, find);
  const field = afflictionFields().find(({ when }) => when?.({ status }));
  const detail = detailIn(words, field, find);
  const texts = [detail, duration].flatMap((part) => part?.text ?? []);
  const input = { status, ...detail?.input, ...duration?.input };
  return { deed: "afflict", input, text: texts.reduce(detailed, term("Status", status)) };
}

function hazard(id: string, { link, fields }: Hazard, words: string[], find: Lookup): Link {
  const { input, details } = link?.(words, find) ?? readInOrder(fields([]), words, find);
  const name = term("HazardName", id);
  return { deed: "hazard", input: { hazard: id, ...input }, text: details ? detailed(name, details) : name };
}

/** A link whose words name a deed. */
function named(group: string, ids: readonly string[], words: string[], find: Lookup): Link {
  const id = needName(words, find, group, ids);
  return words.length ? refuseWord(words[0]) : { deed: id, input: {}, text: term(group, id) };
}

const AMOUNT_DEEDS = {
  stamina: { lose: "hurt", regain: "giveHealing" },
  effort: { lose: "takeEffort", regain: "giveEffort" },
};
type Way = "lose" | "regain";

/** Dice off a pool or onto it. The words may name the other pool, and a word or a sign says which way if `way` does not. */
function amount(words: string[], find: Lookup, usual: "stamina" | "effort", way?: Way): Link {
  let pool = usual;
  const dice: string[] = [];
  for (const word of words) {
    const said = find("LinkWord", way ? [way] : ["lose", "regain"], word);
    const pooled = find("Pool", [usual, "effort"], word);
    [way, pool] = [way ?? said, pooled ?? pool];
    if (!said && !pooled && !find("LinkWord", ["filler", "points"], word)) dice.push(word);
  }
  let typed = dice.join(" ");
  way ??= typed.startsWith("+") ? "regain" : "lose";
  if (pool === "effort" && way === "lose") typed = typed.replace(/^-/, "");
  if (pool === "effort" && way === "lose" && typed.startsWith("+")) refuseWord(typed);
  const deed = AMOUNT_DEEDS[pool][way];
  const name = term("Deed", deed === "hurt" ? "damage" : deed);
  const formula = formulaText(readFormula(typed, name));
  return { deed, input: { formula }, text: detailed(name, formula) };
}

/** Food is gained, unless a minus or a word says that it is lost. */
function food(words: string[], find: Lookup): Link {
  const typed = words.filter((word) => !find("LinkWord", ["lose", "regain", "filler", "food"], word)).join(" ");
  const way = typed.startsWith("-") || words.some((word) => find("LinkWord", ["lose"], word)) ? "lose" : "gain";
  const name = term("Food", way);
  const formula = formulaText(readFormula(typed.replace(/^-/, ""), name));
  return { deed: "food", input: { way, formula }, text: detailed(name, formula) };
}

/** An amount, and then the reason as it was typed. A minus or a word says that it is lost. */
function prestige(_words: string[], find: Lookup, typed: string): Link {
  const [, before = "", figure = "", reason = ""] =
    /^(\P{N}*)(\p{N}(?:[.,]?\p{N})*\p{L}*)[\s,:;]*(.*)$/su.exec(typed.replace(/\s+/g, " ")) ?? [];
  const lead = tidy(before)
    .split(/[\s:=+]+/)
    .filter(Boolean)
    .slice(1);
  const loses = lead.some((word) => word === "-" || find("LinkWord", ["lose"], word));
  const stray = lead.find((word) => word !== "-" && !find("LinkWord", ["lose", "regain", "filler"], word));
  if (stray) refuseWord(stray);
  const amount = (loses ? -1 : 1) * Number(readField(PRESTIGE_FIELD, figure));
  if (!amount) refuse("UMBRAL.Prestige.Zero");
  const name = label("UMBRAL.Change.Prestige", { amount: signed(amount) });
  return {
    deed: "award",
    input: { prestige: amount, reason: reason.trim() },
    text: reason.trim() ? detailed(name, reason.trim()) : name,
  };
}

const READERS: Record<(typeof OWN_COMMANDS)[number], Reader> = {
  check,
  condition,
  damage: (words, find) => amount(words, find, "stamina", "lose"),
  heal: (words, find) => amount(words, find, "stamina", "regain"),
  effort: (words, find) => amount(words, find, "effort"),
  food,
  prestige,
  activity: (words, find) => named("Activity", ACTIVITIES, words, find),
  deed: (words, find) => named("Deed", offeredDeeds(), words, find),
};

export function linkCommands(): string[] {
  return [...OWN_COMMANDS, ...Object.keys(HAZARDS)];
}

/** Undefined when the command is none of ours. Throws a Refusal that says what else is wrong with the link. */
export function readOwnLink(text: string, find: Lookup): Link | undefined {
  // A comma parts words too, unless it is a decimal one.
  const words = tidy(text)
    .split(/\s+|,(?!\d)|(?<=\p{L}),/u)
    .filter(Boolean);
  // A module's hazard goes first, since its id may be one of the ways to say a command.
  const id = takeName(words, find, "HazardName", Object.keys(HAZARDS));
  const row = id && HAZARDS[id];
  if (row) return hazard(id, row, words, find);
  const command = takeWord(words, find, ...OWN_COMMANDS);
  return command && READERS[command](words, find, text);
}

/** Without `find`, it knows only the ids. */
export function readLink(command: string, rest: string, find: Lookup = byNames(() => [])): Link {
  return readOwnLink(`${command} ${rest}`, find) ?? refuseWord(command);
}

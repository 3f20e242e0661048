import { deedById } from "../../../src/rules/catalogue/deeds.ts";
import { actor, prepareDeed, trait } from "../support.ts";

export const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

/** The faces and bonus that give each outcome at any UD from 7 to 9. */
export const THROWS = {
  catastrophe: { faces: [1, 1], bonus: 0 },
  failure: { faces: [1, 2], bonus: 0 },
  success: { faces: [5, 6], bonus: 0 },
  brilliant: { faces: [5, 6], bonus: 4 },
  critical: { faces: [6, 6], bonus: 0 },
};

/** The part of a scene that makes its check come out so. `more` are the dice after the check's. */
export function ending(outcome: string, input = {}, more: number[] = []) {
  const { faces, bonus } = THROWS[outcome];
  return { faces: [...faces, ...more], input: { bonus, ...input } };
}

export const people = (count: number) => Array.from({ length: count }, (_, index) => actor({ name: `Kin${index}` }));

export const strength = (id: string, ...fits: string[]) => trait({ id, name: id, fits });

export const checkOf = (state, skill: string, input = {}) =>
  prepareDeed("check", { actor: state, input: { skill, ...input } }).check;

export const secondsOf = (id: string, scene = {}) => deedById(id).span(prepareDeed(id, scene).situation).seconds;

const lastPart = (label) => label.key.split(".").at(-1);

/** What not even a GM can go past. */
export const errorsOf = (id: string, scene = {}) => Object.values(prepareDeed(id, scene).errors).map(lastPart);

export const said = ({ notes }) => notes.map(({ text }) => (typeof text === "string" ? text : lastPart(text)));

import { fault } from "../strict.ts";
import { Die } from "./die.ts";

type Value = () => number;

export interface Formula {
  text: string;
  dice: Die[];
  /** Reads the dice as they stand when it is called. */
  total: Value;
}

const TOKEN = /\d*d\d+(?:\[[^\]]*\])?|\d+(?:\.\d+)?(?:\[[^\]]*\])?|[a-z]+\(|\S/gi;
const MOST_DICE = 999;
const FUNCTIONS: Record<string, (...values: number[]) => number> = {
  "(": (value) => value,
  "ceil(": Math.ceil,
  "floor(": Math.floor,
  "round(": Math.round,
  "abs(": Math.abs,
  "max(": Math.max,
  "min(": Math.min,
};
const OPERATORS: Record<string, (left: number, right: number) => number> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => left / right,
};

/** Parses dice, numbers, arithmetic and a few functions. Throws on anything else, dice modifiers included. */
export function parseFormula(formula: string): Formula {
  const tokens: string[] = formula.match(TOKEN) ?? [];
  const dice: Die[] = [];
  let text = "";

  const refuse = (): never => {
    throw new Error(`The formula "${formula}" is invalid, or uses syntax that the testbed does not model.`);
  };
  const take = (): string => {
    const token = tokens.shift() ?? refuse();
    text += /^d\d/i.test(token) ? `1${token}` : token;
    return token;
  };

  function operand(): Value {
    const token = take();
    if (token === "-" || token === "+") {
      const inner = operand();
      return () => (token === "-" ? 0 - inner() : inner());
    }
    const [, number, faces, flavor] = /^(\d*)d(\d+)(?:\[(.*)\])?$/i.exec(token) ?? [];
    if (faces) {
      const die = new Die({ number: Number(number || 1), faces: Number(faces), options: flavor ? { flavor } : {} });
      if (die.number > MOST_DICE) fault(`A term may not roll more than ${MOST_DICE} dice.`);
      dice.push(die);
      return () => die.total;
    }
    if (/^\d/.test(token)) return () => parseFloat(token);
    const apply = FUNCTIONS[token] ?? refuse();
    const values = [sum()];
    while (tokens[0] === "," && take()) values.push(sum());
    if (take() !== ")") refuse();
    return () => apply(...values.map((value) => value()));
  }

  const chain = (symbols: string[], next: () => Value) => (): Value => {
    let value = next();
    while (symbols.includes(tokens[0] ?? "")) {
      const symbol = tokens.shift() as string;
      text += ` ${symbol} `;
      const [operate, left, right] = [OPERATORS[symbol] ?? refuse(), value, next()];
      value = () => operate(left(), right());
    }
    return value;
  };
  const sum = chain(["+", "-"], chain(["*", "/"], operand));

  const total = tokens.length ? sum() : () => 0;
  if (tokens.length) refuse();
  return { text, dice, total };
}

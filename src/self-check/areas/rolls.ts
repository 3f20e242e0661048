import type { CardMessage } from "../../documents/chat-message.ts";
import { type Checks, ensure, ensureSame } from "../check.ts";
import { succeeding } from "../luck.ts";
import { posted, QUIETLY, type Scratch } from "../scratch.ts";

export async function landedAttack(scratch: Scratch, target: Actor.Implementation): Promise<CardMessage> {
  const weapon = await scratch.item(await scratch.being(), { type: "weapon", system: { damage: "1d4+1" } });
  return succeeding((favoured) => weapon.rollAttack({ ...favoured, target }));
}

function facesOf(roll: Pick<Roll, "dice">): number[] {
  return roll.dice.flatMap((die) => die.results.map(({ result }) => result));
}

function factsOf(roll: Pick<Roll, "dice" | "total">): unknown[] {
  return [roll.constructor.name, facesOf(roll), roll.total, "outcome" in roll ? roll.outcome : null];
}

export const rolls: Checks = {
  async "a check is 2d6 plus its bonus, graded"(scratch) {
    const being = await scratch.being();
    const [roll] = (await posted(being.rollCheck({ ...QUIETLY, skill: "notice", bonus: 2 }))).rolls;
    ensure(roll && "outcome" in roll && roll.outcome, "the roll has no outcome");
    const faces = facesOf(roll);
    ensureSame("dice", faces.length, 2);
    const expected = faces.reduce((total, face) => total + face, 2);
    ensureSame("total", roll.total, expected);
  },

  async "a Strength adds a die"(scratch) {
    const being = await scratch.being();
    await scratch.item(being, { type: "trait", system: { kind: "strength", fits: ["skill.notice"] } });
    const card = await posted(being.rollCheck({ ...QUIETLY, skill: "notice" }));
    ensureSame("dice", card.rolls.flatMap(facesOf).length, 3);
  },

  async "check and damage rolls survive JSON"(scratch) {
    const card = await landedAttack(scratch, await scratch.being("creature"));
    const classes = card.rolls.map((roll) => roll.constructor.name);
    ensureSame("classes", classes, ["CheckRoll", "DamageRoll"]);
    for (const roll of card.rolls) ensureSame("the copy", factsOf(Roll.fromJSON(JSON.stringify(roll))), factsOf(roll));
  },
};

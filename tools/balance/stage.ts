/** Does deeds with no Foundry: the system's own rules prepare, resolve and apply each one, with seeded dice. */
import { deedById } from "../../src/rules/catalogue/deeds.ts";
import { applyChanges } from "../../src/rules/changes/changes.ts";
import { answering } from "../../src/rules/deeds/check.ts";
import type { Impact } from "../../src/rules/deeds/deed.ts";
import { prepare, type PreparedCheck } from "../../src/rules/deeds/prepare.ts";
import { throwWith } from "../../src/rules/deeds/rehearse.ts";
import type { Die, Roller } from "../../src/rules/dice.ts";
import type { Params } from "../../src/rules/fields.ts";
import { plusFlat, readFormula } from "../../src/rules/formula.ts";
import type { ItemState } from "../../src/rules/items.ts";
import { grade, type Outcome, succeeded } from "../../src/rules/outcome.ts";
import type { ActorState } from "../../src/rules/state.ts";
import { seededRandom, seedOf } from "../../testbed/headless/random.ts";

const OPTIONS = { catastrophe: "pair", breakage: true, family: true } as const;

export interface Action {
  deed: string;
  targets?: ActorState[];
  item?: ItemState;
  input?: Params;
}

export class Stage {
  readonly die: Die;
  private cards = 0;

  constructor(seed: string) {
    const random = seededRandom(seedOf(seed));
    this.die = (faces) => 1 + Math.floor(random() * faces);
  }

  pick<T>(among: readonly T[]): T[] {
    const place = this.die(among.length);
    return among.slice(place - 1, place);
  }

  private readonly roll: Roller = ({ formula, maximize }) =>
    Promise.resolve(throwWith(maximize ? (faces) => faces : this.die, formula));

  /** Changes the actors in place. Whatever the rules object to is not done, and the answer is then false. */
  async perform(actor: ActorState, { deed: id, targets = [], item, input = {} }: Action): Promise<boolean> {
    const deed = deedById(id);
    if (!deed) throw new Error(`There is no deed "${id}".`);
    const given = { actor, targets, item, distances: {}, now: 0, options: OPTIONS, dialog: { last: () => undefined } };
    const { situation, errors, objection, check } = prepare(deed, given, input);
    if (Object.keys(errors).length) throw new Error(`Bad input for "${id}": ${JSON.stringify(errors)}`);
    if (objection) return false;

    const outcome = check && this.outcomeOf(check);
    const { impacts = [], resistible = [] } = (await deed.resolve?.(situation, { outcome, roll: this.roll })) ?? {};
    const at = (uuid: string): ActorState | undefined => [actor, ...targets].find((one) => one.uuid === uuid);
    const apply = ({ actor: uuid, changes }: Impact): void => {
      const affected = at(uuid);
      if (affected && changes.length)
        applyChanges(affected, changes, { id: `card${++this.cards}`, now: 0, die: this.die });
    };
    [{ actor: actor.uuid, changes: deed.spends?.(situation) ?? [] }, ...impacts].forEach(apply);
    for (const threat of resistible) {
      const resisting = prepare(answering(threat.spec), { ...given, actor: at(threat.actor) ?? actor }, {}).check;
      if (resisting && !succeeded(this.outcomeOf(resisting))) apply(threat);
    }
    return true;
  }

  private outcomeOf({ dice, bonus, baseUd, udShift }: PreparedCheck): Outcome {
    return grade(throwWith(this.die, plusFlat(readFormula(`${dice}d6`), bonus)), baseUd + udShift);
  }
}

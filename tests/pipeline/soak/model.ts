// What the world should be: its start, and then whatever still stands, played straight through on the pure rules.
// It knows nothing of ledgers, rewinding or dates. Its time is only the time that has been lived.
import { applyChanges, type Change } from "../../../src/rules/changes/changes.ts";
import { shiftChanges } from "../../../src/rules/time/dates.ts";
import { passage } from "../../../src/rules/time/passage.ts";
import { lengthOf, type Span } from "../../../src/rules/time/span.ts";

/** `card` is empty for what no Undo can take back. The dates in `changes` count from the moment of the roll. */
export type Happening = { card: string } & (
  | { actor: string; entry: string; changes: Change[] }
  | { actor: string; typed: number }
  | { actor: string; discarded: string }
  | { span: Span }
);

/** The part of an actor's state that the model answers for. */
export function essenceOf({ stats, causes, items }, now: number) {
  const timeLeft = ({ until, turns }) => `${until === undefined ? "-" : until - now} s, ${turns ?? "-"} turns`;
  return {
    pools: ["stamina", "effort", "magic", "stun"].map((pool) => `${pool} ${stats[pool].value}`),
    statuses: Object.entries<never[]>(causes)
      .flatMap(([status, list]) => list.map((cause) => `${status}: ${timeLeft(cause)}`))
      .sort(),
    mead: items.find(({ name }) => name === "Mead")?.quantity,
  };
}

export class Model {
  history: Happening[] = [];

  constructor(
    private readonly start: { beings; larder },
    private readonly die: (faces: number) => number,
  ) {}

  /** The cards that stand, oldest first. */
  get cards() {
    return [...new Set(this.history.map(({ card }) => card).filter(Boolean))];
  }

  drop(card: string) {
    this.history = this.history.filter((happening) => happening.card !== card);
  }

  play() {
    const { beings, larder } = structuredClone(this.start);
    const { die } = this;
    let now = 0;
    for (const happening of this.history) {
      if ("span" in happening) {
        this.live(beings, larder, now, happening.span);
        now += lengthOf(happening.span);
        continue;
      }
      const draft = beings.find(({ uuid }) => uuid === happening.actor);
      if ("discarded" in happening) draft.items = draft.items.filter(({ id }) => id !== happening.discarded);
      else if ("typed" in happening)
        applyChanges(draft, [{ kind: "heal", amount: happening.typed - draft.stats.stamina.value }], {
          id: "",
          now,
          die,
        });
      else
        applyChanges(draft, shiftChanges(happening.changes, now), {
          id: `${happening.card}-${happening.entry}`,
          now,
          die,
        });
    }
    return { beings: new Map(beings.map((draft) => [draft.uuid, essenceOf(draft, now)])), food: larder.food };
  }

  private live(beings, larder, now: number, span: Span) {
    // Time that somebody asks for is spent out of the fight.
    const fighters = span.actors.length ? beings.filter(({ fighting }) => fighting) : [];
    const world = { die: this.die, nextBirthday: () => Infinity };
    const lives = beings.map((draft) => ({ draft, world, log: [], stretches: [] }));
    for (const fighter of fighters) fighter.fighting = false;
    Array.from(passage(lives, [larder], now, [span]));
    for (const fighter of fighters) fighter.fighting = true;
  }
}

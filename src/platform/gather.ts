/** From documents to the plain state that the rules read. */
import type { Being, Tribe } from "../documents/actor.ts";
import type { Bystander, Provisions, Situation } from "../rules/deeds/deed.ts";
import type { ItemState } from "../rules/items.ts";
import { type ActorState, copyOf, type Subject, type TribeState, type FindRelative } from "../rules/state.ts";
import type { Occasion } from "../rules/statuses/causes.ts";
import { nameOf, nearbyBeings, beingAt } from "./actors.ts";
import { elevationOf, metresBetween, spotOf } from "./distances.ts";
import { effectModifiers } from "./effect-modifiers.ts";
import { combatOf, turnOf } from "./fights.ts";
import { foughtWith } from "./fought.ts";
import { shownWordsOf } from "./pack-words.ts";
import { present } from "./present.ts";
import { worldOptions } from "./settings.ts";
import { areFoes } from "./sides.ts";
import { readCauses } from "./status-effects.ts";
import { type Holder, isDriven, isTribe, partyBetween, tribeOf } from "./tribes.ts";

const ITEM_TYPES: readonly string[] = ["weapon", "clothing", "trait", "power", "gear"];

/** It is copied onto cards, which everyone receives, so it leaves out the description and its secrets. */
export function itemStateOf(item: Item.Implementation): ItemState {
  const { id, img, type } = item;
  return { ...item.system, ...shownWordsOf(item), description: undefined, id, img, type } as unknown as ItemState;
}

function itemStatesOf(actor: Holder): ItemState[] {
  return actor.items.filter((item) => ITEM_TYPES.includes(item.type)).map(itemStateOf);
}

export function stateOf(actor: Being): ActorState {
  const combat = combatOf(actor);
  return {
    uuid: actor.uuid,
    name: nameOf(actor),
    type: actor.type,
    stats: actor.system.storedStats(),
    shifts: actor.system.shifts,
    causes: readCauses(actor),
    items: itemStatesOf(actor),
    modifiers: effectModifiers(actor),
    elevation: elevationOf(actor),
    spot: spotOf(actor),
    fighting: !!combat,
    driven: isDriven(actor),
    played: actor.hasPlayerOwner,
    turn: turnOf(actor, combat),
  };
}

export const findRelative: FindRelative = (uuid) => {
  const relative = beingAt(uuid);
  return relative && stateOf(relative);
};

export function tribeStateOf(tribe: Tribe): TribeState {
  const { biography, chronicle, ledger, formatVersion, ...stored } = tribe.system._source;
  const stats = copyOf(stored);
  return { uuid: tribe.uuid, name: tribe.name, type: "tribe", stats, causes: {}, items: itemStatesOf(tribe) };
}

export function subjectStateOf(holder: Holder): Subject {
  return isTribe(holder) ? tribeStateOf(holder) : stateOf(holder);
}

/** Beasts find their own food. */
function provisionsOf(beings: readonly Being[]): Record<string, Provisions> {
  const provisions: Record<string, Provisions> = {};
  for (const being of beings) {
    const tribe = being.type === "character" && tribeOf(being);
    if (tribe) provisions[being.uuid] = { ...tribe.system._source.stores, tribe: tribe.uuid };
  }
  return provisions;
}

function distancesFrom(actor: Being, others: readonly Being[]): Record<string, number> {
  const distances: Record<string, number> = {};
  for (const other of others) {
    const metres = metresBetween(actor, other);
    if (metres !== undefined) distances[other.uuid] = metres;
  }
  return distances;
}

function bystandersOf(actor: Being, targets: readonly Being[]): Bystander[] {
  return nearbyBeings()
    .filter(({ uuid }) => uuid !== actor.uuid)
    .map((one) => ({
      state: stateOf(one),
      isFoe: areFoes(actor, one),
      party: partyBetween(actor, one),
      distances: distancesFrom(one, [actor, ...targets]),
    }));
}

export function situationOf(actor: Being, targets: readonly Being[], itemId?: string): Omit<Situation, "params"> {
  const state = stateOf(actor);
  const item = state.items.find(({ id }) => id === itemId);
  return {
    actor: state,
    targets: targets.map(stateOf),
    item,
    distances: distancesFrom(actor, targets),
    bystanders: () => bystandersOf(actor, targets),
    provisions: provisionsOf([actor, ...targets]),
    findRelative,
    foughtWith,
    now: game.time.worldTime,
    byGm: game.user.isGM,
    options: worldOptions(),
  };
}

/** A year takes tens of thousands of throws, and making a die costs more than throwing it. */
const dice = new Map<number, foundry.dice.terms.Die>();

export function throwDie(faces: number): number {
  const die = dice.get(faces) ?? new foundry.dice.terms.Die({ faces });
  dice.set(faces, die);
  return die.randomFace();
}

export function occasionOf(id: string): Occasion {
  return { id, now: present(), die: throwDie };
}

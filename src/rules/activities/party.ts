/** Some of a tribe leave with a share of its stores, and come back with whatever they have. A house ruling. */
import type { Change } from "../changes/changes.ts";
import type { Impact } from "../deeds/deed.ts";
import { type Field, numberParam, type Params } from "../fields.ts";
import { label, type Label, term } from "../label.ts";
import type { ActorState, TribeState } from "../state.ts";
import { isLifeless } from "../statuses/active.ts";
import { rationOf } from "../time/rations.ts";
import { isOneOf, MATERIALS, STORES, sum } from "../vocabulary.ts";

const SUPPLIES = [...STORES, ...MATERIALS] as const;
export type Supply = (typeof SUPPLIES)[number];
export type Load = Partial<Record<Supply, number>>;

/** A tribe, and those of its members who are alive. */
export interface Band {
  tribe: TribeState;
  living: readonly ActorState[];
}

function peopleAmong(beings: readonly ActorState[]): ActorState[] {
  return beings.filter((one) => one.type === "character" && !isLifeless(one));
}

/** What they use of food, and of water, in a day. Children have a smaller ration only on a land. */
export function dailyNeed({ land }: { land: string }, beings: readonly ActorState[]): number {
  return sum(peopleAmong(beings).map((one) => (land ? rationOf(one) : 1)));
}

export function suppliesOf({ stats: { stores } }: TribeState): Supply[] {
  return SUPPLIES.filter((store) => stores[store]);
}

/** It lasts those who go as long as the rest lasts those who stay. Hides and bone stay at home. */
export function fairShare({ tribe, living }: Band, going: readonly ActorState[], store: Supply): number {
  const all = isOneOf(STORES, store) ? dailyNeed(tribe.stats, living) : 0;
  return all && Math.floor(((tribe.stats.stores[store] ?? 0) * dailyNeed(tribe.stats, going)) / all);
}

export function supplyField(store: Supply): Field {
  const label = term("Party.Take", store);
  return { name: store, label, type: "number", min: 0, decimals: isOneOf(STORES, store), optional: true };
}

export const SUPPLY_FIELDS = SUPPLIES.map(supplyField);

/** What was asked for, and a fair share of each store that was left blank. Nothing is taken from one that nobody counts. */
export function loadOf(band: Band, going: readonly ActorState[], params: Params): Load {
  const counted = SUPPLIES.filter((store) => band.tribe.stats.stores[store] !== null);
  return Object.fromEntries(
    counted.map((store) => [store, numberParam(params, store) ?? fairShare(band, going, store)]),
  );
}

export function problemOfLeaving({ tribe, living }: Band, going: readonly ActorState[], load: Load): Label | undefined {
  const goers = peopleAmong(going).length;
  if (!goers) return label("UMBRAL.Party.Nobody");
  if (goers === peopleAmong(living).length) return label("UMBRAL.Party.Everyone");
  const stockOf = (store: Supply): number => tribe.stats.stores[store] ?? 0;
  const short = SUPPLIES.find((store) => (load[store] ?? 0) > stockOf(store));
  return (
    short &&
    label("UMBRAL.Party.TooMuch", { store: term("Party.Take", short), asked: load[short] ?? 0, stock: stockOf(short) })
  );
}

function moving(kind: "draw" | "store", load: Load): Change[] {
  return SUPPLIES.flatMap((store) => (load[store] ? [{ kind, store, amount: load[store] }] : []));
}

/** The party starts on the same land, as tired as it is, so leaving is no way to find fresh land. */
export function leaving(home: TribeState, party: string, members: string[], load: Load): Impact[] {
  const { land, camp } = home.stats;
  const encamp: Change = { kind: "encamp", land, days: camp.days };
  return [
    { actor: home.uuid, changes: [{ kind: "leave", members }, ...moving("draw", load)] },
    { actor: party, changes: [{ kind: "join", members }, ...moving("store", load), encamp] },
  ];
}

/** One row of a party's belongings. `source` is the JSON of the item's data. */
export interface Belonging {
  item: string;
  name: string;
  source: string;
  count: number;
}

/** `returning` leaves out the members who have been deleted. The dead come home with the rest. */
export function rejoining(
  party: TribeState,
  home: string,
  returning: string[],
  things: readonly Belonging[],
): Impact[] {
  const { members, stores } = party.stats;
  const load = Object.fromEntries(SUPPLIES.map((store) => [store, stores[store] ?? 0]));
  const given = things.map((thing): Change => ({ kind: "release", ...thing }));
  const taken = things.map(({ name, source, count }): Change => ({ kind: "receive", name, source, count }));
  const listed = (kind: "join" | "leave", members: string[]): Change[] => (members.length ? [{ kind, members }] : []);
  return [
    { actor: party.uuid, changes: [...listed("leave", members), ...moving("draw", load), ...given] },
    { actor: home, changes: [...listed("join", returning), ...moving("store", load), ...taken] },
  ];
}

// One evening at a table of four: its world, its chance, and the model that keeps pace with it.
import { shiftChanges } from "../../../src/rules/time/dates.ts";
import { type Span, spanOf } from "../../../src/rules/time/span.ts";
import { seededRandom } from "../../../testbed/headless/random.ts";
import { seeded } from "../../browser/soak/schedule.ts";
import {
  type Client,
  createCharacter,
  createCreature,
  createTribe,
  openTable,
  placeToken,
  startCombat,
} from "../support/index.ts";
import { Model } from "./model.ts";

const STORES = 9000;
const FLINTS = 12;
/** Low enough to meet both ends of the pool. */
const STAMINA = { value: 40, max: 40 };
const MEAD = { name: "Mead", type: "gear", system: { use: "drink", quantity: 9 } };

export async function statesOn(client: Client, uuids: string[]) {
  const { stateOf } = await client.import("platform/gather.ts");
  return uuids.map((uuid) => JSON.parse(JSON.stringify(stateOf(client.fromUuidSync(uuid)))));
}

export async function openEvening(seed: number) {
  const table = await openTable({ generation: seed % 2 ? 13 : 14 });
  // The model cannot see the dice that the writer throws out of sight, so those always fall alike.
  const dice = { loose: false, draw: seededRandom(seed) };
  table.dice.rig = ({ CONFIG }) => void (CONFIG.Dice.randomUniform = () => (dice.loose ? dice.draw() : 0.45));
  const gm = await table.join();
  const assistant = await table.join("Assistant");
  const players = [await table.join("Player 1"), await table.join("Player 2", { lang: "es" })];

  const system = { stamina: STAMINA };
  const named = (name: string, { uuid }, owner?: Client) => ({ name, uuid, owner });
  const hunters = [];
  for (const [index, owner] of players.entries()) {
    const name = ["Aila", "Orok"][index];
    hunters.push(named(name, await createCharacter(gm, name, { owner: owner.name, system, items: [MEAD] }), owner));
  }
  const tribe = await createTribe(gm, "Clan", hunters, {
    system: { stores: { food: STORES, water: STORES } },
    ownership: { default: 3 },
    items: [{ name: "Flint", type: "gear", system: { quantity: FLINTS } }],
  });
  const base = await createCreature(gm, "Wolf", { system });
  const [wolf, cub] = [(await placeToken(gm, base)).actor, (await placeToken(gm, base)).actor];
  const extras = [named("the cub", cub), named("the boar", await createCreature(gm, "Boar", { system }))];
  const beings = [...hunters, named("the wolf", wolf), ...extras];
  await startCombat(gm, [...hunters.map((hunter) => gm.own(hunter)), wolf]);
  await table.settle();

  const start = {
    beings: await statesOn(
      gm,
      beings.map(({ uuid }) => uuid),
    ),
    larder: { food: STORES, water: STORES, members: hunters.map(({ uuid }) => uuid), dayStart: 0 },
  };
  const model = new Model(start, (faces) => new gm.foundry.dice.terms.Die({ faces }).randomFace());
  return {
    ...{ table, dice, gm, assistant, players, hunters, beings, extras, model },
    gms: [gm, assistant],
    tribe: { uuid: tribe.uuid },
    random: seeded(Math.floor(dice.draw() * 2 ** 32)),
    flints: FLINTS,
    /** Cards that can be applied, or applied again. */
    waiting: [] as string[],
    /** What has been done, in words, for a failure to show. */
    story: [] as string[],
    /** The messages that the model has heard of. */
    known: new Set<string>(),
  };
}

export type Evening = Awaited<ReturnType<typeof openEvening>>;

export function receiptsOf({ gm }: Evening, being: { uuid: string }) {
  return gm.own(being).system.storedLedger.steps.filter(({ card }) => card);
}

/** Tells the model of the entries that have just been applied. The ledgers give only their order. */
export function enterCards(evening: Evening, applied: string[], when = (_at: number) => true) {
  const { gm, model, beings } = evening;
  for (const being of beings)
    for (const { card, entry, at } of receiptsOf(evening, being)) {
      if (!applied.includes(card) || !when(at)) continue;
      const { entries, time } = gm.game.messages.get(card).system;
      const { changes } = entries.find(({ id, actor }) => id === entry && actor === being.uuid);
      const rolled = JSON.parse(JSON.stringify(changes));
      model.history.push({ card, entry, actor: being.uuid, changes: shiftChanges(rolled, -time) });
    }
}

/** The cards that were posted since this was last asked. */
export function newCards({ gm, known }: Evening) {
  return gm.game.messages.filter(({ id }) => !known.has(id) && known.add(id));
}

/** Tells the model of time that was lived, under the card that tells of it, if there is one. */
export function enterTime({ model }: Evening, span: Span | number, posted) {
  const cards = posted.filter(({ system }) => system.kind === "time" && system.entries.length);
  if (cards.length > 1) throw new Error("The same time has several cards.");
  if (span) model.history.push({ card: cards[0]?.id ?? "", span: typeof span === "number" ? spanOf(span) : span });
}

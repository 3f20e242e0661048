/** What the suites work on. */
import { type Actor, type Card, page, type Sent } from "./foundry.ts";
import { pause, required } from "./measure.ts";

/** None of these forbids an attack. */
const CONDITIONS = ["drunk", "blinded", "disoriented", "sick", "poisoned", "stressed", "burning", "drowsy"];
const ITEM_PACKS = ["weapons", "clothing", "gear", "traits"];
const AGES = [12, 19, 26, 33, 48, 61];
export const STORES = 500_000;

/** Park and Miller's generator, so that every run throws the same dice. */
export function seedDice(): void {
  let state = 20_000;
  page.CONFIG.Dice.randomUniform = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

export async function posted(deed: Promise<Card | null>): Promise<Card> {
  return required(await deed, "No card was posted.");
}

export async function createActor(data: object = {}): Promise<Actor> {
  const [actor] = await page.CONFIG.Actor.documentClass.createDocuments([{ name: "Iria", type: "character", ...data }]);
  return required(actor, "An actor could not be created.");
}

export async function emptyWorld(): Promise<void> {
  const { CONFIG, game } = page;
  if (game.messages.size)
    await CONFIG.ChatMessage.documentClass.deleteDocuments(game.messages.contents.map(({ id }) => id));
  if (game.actors.size) await CONFIG.Actor.documentClass.deleteDocuments(game.actors.contents.map(({ id }) => id));
}

/** Has eight conditions, and items taken from each pack in turn. */
export async function ladenCharacter(itemCount: number): Promise<Actor> {
  const { packs, system } = page.game;
  const stock = await Promise.all(ITEM_PACKS.map((name) => packs.get(`${system.id}.${name}-en`).getDocuments()));
  const items = Array.from({ length: itemCount }, (_, index) => {
    const pack = stock[index % stock.length] ?? [];
    const item = required(pack[Math.floor(index / stock.length) % pack.length], "A pack is empty.");
    return { ...item.toObject(), _id: String(index).padStart(16, "i") };
  });
  const actor = await createActor({ items });
  for (const status of CONDITIONS) await actor.toggleStatusEffect(status, { active: true });
  required(actor.effects.size >= CONDITIONS.length, "A condition did not take.");
  required(actor.items.contents.length === itemCount, "An item was dropped.");
  return actor;
}

export function attack(attacker: Actor, target: Actor, mode?: string): Promise<Card> {
  const weapon = required(
    attacker.items.contents.find(({ system: { modes } }) => modes?.some((one) => one === (mode ?? one))),
    "There is no weapon.",
  );
  return posted(weapon.rollAttack({ target, mode, dialog: false, bonus: 6 }));
}

/** A third of them are old enough to decline, and their birthdays are spread over the year. */
export async function createTribe(size: number): Promise<{ tribe: Actor; members: Actor[] }> {
  const members = await page.CONFIG.Actor.documentClass.createDocuments(
    Array.from({ length: size }, (_, index) => ({
      name: `Member ${index + 1}`,
      type: "character",
      system: { age: AGES[index % AGES.length], birthday: 1 + Math.floor((index * 365) / size) },
    })),
  );
  const system = { members: members.map(({ uuid }) => uuid), stores: { food: STORES, water: STORES } };
  return { tribe: await createActor({ name: "Tribe", type: "tribe", system }), members };
}

const TASKS = ["hunt", "hunt", "fish", "gather", "gather", "camp"];

/** Gives a tribe a valley, and everybody a task, skill at it, and clothes for the winter. */
export async function putToWork({ tribe, members }: { tribe: Actor; members: Actor[] }): Promise<void> {
  const { packs, system } = page.game;
  const clothes = (await packs.get(`${system.id}.clothing-en`).getDocuments()).map((item) => item.toObject());
  const skills = { tracking: { value: 2 }, fishing: { value: 2 }, foraging: { value: 2 } };
  for (const [index, member] of members.entries()) {
    await member.update({ system: { task: TASKS[index % TASKS.length], skills } });
    await member.createEmbeddedDocuments("Item", clothes);
  }
  await tribe.update({ system: { land: "valley", camp: { movesWhenTired: true } } });
}

/** Returns a wait for the writer. It works in order, so a job that changes nothing ends after all that came before it. */
export async function writerWatch(): Promise<() => Promise<unknown>> {
  const card = await posted((await createActor()).rollCheck({ skill: "notice", dialog: false }));
  return () => card.applyChanges({ quietly: true });
}

/** Measures what reaches the server for some work, with whatever the writer does in its wake. */
export async function trafficMeter(): Promise<(work: () => Promise<unknown>) => Promise<Sent>> {
  const writerIsIdle = await writerWatch();
  const sentOnceIdle = async (): Promise<Sent> => {
    await pause();
    await writerIsIdle();
    return page.sentSoFar();
  };
  return async (work) => {
    const before = await sentOnceIdle();
    await work();
    const after = await sentOnceIdle();
    return { writes: after.writes - before.writes, bytes: after.bytes - before.bytes };
  };
}

export async function writeCounter(): Promise<(work: () => Promise<unknown>) => Promise<number>> {
  const meter = await trafficMeter();
  return async (work) => (await meter(work)).writes;
}

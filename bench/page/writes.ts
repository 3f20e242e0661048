import type { Figure } from "../figure.ts";
import { type Card, page } from "./foundry.ts";
import { required } from "./measure.ts";
import { attack, createActor, createTribe, ladenCharacter, posted, seedDice, writeCounter } from "./world.ts";

const ROUND = 6;
const DAY = 86_400;

export async function writes(): Promise<Figure[]> {
  seedDice();
  const count = await writeCounter();
  const applying = (card: Card): Promise<number> =>
    count(async () => required(card.system.entries.length && (await card.applyChanges()), "Nothing was applied."));
  const [hunter, prey] = [await ladenCharacter(12), await createActor({ type: "creature" })];
  const check = await count(() => posted(hunter.rollCheck({ skill: "notice", dialog: false })));
  const roll = await count(() => attack(hunter, prey, "melee"));
  const hit = await applying(await attack(hunter, prey, "melee"));
  const thrown = await count(() => attack(hunter, prey, "ranged"));

  const fallOf = async (size: number): Promise<number> => {
    const targets = await Promise.all(Array.from({ length: size }, () => createActor()));
    const card = await posted(prey.sufferHazard("fall", { targets, meters: 20, dialog: false }));
    return (await applying(card)) / size;
  };
  const [oneFall, fiveFalls] = [await fallOf(1), await fallOf(5)];

  const { time } = page.game;
  await createTribe(30);
  // Moving the clock is itself one write, which is core's.
  const tick = (await count(() => time.advance(ROUND))) - 1;
  required((await count(() => time.advance(DAY))) > 1, "The count misses the clock's writes.");

  return [
    { name: "Writes for a check", value: check, unit: "", limit: 1 },
    { name: "Writes for an attack roll", value: roll, unit: "", limit: 1 },
    { name: "Writes for a throw, whose weapon leaves the hand", value: thrown, unit: "", limit: 4 },
    { name: "Writes to apply a hit", value: hit, unit: "", limit: 4 },
    { name: "Writes to apply a fall, with its conditions", value: oneFall, unit: "", limit: 4 },
    { name: "Writes per target to apply a fall to five", value: fiveFalls, unit: "", limit: 4 },
    { name: "Writes for a quiet clock tick, with a tribe of 30", value: tick, unit: "", limit: 0 },
  ];
}

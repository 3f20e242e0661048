/** What a long history adds to the cost of the next card. */
import type { Figure } from "../figure.ts";
import { page } from "./foundry.ts";
import { pause, ratio, required } from "./measure.ts";
import {
  attack,
  createActor,
  createTribe,
  emptyWorld,
  ladenCharacter,
  posted,
  seedDice,
  trafficMeter,
} from "./world.ts";

const EARLIER_HITS = 100;
const DAYS = 60;
/** Longer than anything in the system waits before it redraws. */
const REDRAWN_MS = 250;

async function lateHit(): Promise<Figure> {
  const meter = await trafficMeter();
  const hunter = await ladenCharacter(4);
  const prey = await createActor({ type: "creature", system: { stamina: { value: 5000, max: 5000 } } });
  let bytes = NaN;
  for (let hits = 0; hits <= EARLIER_HITS;) {
    const before = prey.system.stamina.value;
    const card = await attack(hunter, prey);
    if (!card.system.entries.some(({ actor }) => actor === prey.uuid)) continue;
    ({ bytes } = await meter(async () => required(await card.applyChanges(), "A hit was refused.")));
    if (prey.system.stamina.value < before) hits++;
  }
  return { name: `Bytes sent to apply a hit, after ${EARLIER_HITS} others`, value: bytes / 1000, unit: "KB", limit: 4 };
}

/** Counts every drawing of a card, even one that comes out the same and is thrown away. */
function countDrawings(): () => number {
  const { handlebars } = page.foundry.applications;
  const { renderTemplate } = handlebars;
  let count = 0;
  handlebars.renderTemplate = (path, context) => {
    if (path.includes("/cards/")) count++;
    return renderTemplate(path, context);
  };
  return () => count;
}

async function lateDay(): Promise<Figure[]> {
  const meter = await trafficMeter();
  const { tribe } = await createTribe(30);
  const drawings = countDrawings();
  const passDay = (): Promise<unknown> =>
    posted(page.game.system.api.passTime({ actors: [tribe], days: 1, doing: "travel" }));
  const measuredDay = async (): Promise<{ kilobytes: number; drawn: number }> => {
    await pause(REDRAWN_MS);
    const before = drawings();
    const { bytes } = await meter(passDay);
    await pause(REDRAWN_MS);
    return { kilobytes: bytes / 1000, drawn: required(drawings() - before, "The count misses the day's own card.") };
  };
  // The first day also stores each ledger's first sight of its actor, so the second is the harder one to match.
  const [first, second] = [await measuredDay(), await measuredDay()];
  for (let day = 3; day < DAYS; day++) await passDay();
  const last = await measuredDay();
  const name = `Day ${DAYS} against day 1 for a tribe of 30`;
  return [
    ratio(`${name}, in bytes`, [first.kilobytes, last.kilobytes], "KB", 1.5),
    ratio(`${name}, in cards drawn`, [first.drawn, last.drawn], "", 1.5),
    ratio(`Day ${DAYS} against day 2, in bytes`, [second.kilobytes, last.kilobytes], "KB", 1.5),
  ];
}

export async function history(): Promise<Figure[]> {
  seedDice();
  const hit = await lateHit();
  await emptyWorld();
  return [hit, ...(await lateDay())];
}

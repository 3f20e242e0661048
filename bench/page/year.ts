import type { Figure } from "../figure.ts";
import { page } from "./foundry.ts";
import { median, required, sampled, timed } from "./measure.ts";
import { createTribe, emptyWorld, posted, putToWork, seedDice, STORES, writeCounter } from "./world.ts";

interface Passage {
  milliseconds: number;
  cards: number;
  writes: number;
  /** Each is a document of its own, which takes a write however long the span is. */
  newStatuses: number;
}

/** Takes a new tribe through some days, timed from the call until the card is posted and the clock has moved. */
export async function passage(size: number, days: number, working = false): Promise<Passage> {
  const { messages, system } = page.game;
  await emptyWorld();
  const count = await writeCounter();
  const { tribe, members } = await createTribe(size);
  if (working) await putToWork({ tribe, members });
  const cardsBefore = messages.size;
  seedDice();
  const doing = working ? "rest" : "travel";
  let milliseconds = NaN;
  const writes = await count(async () => {
    milliseconds = await timed(() => posted(system.api.passTime({ actors: [tribe], days, doing })));
  });
  required(tribe.system.stores.food < STORES, "Nobody ate from the stores.");
  const standing = members.filter(({ system }) => system.stamina.value > 0);
  required(!working || (tribe.system.stores.hides > 0 && standing.length === size), "Not everybody worked the year.");
  const newStatuses = members.reduce((total, { effects }) => total + effects.size, 0);
  return { milliseconds, cards: messages.size - cardsBefore, writes, newStatuses };
}

export async function year(): Promise<Figure[]> {
  const years = await sampled(() => passage(30, 365));
  const worked = await sampled(() => passage(30, 365, true));
  const usual = (runs: Passage[]): number => median(runs.map(({ milliseconds }) => milliseconds));
  const [day, decade] = [await passage(30, 1), await passage(30, 3650)];
  const most = (read: (run: Passage) => number): number => Math.max(...years.map(read));
  const fixed = ({ writes, newStatuses }: Passage): number => writes - newStatuses;
  return [
    {
      name: "Thirty characters through a year",
      value: usual(years),
      unit: "ms",
      limit: 1000,
    },
    { name: "Thirty working people through a year, weather included", value: usual(worked), unit: "ms", limit: 5000 },
    { name: "That year, against one without a land", value: usual(worked) / usual(years), unit: "×", limit: 5 },
    {
      name: "Cards for either year",
      value: Math.max(...[...years, ...worked].map(({ cards }) => cards)),
      unit: "",
      limit: 1,
    },
    {
      name: "Writes for the year without a land (target: a day's, and one per new status)",
      value: most(({ writes }) => writes),
      unit: "",
      limit: fixed(day) + most(({ newStatuses }) => newStatuses),
    },
    {
      name: "Writes for ten years (the same target)",
      value: decade.writes,
      unit: "",
      limit: fixed(day) + decade.newStatuses,
    },
  ];
}

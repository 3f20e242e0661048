/** Work that must fit in a frame. The testbed's part in it cannot be told apart, so these are upper bounds. */
import type { Figure } from "../figure.ts";
import { type Actor, page } from "./foundry.ts";
import { median, pause, required, sampled, timed } from "./measure.ts";
import { attack, ladenCharacter, seedDice } from "./world.ts";

const FRAME_MS = 16;
const REPEATS = 10;
const CHAT_DRAWN_MS = 100;

/** Stops at the HTML: parsing and laying it out is the browser's work. */
async function prepareAndBuild(actor: Actor): Promise<void> {
  actor.reset();
  const context = await actor.sheet._prepareContext({});
  for (const { template } of Object.values(actor.sheet.constructor.PARTS))
    await page.foundry.applications.handlebars.renderTemplate(template, context);
}

export async function sheetTime(itemCount: number): Promise<number> {
  const actor = await ladenCharacter(itemCount);
  return median(await sampled(() => timed(() => prepareAndBuild(actor), REPEATS)));
}

/** Leaves out the trip to the server, between the decision and the drawing. */
async function attackTime(attacker: Actor, target: Actor): Promise<number> {
  let decided = 0;
  page.Hooks.once("preCreateChatMessage", () => void (decided = performance.now()));
  const start = performance.now();
  const card = await attack(attacker, target);
  // The chat log is drawing the same card, and its work would fall within the timing.
  await pause(CHAT_DRAWN_MS);
  return required(decided, "No message was announced.") - start + (await timed(() => card.renderHTML()));
}

export async function frame(): Promise<Figure[]> {
  seedDice();
  const sheet = await sheetTime(50);
  const [attacker, target] = [await ladenCharacter(50), await ladenCharacter(50)];
  const card = median(await sampled(() => attackTime(attacker, target)));
  return [
    {
      name: "Preparing an actor with 50 items and 8 conditions, and its sheet's HTML",
      value: sheet,
      unit: "ms",
      limit: FRAME_MS,
    },
    {
      name: "Deciding an attack between two such actors, and building its card",
      value: card,
      unit: "ms",
      limit: FRAME_MS,
    },
  ];
}

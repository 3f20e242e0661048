/** A calendar may tick every second, so a tick in which nothing happens must not depend on the size of the world. */
import type { Figure } from "../figure.ts";
import { page } from "./foundry.ts";
import { median, ratio, required, sampled } from "./measure.ts";
import { createActor, createTribe, emptyWorld, writerWatch } from "./world.ts";

const TICKS_PER_RUN = 200;
const SCENES = 10;
const TOKENS = 1000;

/** Returns when the page last heard that the clock moved, before any listener ran. */
function watchClock(): () => number {
  const { Hooks } = page;
  const { callAll } = Hooks;
  let heard = NaN;
  Hooks.callAll = (hook, ...args) => {
    if (hook === "updateWorldTime") heard = performance.now();
    return callAll.call(Hooks, hook, ...args);
  };
  return () => required(heard, "The page did not hear of the tick.");
}

async function placeTokens(): Promise<void> {
  const { id: actorId } = await createActor({ name: "Wolf", type: "creature" });
  const scenes = Array.from({ length: SCENES }, (_, index) => ({ name: `Valley ${index + 1}` }));
  for (const scene of await page.CONFIG.Scene.documentClass.createDocuments(scenes)) {
    const tokens = Array.from({ length: TOKENS / SCENES }, () => ({ name: "Wolf", actorId, actorLink: false }));
    await scene.createEmbeddedDocuments("Token", tokens);
    required(scene.tokens.size === tokens.length, "A token was dropped.");
  }
}

export async function ticks(): Promise<Figure[]> {
  const heardAt = watchClock();
  /** From the news of each tick until the writer is idle. The trip to the server would only flatter the ratio. */
  const tickTime = async (): Promise<number> => {
    const writerIsIdle = await writerWatch();
    const run = async (): Promise<number> => {
      let total = 0;
      for (let count = 0; count < TICKS_PER_RUN; count++) {
        await page.game.time.advance(1);
        await writerIsIdle();
        total += performance.now() - heardAt();
      }
      return total / TICKS_PER_RUN;
    };
    return median(await sampled(run));
  };
  await createTribe(30);
  // The browser compiles this code as it goes, which would count against whichever world came first.
  await tickTime();
  const small = await tickTime();
  await emptyWorld();
  await createTribe(300);
  const large = await tickTime();
  await placeTokens();
  return [
    ratio("A quiet tick, 300 characters against 30", [small, large], "ms", 1.5),
    ratio("The same with 1,000 unlinked tokens too", [small, await tickTime()], "ms", 1.5),
  ];
}

/** An edit of the stores concerns every member, and must cost no more than in proportion to them. */
import type { Figure } from "../figure.ts";
import { page } from "./foundry.ts";
import { median, pause, ratio, required, sampled, timed } from "./measure.ts";
import { createTribe, emptyWorld, writerWatch } from "./world.ts";

const LAG = 120;
/** Lets a sheet's delayed refresh go by, so that it falls in no other run. */
const REFRESHED_MS = 150;

/** From the edit until the writer is idle and the open sheet is drawn. */
async function editTimes(size: number): Promise<{ current: number; lagging: number }> {
  const { time } = page.game;
  await emptyWorld();
  const writerIsIdle = await writerWatch();
  const { tribe, members } = await createTribe(size);
  await tribe.sheet.render({ force: true });
  const lags = (): boolean => members.some(({ system }) => system.livedUntil < time.worldTime);
  const edit = async (lag: number): Promise<number> => {
    if (lag) await time.advance(lag);
    await writerIsIdle();
    await pause(REFRESHED_MS);
    await tribe.sheet.render();
    required(lags() === lag > 0, "The timers are not as this run needs them.");
    return timed(async () => {
      await tribe.update({ "system.stores.food": tribe.system.stores.food - 1 });
      await writerIsIdle();
      await tribe.sheet.render();
    });
  };
  const times = { current: median(await sampled(() => edit(0))), lagging: median(await sampled(() => edit(LAG))) };
  await tribe.sheet.close({ animate: false });
  return times;
}

export async function stores(): Promise<Figure[]> {
  const [small, large] = [await editTimes(30), await editTimes(300)];
  return [
    ratio("Editing the stores, 300 members against 30", [small.current, large.current], "ms", 12),
    ratio("The same while their timers lag", [small.lagging, large.lagging], "ms", 12),
  ];
}

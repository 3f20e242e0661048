/** The active GM can be logged in twice. Of that user's windows, the oldest that still answers is the writer. */
import { listen, send } from "./channel.ts";

/** How long a new window waits to hear of others, and how long a known one has to answer. */
const INTRODUCTION_MS = 400;
const ANSWER_MS = 3000;

const self = { window: "", since: 0 };
const elders = new Set<string>();
const awaitingElder = new Set<() => void>();
let introduced: Promise<unknown> = Promise.resolve();

function hearFromElder(withinMs: number): Promise<boolean> {
  return new Promise((resolve) => {
    const finish = (answered: boolean): void => {
      awaitingElder.delete(heard);
      clearTimeout(timer);
      resolve(answered);
    };
    const heard = (): void => finish(true);
    const timer = setTimeout(() => finish(false), withinMs);
    awaitingElder.add(heard);
    send("window", { ...self, asking: true });
  });
}

export function joinElection(): void {
  if (!game.user.isGM) return;
  Object.assign(self, { window: foundry.utils.randomID(), since: Date.now() });
  listen("window", ({ window, since, asking }, sender) => {
    if (sender.id !== game.user.id || typeof window !== "string" || typeof since !== "number") return;
    if (asking) send("window", self);
    if (since > self.since || (since === self.since && window > self.window)) return;
    elders.add(window);
    for (const heard of awaitingElder) heard();
  });
  introduced = hearFromElder(INTRODUCTION_MS);
}

export async function isWriter(): Promise<boolean> {
  if (!game.user.isActiveGM) return false;
  await introduced;
  if (elders.size && (await hearFromElder(ANSWER_MS))) return false;
  elders.clear();
  return true;
}

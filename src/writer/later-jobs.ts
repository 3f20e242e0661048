/** Jobs that many evenings never need. Any writer can be asked for them, and fetches their code when it is. */
import { onDemand } from "../platform/on-demand.ts";
import type { Correction } from "./cards/correct.ts";
import { defineJob } from "./queue.ts";

export const requestUndo = defineJob<{ card: string; later: boolean }>(
  "undo",
  onDemand(() => import("./undo.ts"), "undoJob"),
);

export const requestCorrection = defineJob<Correction & { card: string }>(
  "correct",
  onDemand(() => import("./cards/correct.ts"), "correctionJob"),
);

export const requestHandover = defineJob<{ item: string; to: string; quantity: number; id: string }>(
  "handover",
  onDemand(() => import("./handover.ts"), "handoverJob"),
);

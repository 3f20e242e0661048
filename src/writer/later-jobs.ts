/** The jobs that start-up has no use for. Any writer can be asked for them, and fetches their code when it is. */
import { onDemand } from "../platform/on-demand.ts";
import type { Span } from "../rules/time/span.ts";
import type { Correction } from "./cards/correct.ts";
import { defineJob } from "./queue.ts";

export const requestUndo = defineJob<{ card: string; later: boolean; edited: boolean }>(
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

export const requestApply = defineJob<{ card: string; quietly: boolean; force: boolean }>(
  "apply",
  onDemand(() => import("./cards/apply.ts"), "applyJob"),
);

export const requestUseUp = defineJob<{ card: string }>(
  "useUp",
  onDemand(() => import("./cards/apply.ts"), "useUpJob"),
);

export const requestSuccumb = defineJob<{ card: string; actor: string; resists: string }>(
  "succumb",
  onDemand(() => import("./cards/hits.ts"), "succumbJob"),
);

export const requestAnswer = defineJob<{ card: string; actor: string; roll: string; resists?: string }>(
  "answer",
  onDemand(() => import("./cards/answer.ts"), "answerJob"),
);

export const requestSpan = defineJob<{ span: Span; summary: string }>(
  "span",
  onDemand(() => import("./time/spans.ts"), "spanJob"),
);

export const requestCardSpan = defineJob<{ card: string }>(
  "cardSpan",
  onDemand(() => import("./time/spans.ts"), "cardSpanJob"),
);

export const requestDate = defineJob<{ time: number }>(
  "setDate",
  onDemand(() => import("./time/set-date.ts"), "setDateJob"),
);

export const requestNote = defineJob<{ tribe: string; ids: string[]; text?: string }>(
  "note",
  onDemand(() => import("./notes.ts"), "noteJob"),
);

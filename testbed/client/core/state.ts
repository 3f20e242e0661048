import type { World } from "../../common/protocol.ts";
import type { Collection } from "./collection.ts";
import type { Document } from "./documents/document.ts";
import { fault } from "./strict.ts";

const STAGES = ["init", "i18nInit", "documents", "prepare", "setup", "ready"] as const;
type Stage = (typeof STAGES)[number];

/** What this page knows, out of the system's reach. */
export const state = {
  stage: "init" as Stage,
  /** This page's copy of the stored world. Documents are built from it. */
  world: { documents: {}, settings: {}, awaitsDemo: false } as World,
  collections: new Map<string, Collection<Document>>(),
  activeUserIds: new Set<string>(),
  /** The scene that this user looks at instead of the active one. */
  viewedSceneId: null as string | null,
  preparing: 0,
};

export const hasReached = (stage: Stage): boolean => STAGES.indexOf(state.stage) >= STAGES.indexOf(stage);

export function requireStage(stage: Stage, what: string): void {
  if (!hasReached(stage)) fault(`${what} is not available during ${state.stage}.`);
}

export function refuseDuringPreparation(what: string): void {
  if (state.preparing) fault(`${what} was called while a document was being prepared.`);
}

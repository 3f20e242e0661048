import type { Data } from "./objects.ts";
import type { Action, PackManifest, Source, World } from "./protocol.ts";
import { byId, childrenOf, type Step } from "./world.ts";

export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;
export const LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;

const PLAYER_FIELDS = {
  Combat: ["_id", "round", "turn"],
  Combatant: ["_id", "initiative"],
  User: ["_id", "character", "color", "flags", "hotbar"],
};

export const isGM = (user: Data): boolean => Number(user.role) >= ROLES.ASSISTANT;

/** A user's ownership level over the last document of a path. */
export function levelOf(world: World, user: Source, path: Step[]): number {
  const step = path.at(-1);
  if (isGM(user)) return LEVELS.OWNER;
  if (!step) return LEVELS.NONE;
  const { type, source } = step;
  if (source.author === user._id || (type === "User" && source._id === user._id)) return LEVELS.OWNER;
  if (type === "Token" || type === "Combatant") {
    const tokens = childrenOf(byId(world.documents.Scene, source.sceneId) ?? {}, "tokens");
    const actor = byId(world.documents.Actor, source.actorId ?? byId(tokens, source.tokenId)?.actorId);
    return actor ? levelOf(world, user, [{ type: "Actor", source: actor }]) : LEVELS.NONE;
  }
  if (path.length > 1 && type !== "Actor") return levelOf(world, user, path.slice(0, -1));
  const ownership = (source.ownership ?? {}) as Record<string, number>;
  return ownership[user._id] ?? ownership.default ?? LEVELS.NONE;
}

/** Whether a user with default permissions may create, update or delete the last document of a path. */
export function mayWrite(world: World, user: Source, action: Action, path: Step[], changes: Data = {}): boolean {
  const { type } = path.at(-1) as Step;
  if (type === "User" && action !== "update") return user.role === ROLES.GAMEMASTER;
  if (isGM(user)) return true;
  const keys = Object.keys(changes).map((key) => key.replace(/^[-=]=/, ""));
  const owns = levelOf(world, user, path) === LEVELS.OWNER;
  const changesOnly = (fields: string[]): boolean => keys.every((key) => fields.includes(key));
  if (action === "update" && (keys.includes("ownership") || keys.includes("author"))) return false;
  switch (type) {
    case "ChatMessage":
    case "Macro":
      return action === "create" ? path[0]?.source.author === user._id : owns;
    case "Combat":
      return action === "update" && changesOnly(PLAYER_FIELDS.Combat);
    case "Combatant":
      return owns && (action !== "update" || changesOnly(PLAYER_FIELDS.Combatant));
    case "User":
      return owns && changesOnly(PLAYER_FIELDS.User);
    case "Scene":
      return false;
    case "Token":
      return owns && action === "update";
    default:
      return owns && (action === "update" || path.length > 1);
  }
}

export function packLevel(
  { ownership = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" } }: PackManifest,
  user: Data,
): number {
  const granted = Object.entries(ownership).filter(([role]) => Number(user.role) >= ROLES[role as keyof typeof ROLES]);
  return Math.max(LEVELS.NONE, ...granted.map(([, level]) => LEVELS[level as keyof typeof LEVELS]));
}

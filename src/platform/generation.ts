/** The seam: the only file that knows how Foundry 13 and 14 differ. The typings describe 13, so 14 is declared here. */
import { keysOf, type Visibility } from "../rules/vocabulary.ts";

const ROLL_MODES = { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" } as const;
const SHOW_ICON_ALWAYS = 2;

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "core.messageMode": string;
  }
}

type ChatMessageClass14 = typeof ChatMessage & { applyMode(data: object, mode: Visibility): unknown };

function isV14(): boolean {
  return game.release.generation >= 14;
}

export function foundryVersion(): string {
  return `${game.release.generation}.${game.release.build}`;
}

/** The user's choice in the chat sidebar. */
export function currentVisibility(): Visibility {
  const modes = keysOf(ROLL_MODES);
  if (isV14()) {
    const mode = game.settings.get("core", "messageMode");
    return modes.find((visibility) => visibility === mode) ?? "public";
  }
  const mode = game.settings.get("core", "rollMode");
  return modes.find((visibility) => ROLL_MODES[visibility] === mode) ?? "public";
}

/** Sets `whisper` and `blind` on data for a new message. */
export function applyVisibility(data: ChatMessage.CreateData, visibility: Visibility): void {
  // Whether 14 changes the data or returns a copy, a private card must not end up public.
  if (isV14()) Object.assign(data, (ChatMessage as ChatMessageClass14).applyMode(data, visibility));
  else ChatMessage.applyRollMode(data, ROLL_MODES[visibility]);
}

/** Data for an effect whose icon shows on the token. The rules keep its time, so core's duration stays empty. */
export function effectData<T extends object>(data: T): T {
  return { ...data, duration: {}, ...(isV14() && { showIcon: SHOW_ICON_ALWAYS }) };
}

interface Effect14 {
  system: object & { changes?: { key?: string; type: string; value: unknown }[] };
}

export function changesOf(effect: ActiveEffect.Implementation): { key: string; value: unknown; subtracts: boolean }[] {
  if (!isV14()) return effect.changes.map(({ key, value }) => ({ key, value, subtracts: false }));
  const { changes = [] }: Effect14["system"] = effect.system;
  return changes.map(({ key = "", type, value }) => ({ key, value, subtracts: type === "subtract" }));
}

/** False for a token on one of 14's Levels that cannot be seen from the one on screen. */
export function isOnViewedLevel(token: TokenDocument.Implementation): boolean {
  return !isV14() || !canvas.ready || !("viewed" in token) || token.viewed !== false;
}

interface Level14 {
  id: string;
  elevation?: { base?: number | null };
}

/** Scenes have Levels from 14 on. */
function levelOf(token: TokenDocument.Implementation): Level14 | undefined {
  const scene = token.parent;
  if (!isV14() || !scene || !("level" in token) || !("levels" in scene)) return undefined;
  return (scene.levels as ReadonlyMap<unknown, Level14> | undefined)?.get(token.level);
}

/** False for a token on another floor than the one on screen, even if it can be seen from there. */
export function isOnThisLevel(token: TokenDocument.Implementation): boolean {
  const level = levelOf(token);
  const shown = level && "level" in canvas ? (canvas.level as Level14 | null | undefined) : undefined;
  return shown ? shown.id === level?.id : isOnViewedLevel(token);
}

/** The elevation of the floor under a token, in the scene's units. */
export function floorUnder(token: TokenDocument.Implementation): number {
  const base = levelOf(token)?.elevation?.base ?? 0;
  return Number.isFinite(base) ? base : 0;
}

const FIRST_LEVEL = "defaultLevel0000";

/** Data for a new scene of one floor, with its picture. 14 keeps that in a Level, which a pack made for 13 may lack. */
export function withGround<T extends { name: string }>(scene: T, src: string): T {
  if (!isV14()) return scene;
  const ground = { _id: FIRST_LEVEL, name: scene.name, background: { src } };
  return { ...scene, levels: [ground], initialLevel: FIRST_LEVEL };
}

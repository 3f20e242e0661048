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

/** False for a token on another of 14's Levels than the one on screen. */
export function isOnViewedLevel(token: TokenDocument.Implementation): boolean {
  return !isV14() || !canvas.ready || !("viewed" in token) || token.viewed !== false;
}

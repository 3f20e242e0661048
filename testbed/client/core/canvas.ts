import type { Actor } from "./documents/actor.ts";
import type { Level } from "./documents/level.ts";
import type { Scene } from "./documents/scene.ts";
import type { TokenDocument } from "./documents/token.ts";
import { generation } from "./environment.ts";
import { game } from "./game.ts";
import type { Grid } from "./grid.ts";
import { Hooks } from "./hooks.ts";
import { hasReached } from "./state.ts";
import { strict } from "./strict.ts";
import { view } from "./view.ts";

const placed = new Map<TokenDocument, TokenPlaceable>();
const controlled = new Set<TokenPlaceable>();

/** A token of the viewed scene, which can be selected and targeted. */
export class TokenPlaceable {
  constructor(readonly document: TokenDocument) {}

  get id(): string {
    return this.document.id;
  }
  get name(): string {
    return this.document.name;
  }
  get actor(): Actor | null {
    return this.document.actor;
  }
  /** There are no walls or darkness, so only hiding a token keeps it from sight. */
  get visible(): boolean {
    return game.user.isGM || !this.document.hidden;
  }
  get center(): { x: number; y: number } {
    const { x, y } = this.document.getCenterPoint();
    return { x, y };
  }
  get controlled(): boolean {
    return controlled.has(this);
  }
  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const { targets } = game.user;
    if (releaseOthers)
      for (const other of targets) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (targeted === this.isTargeted) return;
    targets[targeted ? "add" : "delete"](this);
    Hooks.callAll("targetToken", game.user, this, targeted);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (!this.document.isOwner) return false;
    if (releaseOthers) for (const other of controlled) if (other !== this) other.release();
    if (this.controlled) return true;
    controlled.add(this);
    Hooks.callAll("controlToken", this, true);
    return true;
  }

  release(): boolean {
    if (controlled.delete(this)) Hooks.callAll("controlToken", this, false);
    return true;
  }
}

export const canvas = strict("canvas", {
  ready: false,
  get scene(): Scene | null {
    return hasReached("setup") ? (game.scenes.viewed ?? null) : null;
  },
  get grid(): Grid | null {
    return this.scene?.grid ?? null;
  },
  /** Only a scene's first Level is ever viewed. 13 has none. */
  get level(): Level | null | undefined {
    return generation === 14 ? (this.scene?.levels?.contents[0] ?? null) : undefined;
  },
  interface: strict("canvas.interface", {
    createScrollingText: (...args: Parameters<typeof view.scrollText>): Promise<void> => view.scrollText(...args),
  }),
  tokens: strict("canvas.tokens", {
    get placeables(): TokenPlaceable[] {
      return [...placed.values()];
    },
    get controlled(): TokenPlaceable[] {
      return [...controlled];
    },
    get: (id: string): TokenPlaceable | undefined => [...placed.values()].find((token) => token.id === id),
    releaseAll: (): void => controlled.forEach((token) => token.release()),
  }),
});

/** Called when this user turns to another scene, which no document hook tells of. */
export const sceneWatchers = new Set<() => void>();
let shown: Scene | null = null;

/** Matches the placed tokens to the viewed scene. */
export function refreshCanvas(): void {
  const documents = canvas.scene?.tokens.contents ?? [];
  for (const [document, token] of placed) {
    if (documents.includes(document)) continue;
    placed.delete(document);
    token.release();
    token.setTarget(false, { releaseOthers: false });
  }
  for (const document of documents) if (!placed.has(document)) placed.set(document, new TokenPlaceable(document));
  if (shown !== canvas.scene) for (const watcher of sceneWatchers) watcher();
  shown = canvas.scene;
}

import { redrawCardsSoon } from "../chat/card-element.ts";
import { keepUnseen } from "../chat/card-names.ts";
import { onWriter } from "../writer/queue.ts";

/** A token's name is stored, so the map, the tracker, dialogs and cards all show the same one. */
export const NUMBERED = / \((\d+)\)$/;

type Token = TokenDocument.Implementation;

/** Tokens that are linked to one actor are one person, and may share a name. */
function personOf({ actorLink, actorId, id }: Token): string | null {
  return actorLink ? actorId : id;
}

/** The second Wolf becomes "Wolf (2)". Core's `appendNumber` would number a lone creature too, and misses macros. */
function numbered(name: string, taken: readonly string[]): string {
  const stem = name.replace(NUMBERED, "");
  const numbers = taken.filter((one) => one.replace(NUMBERED, "") === stem).map((one) => NUMBERED.exec(one)?.[1] ?? 1);
  return `${stem} (${Math.max(...numbers.map(Number)) + 1})`;
}

/** Whoever had a name first keeps it, so `latest` is looked at last. */
async function numberNamesakes(scene: Scene.Implementation | null, latest?: Token): Promise<void> {
  if (!scene || !game.user.isGM || !game.scenes.has(scene.id ?? "")) return;
  const tokens = scene.tokens.filter(({ name, actorId }) => !!name && !!actorId);
  const taken = tokens.map(({ name }) => name);
  const bearers = new Map<string, string | null>();
  const updates = [];
  for (const token of tokens.toSorted((a, b) => Number(a === latest) - Number(b === latest))) {
    if (!bearers.has(token.name)) bearers.set(token.name, personOf(token));
    if (bearers.get(token.name) === personOf(token)) continue;
    const name = numbered(token.name, taken);
    taken.push(name);
    updates.push({ _id: token.id, name });
  }
  if (updates.length) await scene.updateEmbeddedDocuments("Token", updates);
}

/** For tokens that came with their scene, or from an older world. */
export async function numberEveryScene(): Promise<void> {
  for (const scene of game.scenes) await numberNamesakes(scene);
}

export function onSceneCreated(scene: Scene.Implementation): void {
  void onWriter(() => numberNamesakes(scene));
}

export class UmbralToken extends TokenDocument {
  private get hasNamesake(): boolean {
    const isNamesake = (other: Token): boolean =>
      other.name === this.name && !!other.actorId && personOf(other) !== personOf(this);
    return !!this.name && !!this.actorId && !!this.parent?.tokens.some(isNamesake);
  }

  /** A rename, or several tokens made at once, can still leave two of a name. */
  private keepNameApart(renamed?: Token): void {
    if (this.hasNamesake) void onWriter(() => numberNamesakes(this.parent, renamed));
  }

  protected override async _preCreate(...args: Parameters<TokenDocument["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    if (this.hasNamesake)
      this.updateSource({ name: numbered(this.name, this.parent?.tokens.map(({ name }) => name) ?? []) });
    return undefined;
  }

  /** Cards outlive a token, and must go on hiding one that players never saw. */
  protected override async _preDelete(...args: Parameters<TokenDocument["_preDelete"]>): Promise<boolean | undefined> {
    if ((await super._preDelete(...args)) === false) return false;
    const { actor } = this;
    if (this.hidden && actor && !actor.hasPlayerOwner && game.user.isGM) await keepUnseen(actor.uuid);
    return undefined;
  }

  protected override _onCreate(...args: Parameters<TokenDocument["_onCreate"]>): void {
    super._onCreate(...args);
    this.keepNameApart();
    if (this.actorLink) redrawCardsSoon();
  }

  protected override _onUpdate(...args: Parameters<TokenDocument["_onUpdate"]>): void {
    super._onUpdate(...args);
    const [changes] = args;
    if ("name" in changes || "actorLink" in changes) this.keepNameApart(this);
    if ("name" in changes || "hidden" in changes) redrawCardsSoon();
  }
}

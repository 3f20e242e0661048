/** A held torch lights its bearer's tokens. A token keeps its own light in a flag meanwhile, and gets it back. */
import { isBeing } from "../../platform/actors.ts";
import { itemStateOf } from "../../platform/gather.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { flame } from "./flame.ts";

type Token = TokenDocument.Implementation;

/** Text, because Foundry would merge an object into the last one, and 13 and 14 delete a key differently. */
const OWN_LIGHT = `flags.${SYSTEM_ID}.ownLight`;
const TORCH_METRES = `flags.${SYSTEM_ID}.torchMetres`;

function metresLit({ actor }: Token): number {
  const carried = isBeing(actor) ? actor.items.filter(({ type }) => type === "gear").map(itemStateOf) : [];
  return Math.max(0, ...carried.map((item) => (item.type === "gear" && item.held && item.quantity ? item.light : 0)));
}

export function needsRelighting(token: Token): boolean {
  return token.isOwner && metresLit(token) !== (foundry.utils.getProperty(token, TORCH_METRES) ?? 0);
}

function ownLightOf(token: Token): string {
  const kept: unknown = foundry.utils.getProperty(token, OWN_LIGHT);
  if (typeof kept === "string" && kept) return kept;
  const { dim, bright, color, alpha, animation } = token.toObject().light;
  return JSON.stringify({ dim, bright, color, alpha, animation });
}

function relit(token: Token, scene: Scene.Implementation): { _id: string | null; light: object } {
  const [metres, own] = [metresLit(token), ownLightOf(token)];
  return {
    _id: token.id,
    light: metres ? flame(metres, scene) : (JSON.parse(own) as object),
    ...{ [OWN_LIGHT]: metres ? own : "", [TORCH_METRES]: metres },
  };
}

export async function relightTokens(): Promise<void> {
  for (const scene of game.scenes) {
    const updates = scene.tokens.filter(needsRelighting).map((token) => relit(token, scene));
    if (updates.length) await scene.updateEmbeddedDocuments("Token", updates);
  }
}

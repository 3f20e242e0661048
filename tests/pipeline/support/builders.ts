// Arranges a world as a GM would. Each builder gives the GM's own documents: see `client.own` for anyone else's.
import type { Client } from "./client.ts";
import { headlessSystem } from "./system.ts";

/** `owner` is a user's name and `items` are as for `giveItems`; the rest is actor data. */
async function createActor(gm: Client, { owner = "", items = [], ...data }) {
  const ownership = owner
    ? { [gm.game.users.getName(owner).id]: gm.foundry.CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER }
    : {};
  const actor = await gm.Actor.implementation.create({ ownership, ...data });
  await giveItems(gm, actor, items);
  return actor;
}

export const createCharacter = (gm: Client, name: string, data = {}) =>
  createActor(gm, { name, type: "character", ...data });

export const createCreature = (gm: Client, name: string, data = {}) =>
  createActor(gm, { name, type: "creature", ...data });

export function createTribe(gm: Client, name: string, members: { uuid: string }[], { system = {}, ...data } = {}) {
  return createActor(gm, {
    name,
    type: "tribe",
    system: { members: members.map(({ uuid }) => uuid), ...system },
    ...data,
  });
}

/** A copy of the source of the item that has this slug in the packs. */
export function packedItem(slug: string, lang = "en") {
  const { manifest, packs } = headlessSystem();
  const stock = manifest.packs.filter(({ name, type }) => type === "Item" && name.endsWith(`-${lang}`));
  const found = stock.flatMap(({ name }) => packs[name]).find(({ system }) => system.slug === slug);
  if (!found) throw new Error(`No pack has "${slug}".`);
  return structuredClone(found);
}

/** Each item is a slug from the packs, or item data. */
export function giveItems(gm: Client, actor, items: (string | object)[]) {
  const data = items.map((item) => (typeof item === "string" ? packedItem(item, gm.lang) : item));
  return gm.own(actor).createEmbeddedDocuments("Item", data);
}

/** Puts a token on the active scene, `metres` from its edge. A creature's is unlinked, so act on `token.actor`. */
export async function placeToken(gm: Client, actor, { metres = 0, ...data } = {}) {
  const scene = gm.game.scenes.active;
  const x = Math.round((metres / scene.grid.distance) * scene.grid.size);
  const token = await gm.own(actor).getTokenDocument({ x, ...data });
  return (await scene.createEmbeddedDocuments("Token", [token.toObject()]))[0];
}

/** Starts a combat in which these tokens or actors act in this order. */
export async function startCombat(gm: Client, fighters) {
  const combat = await gm.Combat.implementation.create({ active: true, scene: gm.game.scenes.active.id });
  const combatants = fighters.map((fighter, index) => {
    const token = fighter.documentName === "Token" ? fighter : fighter.token;
    const who = token
      ? { tokenId: token.id, sceneId: token.parent.id, actorId: token.actorId }
      : { actorId: fighter.id };
    return { ...who, initiative: fighters.length - index };
  });
  await combat.createEmbeddedDocuments("Combatant", combatants);
  await combat.startCombat();
  return combat;
}

/** Tokens that went by an actor's name follow it. One with a name of its own, such as "Stranger", keeps that. */
import { NUMBERED } from "./token.ts";

export async function renameTokens(actor: Actor.Implementation, oldName: string): Promise<void> {
  const isOfActor = (token: TokenDocument.Implementation): boolean =>
    actor.isToken ? token === actor.token : token.actorId === actor.id && token.actor?.name === actor.name;
  const updatesFor = (token: TokenDocument.Implementation): { _id: string | null; name: string }[] => {
    if (token.name !== oldName && token.name.replace(NUMBERED, "") !== oldName) return [];
    // A token that is given a name of its own needs no number to tell it from its pack.
    const number = actor.isToken ? "" : token.name.slice(oldName.length);
    return token.isOwner && isOfActor(token) ? [{ _id: token.id, name: actor.name + number }] : [];
  };
  for (const scene of actor.pack ? [] : game.scenes.contents) {
    const updates = scene.tokens.contents.flatMap(updatesFor);
    if (updates.length) await scene.updateEmbeddedDocuments("Token", updates);
  }
}

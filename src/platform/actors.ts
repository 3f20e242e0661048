/** Finding actors and their tokens. Nothing here needs the canvas. */
import type { Being } from "../documents/actor.ts";
import { HIDDEN_UD } from "../rules/checks/check.ts";
import type { Choice } from "../rules/fields.ts";
import { isOnViewedLevel } from "./generation.ts";
import { t } from "./i18n.ts";
import { isOn } from "./settings.ts";

function isActor(document: unknown): document is Actor.Implementation {
  return document instanceof Actor;
}

export function isItem(document: unknown): document is Item.Implementation {
  return document instanceof Item;
}

export function isBeing(actor: unknown): actor is Being {
  return actor instanceof Actor && (actor.type === "character" || actor.type === "creature");
}

export function actorAt(uuid: unknown): Actor.Implementation | undefined {
  if (typeof uuid !== "string" || !/^(Actor|Scene)\./.test(uuid)) return undefined;
  try {
    const found: unknown = fromUuidSync(uuid);
    return isActor(found) ? found : undefined;
  } catch {
    // A token that has since been linked leaves a UUID that throws.
    return undefined;
  }
}

export function beingAt(uuid: unknown): Being | undefined {
  const actor = actorAt(uuid);
  return isBeing(actor) ? actor : undefined;
}

/** Someone goes by their token's name, so that cards and dialogs agree with the map. */
export function nameOf(actor: Actor.Implementation): string {
  return tokenOf(actor)?.name || actor.name;
}

/** An actor's tokens on this scene, or else on any. A player's character may be waiting on scenes that nobody has reached. */
export function tokensOf(actor: Actor.Implementation): TokenDocument.Implementation[] {
  if (actor.token) return [actor.token];
  const on = (scene: Scene.Implementation | undefined): TokenDocument.Implementation[] =>
    scene?.tokens.filter((token) => token.actorLink && token.actorId === actor.id) ?? [];
  const here = on(currentScene());
  const tokens = here.length || actor.hasPlayerOwner ? here : game.scenes.contents.flatMap(on);
  return tokens.sort((a, b) => Number(a.hidden) - Number(b.hidden));
}

/** The token was left on its scene, or is waiting there, while its actor plays on the active one. */
export function isElsewhere({ actorLink, actorId, parent }: TokenDocument.Implementation): boolean {
  const { active } = game.scenes;
  return actorLink && active !== parent && !!active?.tokens.some((one) => one.actorLink && one.actorId === actorId);
}

/** Whether the GM is keeping this actor out of this user's sight. */
export function isHidden(actor: Actor.Implementation): boolean {
  return !actor.isOwner && !!tokensOf(actor)[0]?.hidden;
}

/** The name that this user may read. */
export function shownNameOf(actor: Actor.Implementation): string {
  return isHidden(actor) ? t("UMBRAL.Card.Someone") : nameOf(actor);
}

/** Whether this user may see the actor's Defence, Protection and pools. */
export function seesSecretsOf(uuid: string): boolean {
  return (
    game.user.isGM ||
    (uuid !== HIDDEN_UD && isOn("revealFoes")) ||
    !!actorAt(uuid)?.testUserPermission(game.user, "OBSERVER")
  );
}

/** Somebody who was named when they were stored may have been renamed since, or deleted. */
export function currentNameOf({ uuid, name }: { uuid: string; name: string }): string {
  const actor = actorAt(uuid);
  return actor ? shownNameOf(actor) : name;
}

export function currentScene(): Scene.Implementation | undefined {
  return game.scenes.viewed ?? game.scenes.active;
}

export function tokenOf(actor: Actor.Implementation): TokenDocument.Implementation | undefined {
  return actor.token ?? currentScene()?.tokens.find((token) => token.actorLink && token.actorId === actor.id);
}

export function beingsAmong(actors: Iterable<unknown>): Being[] {
  return [...new Map([...actors].filter(isBeing).map((actor) => [actor.uuid, actor])).values()];
}

export function allCharacters(): Being[] {
  return beingsAmong(game.actors.filter(({ type }) => type === "character"));
}

export function targetedBeings(): Being[] {
  return beingsAmong([...game.user.targets].map((token) => token.actor));
}

export function selectedBeings(): Being[] {
  return beingsAmong((canvas.tokens?.controlled ?? []).map((token) => token.actor));
}

/** A dead member of a tribe takes no further part. One who is dying of old age still waits for a GM. */
export function isAncestor(member: Being): boolean {
  return member.type === "character" && member.statuses.has("dead") && isOn("family");
}

/** Whom a dialog offers: targets, combatants, tokens in sight, the players' characters and the tribe. */
export function nearbyBeings(): Being[] {
  const { isGM } = game.user;
  const fighters =
    game.combat?.combatants.filter((combatant) => isGM || !(combatant.hidden || combatant.token?.hidden)) ?? [];
  const tokens =
    currentScene()?.tokens.filter(
      (token) => isGM || (!token.hidden && isOnViewedLevel(token) && (token.object?.visible ?? true)),
    ) ?? [];
  const played = allCharacters().filter(({ hasPlayerOwner }) => hasPlayerOwner);
  const members = game.actors
    .filter((actor) => actor.type === "tribe" && actor.testUserPermission(game.user, "LIMITED"))
    .flatMap(({ system }) => ("members" in system ? system.members : []));
  const living = (actors: unknown[]): Being[] => beingsAmong(actors).filter((one) => !isAncestor(one));
  return beingsAmong([
    ...living(members.map(beingAt)),
    ...targetedBeings(),
    ...[...fighters, ...tokens].map(({ actor }) => actor),
    ...living(played),
  ]);
}

/** Tokens have names of their own. Two actors of one name that have none are numbered as in the world, in every list. */
export function namedChoices(actors: readonly Being[]): Choice[] {
  const named = actors.map((actor) => ({ actor, name: shownNameOf(actor) }));
  const choices = named.map(({ actor, name }) => {
    const clashes = !tokenOf(actor) && named.some((other) => other.name === name && other.actor !== actor);
    const namesakes = clashes ? game.actors.filter((other) => other.name === name).map(({ uuid }) => uuid) : [];
    const label = namesakes.length > 1 ? `${name} (${namesakes.sort().indexOf(actor.uuid) + 1})` : name;
    return { value: actor.uuid, label };
  });
  const collator = new Intl.Collator(game.i18n.lang, { numeric: true });
  return choices.sort((a, b) => collator.compare(a.label, b.label) || a.value.localeCompare(b.value));
}

/** What words about this actor must agree with. A tribe has none. */
export function sexOf(actor: unknown): string | undefined {
  return isBeing(actor) ? actor.system.sex : undefined;
}

/** Who has fought a creature, as far as the chat and the combat tracker remember. */
import { deedById } from "../rules/catalogue/deeds.ts";
import { beingAt, beingsAmong } from "./actors.ts";
import { areFoes } from "./sides.ts";

export function foughtWith(uuid: string): string[] {
  const blows = game.messages.contents.flatMap((message) => {
    if (!message.isCard() || !deedById(message.system.deed)?.strikes) return [];
    return [[message.system.actor, ...message.system.targets.map((target) => target.uuid)]];
  });
  const fights = game.combats.contents.map(({ combatants }) => combatants.map(({ actor }) => actor?.uuid));
  const met = [...blows, ...fights].filter((cast) => cast.includes(uuid)).flat();
  const foe = beingAt(uuid);
  return beingsAmong(met.map(beingAt))
    .filter((one) => one.type === "character" && !!foe && areFoes(one, foe))
    .map((one) => one.uuid);
}

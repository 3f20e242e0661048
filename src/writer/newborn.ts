/** Making a child's actor, and telling later whether anybody has changed it. */
import type { Being } from "../documents/actor.ts";
import { isBeing } from "../platform/actors.ts";
import { statusOf } from "../platform/status-effects.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { fingerprint } from "../rules/fingerprint.ts";
import type { Stats } from "../rules/state.ts";

/** All that a user would be sorry to lose, and that neither the clock nor a card changes by itself. */
export function printOf(child: Being, stats: Stats = child.system.stored): string {
  const { sex, people, characteristics, skills, prestige, task, family } = stats;
  const effects = child.effects.filter((effect) => !statusOf(effect));
  const owners = game.users.filter((user) => !user.isGM && child.testUserPermission(user, "OWNER"));
  const things = [...child.items, ...effects, ...owners].map(({ id, name }) => [id, name]);
  const scores = [...Object.values(characteristics), ...Object.values(skills)]
    .map(({ value }) => value)
    .filter(Boolean);
  return fingerprint(
    JSON.stringify([
      child.name,
      child.img,
      child.system.biography,
      sex,
      people,
      scores,
      prestige,
      task,
      family.spouse,
      things,
    ]),
  );
}

/** Its portrait is chosen as it is made, so only then can it be marked as it was at birth. Until then it counts as edited. */
export async function createChild(_id: string, data: object): Promise<void> {
  const child: unknown = await Actor.implementation.create(
    { ...data, _id, flags: { [SYSTEM_ID]: { born: "unmarked" } } } as Actor.CreateData,
    { keepId: true },
  );
  if (isBeing(child)) await child.update({ flags: { [SYSTEM_ID]: { born: printOf(child) } } });
}

/** Calling for an ambush, with the sides that the GM most likely means. */
import type { DeedOptions } from "../deeds/intent.ts";
import { takingPart } from "../deeds/usual-targets.ts";
import type { Being } from "../documents/actor.ts";
import { beingsAmong, isBeing, nearbyBeings, selectedBeings, targetedBeings, tokenOf } from "../platform/actors.ts";
import { explaining } from "../platform/i18n.ts";
import { areFoes } from "../platform/sides.ts";
import { inPlay, isDriven, withTribesOpened } from "../platform/tribes.ts";
import { refuse } from "../rules/label.ts";

/** A tribe stands for its members. */
export interface AmbushOptions extends DeedOptions {
  ambushers?: Actor.Implementation[];
  prey?: Actor.Implementation[];
}

function named(side: unknown): Being[] {
  return withTribesOpened(side).map((one) => (isBeing(one) && !one.pack ? one : refuse("UMBRAL.Refusal.NotTarget")));
}

/** Those on the map, or everyone at hand when the table plays without one. */
function present(): Being[] {
  const living = takingPart("ambush", nearbyBeings());
  return living.some(tokenOf) ? living.filter(tokenOf) : living;
}

function foesOf(side: readonly Being[]): Being[] {
  return present().filter((other) => side.some((one) => areFoes(one, other)));
}

/** The selected lie in wait for the targeted. Failing that, the party ambushes its foes, unless it is the prey. */
function sidesFor(options: AmbushOptions): { ambushers: Being[]; prey: Being[] } {
  const prey = options.prey ? named(options.prey) : targetedBeings();
  const picked = options.ambushers ? named(options.ambushers) : selectedBeings().filter((one) => !prey.includes(one));
  // A box dragged around everybody holds both sides.
  const hunter = options.ambushers || prey.length ? undefined : picked.find(isDriven);
  const boxed = picked.filter((one) => hunter && areFoes(hunter, one));
  const usual = prey.some(isDriven) ? foesOf(prey) : inPlay(present());
  const ambushers = picked.length ? picked.filter((one) => !boxed.includes(one)) : usual;
  return { ambushers, prey: [prey, boxed].find(({ length }) => length) ?? foesOf(ambushers) };
}

export function callAmbush(options: AmbushOptions = {}): Promise<unknown> {
  return explaining(() => {
    if (!game.user.isGM) refuse("UMBRAL.Refusal.GmOnly");
    const { ambushers, prey } = sidesFor(options);
    const targets = beingsAmong([...ambushers, ...prey]);
    const anyone = targets[0] ?? nearbyBeings()[0] ?? refuse("UMBRAL.Dialog.Nobody");
    return anyone.perform("ambush", { ...options, targets, ambushers: ambushers.map(({ uuid }) => uuid) });
  });
}

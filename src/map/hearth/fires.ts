/** Makes the map agree with the ledgers, so that Undo, burning out and putting out need no code of their own here. */
import { isBeing, isElsewhere } from "../../platform/actors.ts";
import { metresToSpot } from "../../platform/distances.ts";
import { present } from "../../platform/present.ts";
import { readCauses } from "../../platform/status-effects.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { allHolders, type Holder } from "../../platform/tribes.ts";
import { type Fire, firesideChanges, firesOf } from "../../rules/activities/fireside.ts";
import type { Change } from "../../rules/changes/changes.ts";
import type { ActorState } from "../../rules/state.ts";
import { editOwned } from "../../writer/upkeep.ts";
import { flame } from "./flame.ts";

type Light = AmbientLightDocument.Implementation;

const LIGHT_METRES = 10;

function fireIdOf(light: Light): unknown {
  return foundry.utils.getProperty(light, `flags.${SYSTEM_ID}.fire`);
}

export function fireLightsOn(scene: Scene.Implementation): Light[] {
  return scene.lights.filter((light) => !!fireIdOf(light));
}

/** A copy of a keeper keeps the same fire, which counts once. */
export function liveFires(): Fire[] {
  const keepers = allHolders().filter(({ statuses }) => statuses.has("fireKeeper"));
  const fires = keepers.flatMap((keeper) => firesOf({ causes: readCauses(keeper) }, present()));
  return [...new Map(fires.filter(({ spot }) => game.scenes.has(spot.scene)).map((fire) => [fire.id, fire])).values()];
}

function hasLight({ id, spot }: Fire): boolean {
  return !!game.scenes.get(spot.scene)?.lights.some((light) => fireIdOf(light) === id);
}

function metresTo({ spot }: Fire, { uuid }: Holder): number | undefined {
  const tokens = game.scenes.get(spot.scene)?.tokens.filter(({ actor }) => actor?.uuid === uuid) ?? [];
  const metres = tokens.map((token) => (isElsewhere(token) ? Infinity : metresToSpot(token, spot)));
  return metres.length ? Math.min(...metres) : undefined;
}

/** Only a GM can make a light, so with none online a fire that lacks one is not news. */
function unlit(fires: readonly Fire[]): Fire[] {
  return game.user.isGM ? fires.filter((fire) => !hasLight(fire)) : [];
}

function deadLightsOn(scene: Scene.Implementation, fires: readonly Fire[]): Light[] {
  return game.user.isGM ? fireLightsOn(scene).filter((light) => !fires.some(({ id }) => id === fireIdOf(light))) : [];
}

interface Plan {
  fires: Fire[];
  fresh: Fire[];
  /** Those whose warmth is out of date. */
  beings: Holder[];
  changesFor: (being: Holder, state: Pick<ActorState, "causes">) => Change[];
}

function plan(moved: ReadonlySet<string>): Plan {
  const fires = liveFires();
  const fresh = unlit(fires);
  const changesFor: Plan["changesFor"] = (being, state) =>
    firesideChanges(
      state,
      fires.map((fire) => ({
        fire,
        metres: metresTo(fire, being),
        arriving: moved.has(being.uuid) || fresh.includes(fire),
      })),
    );
  const beings = allHolders()
    .filter((one) => isBeing(one) && one.isOwner && (fires.length || one.statuses.has("warmed")))
    .filter((one) => changesFor(one, { causes: readCauses(one) }).length);
  return { fires, fresh, beings, changesFor };
}

/** `moved` holds the UUIDs of those whose tokens have just moved or arrived. */
export function firesNeedTending(moved: ReadonlySet<string>): boolean {
  const { fires, fresh, beings } = plan(moved);
  return fresh.length + beings.length > 0 || game.scenes.some((scene) => deadLightsOn(scene, fires).length > 0);
}

export async function tendFires(moved: ReadonlySet<string>): Promise<void> {
  const { fires, fresh, beings, changesFor } = plan(moved);
  // Warmth comes first: if this window closes now, the missing light tells the next writer that the fire is new.
  await editOwned(
    beings.map(({ uuid }) => uuid),
    (desk, being) => {
      for (const change of changesFor(being, desk.open(being).draft))
        desk.change(being, [change], "", change.kind === "gain" ? change.cause?.origin : "");
    },
  );
  for (const scene of game.scenes) {
    const dead = deadLightsOn(scene, fires).map(({ id }) => id ?? "");
    if (dead.length) await scene.deleteEmbeddedDocuments("AmbientLight", dead);
    const lights = fresh
      .filter(({ spot }) => spot.scene === scene.id)
      .map(({ id, spot: { x, y, elevation } }) => ({
        x: Math.round(x),
        y: Math.round(y),
        elevation,
        config: flame(LIGHT_METRES, scene),
        flags: { [SYSTEM_ID]: { fire: id } },
      }));
    if (lights.length) await scene.createEmbeddedDocuments("AmbientLight", lights);
  }
}

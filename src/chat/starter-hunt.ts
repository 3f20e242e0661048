/** Brings the starter hunt's scenes into the world. Imports keep their ids, so a second click finds all in place. */
import { flag, list } from "../data/fields.ts";
import { type FieldOf, id, number, parse, record } from "../data/parse.ts";
import { withGround } from "../platform/generation.ts";
import { explaining, notify } from "../platform/i18n.ts";
import { importsOf, packDocuments } from "../platform/packs.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { isTribe } from "../platform/tribes.ts";
import { label, refuse } from "../rules/label.ts";

type Packed = Scene.Implementation;

interface Point {
  x: number;
  y: number;
}

/** What a packed scene says about its picture, and about who stands where. */
interface Staging {
  picture: string;
  beasts: (Point & { actor: string; hidden: boolean })[];
  hunters: Point[];
}

function stagingSchema(): FieldOf<Staging> {
  return record({
    picture: id(),
    beasts: list(record({ x: number(), y: number(), actor: id(), hidden: flag() })),
    hunters: list(record({ x: number(), y: number() })),
  });
}

export function stagingOf(scene: Packed): Staging | undefined {
  return parse(stagingSchema, foundry.utils.getProperty(scene, `flags.${SYSTEM_ID}.staging`));
}

async function importBeasts(ids: readonly string[]): Promise<void> {
  const data = (await packDocuments<Actor.Implementation>("creatures"))
    .filter(({ id }) => ids.includes(id ?? "") && !game.actors.has(id ?? ""))
    .map((beast) => game.actors.fromCompendium(beast, { keepId: true }));
  if (data.length) await Actor.implementation.createDocuments(data, { keepId: true });
}

/** Whoever has a token there already is left where the GM has put them. */
async function place(scene: Packed, marks: readonly (Point & { actor: string })[]): Promise<void> {
  const tokens = [];
  for (const { actor, ...where } of marks) {
    if (scene.tokens.some(({ actorId }) => actorId === actor)) continue;
    const token = await game.actors.get(actor)?.getTokenDocument(where);
    if (token) tokens.push(token.toObject());
  }
  if (tokens.length) await scene.createEmbeddedDocuments("Token", tokens);
}

const READY_HUNTERS = 4;

/** Of the ready characters, those who are meant for players. */
export function huntersAmong(ready: readonly Actor.Implementation[]): Actor.Implementation[] {
  return ready
    .filter((actor) => !isTribe(actor))
    .sort((a, b) => a.sort - b.sort)
    .slice(0, READY_HUNTERS);
}

/** Puts those of the ready hunters who are in the world on their marks, in whichever of the hunt's scenes are. */
export async function placeHunters(): Promise<void> {
  const hunters = huntersAmong(await packDocuments<Actor.Implementation>("characters"));
  for (const scene of game.scenes) {
    const marks = stagingOf(scene)?.hunters ?? [];
    await place(
      scene,
      marks.map((where, index) => ({ ...where, actor: importsOf(hunters[index]?.id ?? null)[0]?.id ?? "" })),
    );
  }
}

async function stage(packed: Packed): Promise<Packed | undefined> {
  const staging = stagingOf(packed);
  if (!staging) return undefined;
  await importBeasts(staging.beasts.map(({ actor }) => actor));
  if (!game.scenes.has(packed.id ?? "")) {
    const data = withGround(game.scenes.fromCompendium(packed, { keepId: true }), staging.picture);
    await Scene.implementation.createDocuments([{ ...data, navigation: true }], { keepId: true });
  }
  const scene = game.scenes.get(packed.id ?? "");
  if (scene) await place(scene, staging.beasts);
  return scene;
}

async function stageAll(): Promise<void> {
  if (!game.user.isGM) refuse("UMBRAL.Refusal.GmOnly");
  const packed = (await packDocuments<Packed>("scenes")).sort((a, b) => a.sort - b.sort);
  const scenes = [];
  for (const one of packed) scenes.push(await stage(one));
  await placeHunters();
  // A table that is playing on another map is not pulled away from it.
  if (!game.scenes.active?.tokens.size) await scenes[0]?.activate();
  notify("info", label("UMBRAL.Welcome.ScenesReady"));
}

let underWay: Promise<unknown> | undefined;

/** A double click shares the first click's work. */
export async function bringInHunt(): Promise<void> {
  await (underWay ??= explaining(stageAll).finally(() => (underWay = undefined)));
}

/** Fires and torches on the map. Every client hears each change; the writer acts, and only if something is out of date. */
import { onHook } from "../../platform/hooks.ts";
import { statusOf } from "../../platform/status-effects.ts";
import { isFromNewerRelease } from "../../writer/migrate.ts";
import { onWriter } from "../../writer/queue.ts";
import { safely } from "../safely.ts";
import { fireLightsOn, firesNeedTending, tendFires } from "./fires.ts";
import { needsRelighting, relightTokens } from "./torches.ts";

type Token = TokenDocument.Implementation;

const PLACING = ["x", "y", "elevation", "width", "height", "actorId", "actorLink"];

function write(what: string, isNeeded: () => boolean, job: () => Promise<void>, userId?: string): void {
  void safely(what, async () => {
    const mayWrite = game.user.isGM || userId === game.user.id;
    if (mayWrite && !isFromNewerRelease() && isNeeded()) await onWriter(async () => safely(what, job), userId);
  });
}

function checkFires(userId?: string, mover?: Token): void {
  const moved = new Set(mover?.actor ? [mover.actor.uuid] : []);
  write(
    "fires",
    () => firesNeedTending(moved),
    () => tendFires(moved),
    userId,
  );
}

function checkTorches(userId?: string): void {
  write("torches", () => game.scenes.some(({ tokens }) => tokens.some(needsRelighting)), relightTokens, userId);
}

function checkAll(userId?: string, mover?: Token): void {
  checkFires(userId, mover);
  checkTorches(userId);
}

/** Whatever else the hooks of a document's creation, update and deletion pass, the user's id comes last. */
function onAnyChange<Changed>(kind: string, listener: (document: Changed, userId: string) => void): void {
  for (const verb of ["create", "update", "delete"])
    onHook(`${verb}${kind}`, (document: Changed, ...rest: unknown[]) => listener(document, String(rest.at(-1))));
}

/** Call it once the writer has started. */
export function watchHearths(): void {
  safely("hearths", () => {
    onAnyChange<Item.Implementation>("Item", ({ type }, userId) => type === "gear" && checkTorches(userId));
    onAnyChange<ActiveEffect.Implementation>("ActiveEffect", (effect, userId) => {
      if (statusOf(effect) === "fireKeeper" || statusOf(effect) === "warmed") checkFires(userId);
    });
    Hooks.on("createToken", (token, _options, userId) => checkAll(userId, token));
    Hooks.on("updateToken", (token, changes, _options, userId) => {
      if (PLACING.some((key) => key in changes)) checkAll(userId, token);
    });
    Hooks.on("updateScene", (_scene, changes, _options, userId) => void ("active" in changes && checkFires(userId)));
    for (const hook of ["deleteToken", "deleteActor", "createScene", "deleteScene"])
      onHook(hook, (_document: unknown, _options: unknown, userId: string) => checkAll(userId));
    // A living keeper's fire ends with its cause. This is for the dead, whom time no longer touches.
    Hooks.on("updateWorldTime", () => {
      if (game.user.isGM && game.scenes.some((scene) => fireLightsOn(scene).length > 0))
        void onWriter(async () => safely("fires", () => tendFires(new Set())));
    });
    // Whoever takes over as the writer catches up with what was done while there was none.
    Hooks.on("userConnected", () => checkAll());
    checkAll();
  });
}

/**
 * The clock writes nothing between boundaries, so an actor's timers can lag by up to a day. They are brought up to date
 * before anything else changes, or a wound would start healing from before it was taken.
 */
import type { Being } from "../../documents/actor.ts";
import { beingAt, beingsAmong } from "../../platform/actors.ts";
import { worldOf } from "../../platform/calendar.ts";
import { explaining } from "../../platform/i18n.ts";
import { isDriven, larderOf, tribeOf } from "../../platform/tribes.ts";
import { diff } from "../../rules/changes/patch.ts";
import { draftOf } from "../../rules/state.ts";
import { crossesBoundary, passage, spanOf } from "../../rules/time/passage.ts";
import { DAY, MINUTE } from "../../rules/vocabulary.ts";
import { defineJob } from "../queue.ts";
import { beginEdit, commit, type Edit } from "../store.ts";

function lags(actor: Being, atLeast = 0): boolean {
  const lag = game.time.worldTime - actor.system.livedUntil;
  return lag > atLeast && lag < DAY && isDriven(actor);
}

/** An edit whose timers are up to date. Anything more than timers is left for the clock, which has a card for it. */
export function beginEditNow(actor: Being): Edit {
  const edit = beginEdit(actor);
  if (!lags(actor)) return edit;
  const tribe = tribeOf(actor);
  const larder = tribe && larderOf(tribe);
  // Short rations depend on who eats first.
  const before = beingsAmong(larder?.members.slice(0, larder.members.indexOf(actor.uuid)).map(beingAt) ?? []);
  const counted = larder && (larder.food !== null || larder.water !== null);
  const draft = draftOf(edit.stored);
  const lives = [...(counted ? before.map((other) => beginEdit(other).draft) : []), draft].map((one) => ({
    draft: one,
    driven: true,
    log: [],
  }));
  Array.from(
    passage(
      lives,
      larder ? [larder] : [],
      game.time.worldTime,
      spanOf(0),
      worldOf(() => 1),
    ),
  );
  return crossesBoundary(diff(edit.stored, draft)) ? edit : { ...edit, draft };
}

const requestCatchUp = defineJob<{ actors: string[] }>("catchUp", async ({ actors }) => {
  const writable = beingsAmong([actors].flat().map(beingAt)).filter(({ isOwner }) => isOwner);
  await commit(writable.map(beginEditNow));
});

/** For a change that does not come through the writer. */
export async function catchUp(actors: readonly Being[]): Promise<void> {
  const lagging = actors.filter((actor) => !actor.pack && lags(actor, MINUTE)).map(({ uuid }) => uuid);
  if (lagging.length) await explaining(() => requestCatchUp({ actors: lagging }));
}

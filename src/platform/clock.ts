/** The world clock, whoever moves it: statuses run out and sickness takes its course. */
import { postCard } from "../chat/post.ts";
import type { Being } from "../documents/actor.ts";
import type { Entry } from "../rules/card.ts";
import { label } from "../rules/label.ts";
import { withReceipt } from "../rules/ledger.ts";
import { diff } from "../rules/patch.ts";
import { settle } from "../rules/settle.ts";
import type { Happening } from "../rules/time/log.ts";
import { elapseStatuses, nextStatusTime } from "../rules/time/statuses.ts";
import { beingsAmong } from "./actors.ts";
import { occasionOf } from "./gather.ts";
import { statusOf } from "./status-effects.ts";
import { beginEdit, commit, type Edit } from "./store.ts";
import { iconPath } from "./system.ts";
import { onWriter } from "./writer.ts";

function afflictedBeings(): Being[] {
  const unlinked = game.scenes.contents.flatMap((scene) =>
    scene.tokens.filter((token) => !token.actorLink).map(({ actor }) => actor),
  );
  return beingsAmong([...game.actors.contents, ...unlinked]).filter((actor) =>
    actor.effects.some((effect) => !!statusOf(effect)),
  );
}

async function expireStatuses(now: number): Promise<void> {
  const card = foundry.utils.randomID();
  const edits: Edit[] = [];
  const entries: Entry[] = [];
  for (const actor of afflictedBeings()) {
    const edit = beginEdit(actor);
    const happenings: Happening[] = [];
    for (let at = nextStatusTime(edit.draft); at <= now; at = nextStatusTime(edit.draft)) {
      const occasion = { ...occasionOf(`${card}-${at}`), now: at };
      happenings.push(...elapseStatuses(edit.draft, occasion));
      settle(edit.draft, occasion);
    }
    if (!happenings.length) continue;
    const receipt = { card, entry: "result", actor: actor.uuid, posted: Date.now(), by: game.user.id, help: false };
    edit.ledger = withReceipt(edit.ledger, { ...receipt, patch: diff(edit.stored, edit.draft) });
    edits.push(edit);
    entries.push({
      id: "result",
      actor: actor.uuid,
      name: edit.draft.name,
      changes: [],
      chronicle: { happenings, unresolved: [] },
    });
  }
  if (!edits.length) return;
  await commit(edits);
  const heading = { text: label("UMBRAL.Deed.time") };
  await postCard(
    { deed: "time", heading, img: iconPath("sands-of-time"), entries },
    { id: card, visibility: "public" },
  );
}

export function onClockMoved(now: number): Promise<void> {
  return onWriter(() => expireStatuses(now));
}

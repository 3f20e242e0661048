/** A deed from its input to its aftermath, done by a GM through the system's own pipeline. */
import { USED_UP } from "../../src/rules/cards/card.ts";
import type { WorldOptions } from "../../src/rules/deeds/deed.ts";
import type { ItemState } from "../../src/rules/items.ts";
import type { ActorState } from "../../src/rules/state.ts";
import { idFor, openStage, withIds, withNames } from "./stage.ts";

export interface Performance {
  actor: ActorState;
  targets: ActorState[];
  item?: ItemState;
  input: Record<string, unknown>;
  now: number;
  options: WorldOptions;
  faces: number[];
  force: boolean;
}

let stage: ReturnType<typeof openStage> | undefined;
let queue: Promise<unknown> = Promise.resolve();

async function play(id: string, { actor, targets, item, input, now, options, faces, force }: Performance) {
  const { table, gm, set, read, documentOf } = await (stage ??= openStage());
  const succeeded = (result: unknown) => {
    if (!result) throw new Error(`Refused: ${gm.notifications.at(-1)?.text}`);
  };
  await set([actor, ...targets], now, options);
  table.dice.script(...faces);
  const choices = {
    ...withIds(input, actor),
    targets: targets.map(documentOf),
    item: item && idFor(item.id),
    force,
    dialog: false,
  };
  const card = await documentOf(actor).perform(id, choices);
  if (!card) {
    // The user is only shown a notification. Asking again throws the Refusal behind it.
    const { approve, intentOf } = await gm.import("deeds/intent.ts");
    approve(intentOf(id, documentOf(actor), choices));
  }
  succeeded(card);
  for (const { actor: uuid, spec } of card.system.asks) {
    if (spec.answers) succeeded(await card.answer({ uuid }, { force, dialog: false }));
  }
  if (card.system.entries.length) succeeded(await card.applyChanges());
  await table.settle();
  table.assertNoErrors();
  if (table.dice.left.length) throw new Error(`These faces were never rolled: ${table.dice.left.join(", ")}.`);

  const { entries, notes, offers } = withNames(card.system);
  const own = card.rolls.find(({ check }) => check);
  return {
    outcome: own?.outcome,
    ud: own?.ud,
    check: own?.check,
    rolls: card.rolls.filter(({ check }) => !check).map(({ options, total }) => ({ formula: options.text, total })),
    impacts: entries.filter(({ id }) => id !== USED_UP).map(({ actor, changes }) => ({ actor, changes })),
    notes,
    offers,
    actor: read(actor),
    targets: targets.map(read),
  };
}

/** A test file has one table, so deeds that a test starts together take turns at it. */
export function perform(id: string, performance: Performance) {
  const result = queue.then(() => play(id, performance));
  queue = result.catch(() => undefined);
  return result;
}

/**
 * All or nothing. Foundry 13 cannot write several documents at once, so a job that needs more than one request first
 * stores its whole batch on the writer's own User, which no player can edit. If the page then closes halfway, the next
 * writer finds the batch and finishes it.
 */
import { actorAt } from "../platform/actors.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { holderAt } from "../platform/tribes.ts";
import { refuse } from "../rules/label.ts";
import { confirmLead, Deposed } from "./election.ts";
import {
  actorRequests,
  type ActorWrite,
  type Closing,
  closingRequests,
  embeddedRequests,
  type WriteRequest,
} from "./writes.ts";

export interface Batch {
  /** Becomes the mark of each actor's ledger. */
  id: string;
  actors: ActorWrite[];
  closing: Closing[];
}

/** Each user's stored batch, once it is known to be finished. It is left there, since clearing it would cost a write. */
const finished = new Map<string | null, string>();

function waitingActors({ actors }: Batch): ActorWrite[] {
  return actors.filter(({ uuid, mark }) => holderAt(uuid)?.system._source.ledger.mark === mark);
}

/** A player can store anything on their User, so their batch reaches only what they own. */
function storedBatch(user: User.Implementation, text: string): Batch | undefined {
  try {
    const { id, actors, closing } = JSON.parse(text) as Batch;
    const owned = actors.filter(({ uuid }) => actorAt(uuid)?.testUserPermission(user, "OWNER"));
    return { id: String(id), actors: owned, closing: user.isGM ? closing : [] };
  } catch {
    return undefined;
  }
}

function unfinishedBatches(): [User.Implementation, Batch][] {
  return game.users.contents.flatMap((user) => {
    const text = user.flags[SYSTEM_ID]?.batch;
    if (!text || finished.get(user.id) === text) return [];
    const batch = storedBatch(user, text);
    if (batch && (batch.closing.length || waitingActors(batch).length)) return [[user, batch]];
    finished.set(user.id, text);
    return [];
  });
}

async function inOrder(requests: readonly WriteRequest[]): Promise<void> {
  for (const request of requests) {
    await confirmLead();
    await request();
  }
}

function store(user: User.Implementation, batch: Batch | undefined): Promise<void> {
  return inOrder([() => user.update({ flags: { [SYSTEM_ID]: { batch: batch ? JSON.stringify(batch) : "" } } })]);
}

async function writeActors(batch: Batch): Promise<void> {
  const waiting = waitingActors(batch);
  try {
    const results = await Promise.allSettled(embeddedRequests(waiting).map(inOrder));
    for (const result of results) if (result.status === "rejected") throw result.reason;
    await inOrder(actorRequests(waiting, batch.id));
  } catch (error) {
    // Somebody deleted an actor while its write was on the way, and the others must still have theirs.
    if (waiting.every(({ uuid }) => holderAt(uuid))) throw error;
    await writeActors(batch);
  }
}

async function finish(user: User.Implementation, batch: Batch): Promise<void> {
  await writeActors(batch);
  await inOrder(closingRequests(batch.closing));
  // An actor that is still waiting has had its update vetoed, and would have it vetoed before every job.
  if (batch.closing.length || waitingActors(batch).length) await store(user, undefined);
}

/** Runs before every job. With no GM online, a player finishes only their own. */
export async function finishBatches(): Promise<void> {
  for (const [user, batch] of unfinishedBatches()) {
    if (!game.user.isGM && !user.isSelf) continue;
    try {
      await finish(user, batch);
    } catch (error) {
      if (error instanceof Deposed) throw error;
      console.error(error);
      await store(user, undefined);
    }
  }
}

/** Writes all of a batch. Resolves to false, with nothing written, if `stillHolds` fails at the last moment. */
export async function writeBatch(batch: Batch, stillHolds = (): boolean => true): Promise<boolean> {
  const halfWritten = unfinishedBatches().flatMap(([, other]) => other.actors.map(({ uuid }) => uuid));
  if (batch.actors.some(({ uuid }) => halfWritten.includes(uuid) || !holderAt(uuid)?.isOwner))
    refuse("UMBRAL.Refusal.NeedsGm");
  const requests = [
    ...embeddedRequests(batch.actors).flat(),
    ...actorRequests(batch.actors),
    ...closingRequests(batch.closing),
  ];
  if (requests.length > 1) await store(game.user, batch);
  if (!stillHolds()) {
    if (requests.length > 1) await store(game.user, undefined);
    return false;
  }
  await (requests.length > 1 ? finish(game.user, batch) : inOrder(requests));
  return true;
}

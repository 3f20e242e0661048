/**
 * With no GM online each player writes for themselves, so two who own the same tribe could both take its last poultice.
 * They take turns: each asks the others first, and whoever is writing, or asked earlier, answers only when done. The
 * server keeps messages in order, so that answer arrives after their writes.
 */
import { listen, send } from "./channel.ts";

/** A page that is still loading never answers. One that has said "wait" is given longer. */
const ANSWER_MS = 3000;
const WORK_MS = 12_000;

interface Bid {
  ticket: number;
  /** Who has yet to give way, each with the timer after which they are no longer waited for. */
  awaited: Map<string, ReturnType<typeof setTimeout>>;
  begin: () => void;
  /** The answers that are owed when this job is done. */
  owed: (() => void)[];
}

let lastTicket = 0;
let bid: Bid | undefined;

function rivals(): string[] {
  if (game.users.activeGM) return [];
  const sharesAnActor = (user: User.Implementation): boolean =>
    game.actors.some((actor) => actor.isOwner && actor.testUserPermission(user, "OWNER"));
  return game.users.filter((user) => user.active && !user.isSelf && sharesAnActor(user)).map(({ id }) => id);
}

function stopAwaiting(user: string): void {
  clearTimeout(bid?.awaited.get(user));
  if (bid?.awaited.delete(user) && !bid.awaited.size) bid.begin();
}

function awaitFor(user: string, milliseconds: number): void {
  clearTimeout(bid?.awaited.get(user));
  bid?.awaited.set(
    user,
    setTimeout(() => stopAwaiting(user), milliseconds),
  );
}

/** The queue runs one job at a time, so a client never has two bids. */
export async function withFloor<T>(task: () => Promise<T>): Promise<T> {
  const others = rivals();
  if (!others.length) return task();
  const owed: Bid["owed"] = [];
  await new Promise<void>((begin) => {
    bid = { ticket: ++lastTicket, awaited: new Map(), begin, owed };
    for (const user of others) awaitFor(user, ANSWER_MS);
    send("floor", { ticket: bid.ticket });
  });
  try {
    return await task();
  } finally {
    bid = undefined;
    for (const answer of owed) answer();
  }
}

function goesBefore(own: Bid, ticket: number, user: string): boolean {
  return !own.awaited.size || own.ticket < ticket || (own.ticket === ticket && game.user.id < user);
}

export function shareFloor(): void {
  listen("floor", ({ ticket }, { id, isSelf }) => {
    if (typeof ticket !== "number" || !id || isSelf) return;
    lastTicket = Math.max(lastTicket, ticket);
    const answer = (wait: boolean): void => send("floorAnswer", { to: id, ticket, wait });
    const waits = !!bid && goesBefore(bid, ticket, id);
    answer(waits);
    if (waits) bid?.owed.push(() => answer(false));
  });
  listen("floorAnswer", ({ to, ticket, wait }, { id }) => {
    if (to !== game.user.id || ticket !== bid?.ticket || !id || !bid?.awaited.has(id)) return;
    if (wait) awaitFor(id, WORK_MS);
    else stopAwaiting(id);
  });
  Hooks.on("userConnected", ({ id, active }) => void (id && !active && stopAwaiting(id)));
}

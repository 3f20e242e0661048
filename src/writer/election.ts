/**
 * A GM can be logged in twice, and both windows hear every request. One of them leads until it stops answering, and
 * then the other claims the lead. A window that was only asleep must learn of that claim before it writes again.
 */
import { SYSTEM_ID } from "../platform/system.ts";
import { listen, type Packet, send } from "./channel.ts";

/** How long a new window waits to hear of others, and how long a known one has to answer. */
const INTRODUCTION_MS = 400;
const ANSWER_MS = 3000;
/** A round trip that took longer than this may have spanned a sleep, so what it brought back is old news. */
const FRESH_MS = ANSWER_MS / 2;
const MOST_TRIPS = 3;

/** Thrown in a window that has lost the lead. The new leader finishes what it had begun. */
export class Deposed extends Error {}

/** Of two claims, the one with the higher term stands. */
interface Claim {
  window: string;
  term: number;
}

interface Candidate {
  isBusy: () => boolean;
  onTakingOver: () => void;
}

let self = "";
let candidate: Candidate | undefined;
let leader: Claim = { window: "", term: 0 };
let introduced: Promise<unknown> = Promise.resolve();
/** Whether this user is known to have another window, and since when a call to it has gone unanswered. */
let company: { calledAt?: number } | undefined;
let watching: ReturnType<typeof setTimeout> | undefined;
let confirming: Promise<void> | undefined;
const awaitingLeader = new Set<() => void>();

function leads(): boolean {
  return leader.window === self;
}

function speak(asking: boolean): void {
  send("window", { window: self, term: leads() ? leader.term : 0, busy: candidate?.isBusy(), asking });
}

function claim(): void {
  leader = { window: self, term: Math.max(Date.now(), leader.term + 1) };
  speak(true);
}

function hear({ window, term, busy, asking }: Packet, sender: User.Implementation): void {
  if (!sender.isSelf || typeof window !== "string" || typeof term !== "number") return;
  company = {};
  if (term > leader.term || (term && term === leader.term && window > leader.window)) leader = { window, term };
  if (asking) speak(false);
  if (window !== leader.window) return;
  for (const heard of awaitingLeader) heard();
  if (busy) watchLeader();
}

function leaderAnswers(withinMs: number): Promise<boolean> {
  return new Promise((resolve) => {
    const finish = (answered: boolean): void => {
      awaitingLeader.delete(heard);
      clearTimeout(timer);
      resolve(answered);
    };
    const heard = (): void => finish(true);
    const timer = setTimeout(() => finish(false), withinMs);
    awaitingLeader.add(heard);
    speak(true);
  });
}

async function replaceSilentLeader(): Promise<void> {
  if (leads() || (await leaderAnswers(ANSWER_MS)) || leads()) return;
  claim();
  candidate?.onTakingOver();
}

/** Foundry tells nobody when one of a user's two windows closes, so a leader that has work to do is called again. */
function watchLeader(): void {
  watching ??= setTimeout(() => {
    watching = undefined;
    if (game.user.isActiveGM) void replaceSilentLeader();
  }, ANSWER_MS);
}

export function joinElection(given: Candidate): void {
  if (!game.user.isGM) return;
  [self, candidate] = [foundry.utils.randomID(), given];
  listen("window", hear);
  introduced = leaderAnswers(INTRODUCTION_MS).then((answered) => answered || claim());
}

export async function isWriter(): Promise<boolean> {
  if (!game.user.isActiveGM) return false;
  await introduced;
  await replaceSilentLeader();
  if (!leads()) watchLeader();
  return leads();
}

/** The server answers in order: once it has answered this write, any claim that it passed on earlier has arrived. */
async function hearAllNews(): Promise<void> {
  for (let trip = 0; trip < MOST_TRIPS && company && leads(); trip++) {
    const began = Date.now();
    company.calledAt ??= began;
    speak(true);
    await game.user.update({ flags: { [SYSTEM_ID]: { beat: foundry.utils.randomID() } } });
    if (Date.now() - began > FRESH_MS) continue;
    if (began - (company.calledAt ?? began) > ANSWER_MS) company = undefined;
    return;
  }
}

/** Await this before writing. It costs a lone window nothing. */
export async function confirmLead(): Promise<void> {
  if (company) await (confirming ??= hearAllNews().finally(() => (confirming = undefined)));
  if (!leads()) throw new Deposed();
}

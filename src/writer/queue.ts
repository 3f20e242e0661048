/** The one writer: the active GM's client runs every job, in order. With no GM online, each client runs its own. */
import { explaining, notify } from "../platform/i18n.ts";
import { label, type Label, Refusal } from "../rules/label.ts";
import { knowsSenders, listen, type Packet, proveSenders, send } from "./channel.ts";
import { confirmLead, Deposed, isWriter, joinElection } from "./election.ts";
import { shareFloor, withFloor } from "./floor.ts";

const REPLY_MS = 15_000;
/** How long a new writer waits for the others to finish what they were writing. */
const HANDOVER_MS = 3000;
const NO_SENDER = label("UMBRAL.Refusal.NoSender");

/** `user` is who truly asked. A job checks that user's rights itself, and must be safe to run twice. */
type Job = (payload: Packet, user: User.Implementation) => Promise<void>;

/** `moved` means that somebody else is the writer now, and the request must go to them. */
interface Reply {
  refusal?: Label;
  moved?: boolean;
}

const jobs = new Map<string, Job>();
const waiting = new Map<string, { request: Packet; finish: (reply: Reply) => void }>();
const serving = new Set<string>();
let queue: Promise<unknown> = Promise.resolve();

/** What brings the world up to date before any job. */
let prelude = (): Promise<void> => Promise.resolve();

let unfinished = 0;

async function runJob(task: () => Promise<unknown>): Promise<boolean> {
  try {
    await confirmLead();
    await prelude().catch((error: unknown) => {
      if (error instanceof Deposed) throw error;
      console.error(error);
    });
    await task();
    return true;
  } catch (error) {
    if (error instanceof Deposed) return false;
    throw error;
  } finally {
    unfinished--;
  }
}

/** Resolves to false if another of this GM's windows has taken over meanwhile. */
function inTurn(task: () => Promise<unknown>): Promise<boolean> {
  unfinished++;
  const result = queue.then(() => withFloor(() => runJob(task)));
  queue = result.catch(() => undefined);
  return result;
}

/** Declares a job, and returns the function that asks the writer for it. That function throws the job's Refusal. */
export function defineJob<P extends Packet>(name: string, job: Job): (payload: P) => Promise<void> {
  jobs.set(name, job);
  return async function request(payload: P): Promise<void> {
    const isMine = !game.users.activeGM || (await isWriter());
    if (isMine && (await inTurn(() => job(payload, game.user)))) return;
    const { moved, refusal } = await askWriter(name, payload);
    if (moved) return request(payload);
    if (refusal) throw new Refusal(refusal);
  };
}

function askWriter(job: string, payload: Packet): Promise<Reply> {
  if (!knowsSenders()) return Promise.resolve({ refusal: NO_SENDER });
  return new Promise((resolve) => {
    const request = { id: foundry.utils.randomID(), writer: game.users.activeGM?.id, job, payload };
    const finish = (reply: Reply): void => {
      clearTimeout(timer);
      waiting.delete(request.id);
      resolve(reply);
    };
    const timer = setTimeout(() => finish({ refusal: label("UMBRAL.Refusal.NoAnswer") }), REPLY_MS);
    waiting.set(request.id, { request, finish });
    send("request", request);
  });
}

async function serve({ id, writer, job, payload }: Packet, user: User.Implementation): Promise<void> {
  const run = jobs.get(String(job));
  const key = `${user.id} ${String(id)}`;
  if (!run || writer !== game.user.id || serving.has(key)) return;
  serving.add(key);
  try {
    if ((await isWriter()) && (await inTurn(() => run((payload ?? {}) as Packet, user)))) send("reply", { id });
    else if (!game.user.isActiveGM) send("reply", { id, moved: true });
    // It is left to this GM's other window, and is sent again if that one closes first.
    else serving.delete(key);
  } catch (error) {
    send("reply", { id, refusal: error instanceof Refusal ? error.reason : label("UMBRAL.Refusal.Failed") });
    if (!(error instanceof Refusal)) throw error;
  } finally {
    // A repeat may still be on its way.
    setTimeout(() => serving.delete(key), REPLY_MS);
  }
}

/** Every client hears of an update, but only one must react: the writer, or with no GM online, whoever made it. */
export async function onWriter(task: () => Promise<unknown>, userId?: string): Promise<void> {
  const mine = game.users.activeGM ? await isWriter() : userId === game.user.id;
  if (mine) await explaining(() => inTurn(task));
}

/** A GM counts as online while their page is still loading. Once it listens, it asks for whatever it has missed. */
function takeOver(): Promise<void> {
  const busy = new Set(game.users.filter(({ active, id }) => active && id !== game.user.id).map(({ id }) => id));
  return new Promise((resolve) => {
    listen("idle", (_packet, sender) => busy.delete(sender.id ?? "") && !busy.size && resolve());
    setTimeout(resolve, busy.size ? HANDOVER_MS : 0);
    send("listening", {});
  });
}

interface Duties {
  beforeEachJob: () => Promise<void>;
  /** Whatever the last writer may have left undone. */
  onTakingOver: () => void;
}

export function startWriter({ beforeEachJob, onTakingOver }: Duties): void {
  prelude = beforeEachJob;
  proveSenders(() => {
    if (game.user.isGM) notify("error", NO_SENDER);
    for (const { finish } of [...waiting.values()]) finish({ refusal: NO_SENDER });
  });
  shareFloor();
  joinElection({
    isBusy: () => unfinished > 0,
    onTakingOver() {
      onTakingOver();
      send("listening", {});
      for (const { finish } of [...waiting.values()]) finish({ moved: true });
    },
  });
  let wasActiveGm = game.user.isActiveGM;
  listen("request", (packet, sender) => void serve(packet, sender));
  listen("reply", (packet, sender) => {
    const asked = waiting.get(String(packet.id));
    if (asked?.request.writer === sender.id) asked.finish(packet);
  });
  listen("listening", (_packet, sender) => {
    for (const { request } of waiting.values()) if (request.writer === sender.id) send("request", request);
    if (sender.isGM) void queue.then(() => send("idle", {}));
  });
  const noticePromotion = (): void => {
    if (game.user.isActiveGM && !wasActiveGm) onTakingOver();
    wasActiveGm = game.user.isActiveGM;
  };
  Hooks.on("updateUser", noticePromotion);
  Hooks.on("userConnected", () => {
    noticePromotion();
    for (const { request, finish } of waiting.values())
      if (!game.users.get(String(request.writer))?.active) finish({ moved: true });
  });
  if (game.user.isActiveGM) queue = takeOver();
  else if (game.user.isGM) send("listening", {});
  if (wasActiveGm) onTakingOver();
  // A player's page may have closed halfway through a job, with no GM to finish it.
  else if (!game.users.activeGM) void inTurn(() => Promise.resolve());
}

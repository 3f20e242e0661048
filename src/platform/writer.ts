/** The one writer: the active GM's client runs every job, in order. With no GM online, each client runs its own. */
import { label, type Label, Refusal } from "../rules/label.ts";
import { listen, type Packet, send } from "./channel.ts";
import { isWriter } from "./election.ts";
import { explaining } from "./i18n.ts";

const REPLY_MS = 15_000;

/** `user` is who truly asked. A job checks that user's rights itself, and must be safe to run twice. */
type Job = (payload: Packet, user: User.Implementation) => Promise<void>;

interface Waiting {
  writer: string | null;
  /** Called with "left" when the writer logs out first. */
  finish: (reply: { refusal?: Label } | "left") => void;
}

const jobs = new Map<string, Job>();
const waiting = new Map<string, Waiting>();
let queue: Promise<unknown> = Promise.resolve();

export function inTurn<T>(task: () => Promise<T>): Promise<T> {
  const result = queue.then(task);
  queue = result.catch(() => undefined);
  return result;
}

/** Declares a job, and returns the function that asks the writer for it. That function throws the job's Refusal. */
export function defineJob<P extends Packet>(name: string, job: Job): (payload: P) => Promise<void> {
  jobs.set(name, job);
  return async function request(payload: P): Promise<void> {
    if (!game.users.activeGM || (await isWriter())) return inTurn(() => job(payload, game.user));
    const reply = await askWriter(name, payload);
    if (reply === "left") return request(payload);
    if (reply.refusal) throw new Refusal(reply.refusal);
  };
}

function askWriter(job: string, payload: Packet): Promise<Parameters<Waiting["finish"]>[0]> {
  return new Promise((resolve) => {
    const id = foundry.utils.randomID();
    const writer = game.users.activeGM?.id ?? null;
    const finish: Waiting["finish"] = (reply) => {
      clearTimeout(timer);
      waiting.delete(id);
      resolve(reply);
    };
    const timer = setTimeout(() => finish({ refusal: label("UMBRAL.Refusal.NoAnswer") }), REPLY_MS);
    waiting.set(id, { writer, finish });
    send("request", { id, writer, job, payload });
  });
}

async function serve({ id, writer, job, payload }: Packet, user: User.Implementation): Promise<void> {
  const run = jobs.get(String(job));
  if (!run || writer !== game.user.id || !(await isWriter())) return;
  try {
    await inTurn(() => run((payload ?? {}) as Packet, user));
    send("reply", { id });
  } catch (error) {
    send("reply", { id, refusal: error instanceof Refusal ? error.reason : label("UMBRAL.Refusal.Failed") });
    if (!(error instanceof Refusal)) throw error;
  }
}

/** For something that every client hears of: runs the task on the writer alone, or with no GM, on `userId`'s client. */
export async function onWriter(task: () => Promise<unknown>, userId?: string): Promise<void> {
  const mine = game.users.activeGM ? await isWriter() : userId === game.user.id;
  if (mine) await explaining(() => inTurn(task));
}

export function startWriter(): void {
  listen("request", (packet, sender) => void serve(packet, sender));
  listen("reply", (packet, sender) => {
    const request = waiting.get(String(packet.id));
    if (request?.writer === sender.id) request.finish(packet);
  });
  Hooks.on("userConnected", () => {
    for (const request of waiting.values()) if (request.writer !== game.users.activeGM?.id) request.finish("left");
  });
}

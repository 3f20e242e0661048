import type { Envelope, Notice, Request, Welcome } from "../../common/protocol.ts";
import { bootstrap } from "./environment.ts";
import { fault } from "./strict.ts";

type Answer = { notice: Notice; result: unknown };

const waiting = new Map<number, (answer: Answer) => void>();
const backlog: Envelope<Notice>[] = [];
let socket: WebSocket;
let handle: ((notice: Notice) => unknown) | undefined;
let nextRequestId = 1;

function receive(notice: Envelope<Notice>): void {
  if (!handle) return void backlog.push(notice);
  let result: unknown;
  try {
    result = handle(notice);
  } finally {
    waiting.get(notice.requestId ?? 0)?.({ notice, result });
    waiting.delete(notice.requestId ?? 0);
  }
}

export function connect(): Promise<Welcome> {
  socket = new WebSocket(`ws://${location.host}/socket?user=${bootstrap.userId}`);
  return new Promise((resolve, reject) => {
    socket.onerror = () => reject(new Error("The testbed's server cannot be reached."));
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      const notice = JSON.parse(data) as Envelope<Notice>;
      if (notice.kind === "welcome") resolve(notice);
      else receive(notice);
    };
  });
}

/** Starts handling notices, first those that arrived while the page was loading. */
export function listen(handler: (notice: Notice) => unknown): void {
  handle = handler;
  backlog.splice(0).forEach(receive);
}

/** Resolves once this page has handled the server's answer. A refusal is a fault. */
export async function request(message: Request): Promise<Answer> {
  if (socket.readyState !== WebSocket.OPEN) fault("The server has stopped. Start it again and reload the page.");
  const requestId = nextRequestId++;
  socket.send(JSON.stringify({ ...message, requestId }));
  const answer = await new Promise<Answer>((resolve) => waiting.set(requestId, resolve));
  if (answer.notice.kind === "refusal") fault(answer.notice.reason);
  return answer;
}

/** Whoever a task is for. The tasks of a stalled owner wait. */
export interface Owner {
  stalled: boolean;
}

interface Task {
  owner: Owner;
  run(): void;
}

interface Timer extends Task {
  due: number;
  delay: number;
}

/** A timer longer than this is a time limit that is not expected to run out, so `settle` does not wait for it. */
const LONGEST_PAUSE_MS = 5000;

/**
 * The event loop of a whole table, on a virtual clock. As in a browser, promises run to their end between one task and
 * the next. When no message is on its way, the clock jumps to the next timer.
 */
export class Loop {
  /** Later than any stored fixture. */
  now = Date.UTC(2040, 0, 1);
  #messages: Task[] = [];
  readonly #timers = new Map<number, Timer>();
  readonly #settling: (() => void)[] = [];
  #nextTimerId = 1;
  #awake = false;

  constructor(private readonly onError: (error: unknown) => void) {}

  post(owner: Owner, run: () => void): void {
    this.#messages.push({ owner, run });
    this.wake();
  }

  setTimeout(owner: Owner, run: () => void, delay = 0): number {
    this.#timers.set(this.#nextTimerId, { owner, run, delay, due: this.now + delay });
    this.wake();
    return this.#nextTimerId++;
  }

  clearTimeout(id: number): void {
    this.#timers.delete(id);
  }

  forget(owner: Owner): void {
    this.#messages = this.#messages.filter((task) => task.owner !== owner);
    for (const [id, timer] of this.#timers) if (timer.owner === owner) this.#timers.delete(id);
  }

  settle(): Promise<void> {
    this.wake();
    return new Promise((resolve) => this.#settling.push(resolve));
  }

  wake(): void {
    if (this.#awake) return;
    this.#awake = true;
    setImmediate(() => this.#turn());
  }

  #turn(): void {
    this.#awake = false;
    const task = this.#takeMessage() ?? this.#takeTimer();
    if (!task && !this.#settling.length) return;
    this.wake();
    if (!task) return this.#settling.splice(0).forEach((resolve) => resolve());
    // No two tasks share a timestamp.
    this.now++;
    try {
      task.run();
    } catch (error) {
      this.onError(error);
    }
  }

  #takeMessage(): Task | undefined {
    const index = this.#messages.findIndex(({ owner }) => !owner.stalled);
    return index < 0 ? undefined : this.#messages.splice(index, 1)[0];
  }

  #takeTimer(): Task | undefined {
    const running = [...this.#timers].filter(([, { owner }]) => !owner.stalled);
    const settled = this.#settling.length && running.every(([, { delay }]) => delay > LONGEST_PAUSE_MS);
    if (settled || !running.length) return undefined;
    const [id, timer] = running.reduce((first, other) => (other[1].due < first[1].due ? other : first));
    this.#timers.delete(id);
    this.now = Math.max(this.now, timer.due);
    return timer;
  }
}

export interface Delay {
  seed: number;
  maxMilliseconds: number;
}

/** Holds messages back by seeded random amounts, to shake out races between clients. */
export class Latency {
  #state = 1;
  #maxMilliseconds = 0;

  set({ seed, maxMilliseconds }: Delay): void {
    this.#state = seed >>> 0;
    this.#maxMilliseconds = maxMilliseconds;
  }

  /** One direction of one connection: its deliveries stay in order. */
  lane(): (deliver: () => void) => void {
    let tail = Promise.resolve();
    return (deliver) => {
      const wait = this.#draw() * this.#maxMilliseconds;
      const due = wait ? new Promise((resolve) => setTimeout(resolve, wait)) : undefined;
      tail = Promise.all([tail, due]).then(deliver).catch(console.error);
    };
  }

  #draw(): number {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return this.#state / 2 ** 32;
  }
}

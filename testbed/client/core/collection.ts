/** A map that iterates over its values, with some of an array's methods. */
export class Collection<T> {
  readonly #entries: Map<string, T>;

  constructor(entries: Iterable<readonly [string, T]> = []) {
    this.#entries = new Map(entries);
  }

  get size(): number {
    return this.#entries.size;
  }
  get contents(): T[] {
    return [...this.#entries.values()];
  }
  get(id: string | null | undefined, { strict = false } = {}): T | undefined {
    if (strict && !this.has(id ?? "")) throw new Error(`The id "${id}" does not exist in the collection.`);
    return this.#entries.get(id ?? "");
  }
  getName(name: string): T | undefined {
    return this.find((entry) => (entry as { name?: string }).name === name);
  }
  has(id: string): boolean {
    return this.#entries.has(id);
  }
  set(id: string, value: T): this {
    this.#entries.set(id, value);
    return this;
  }
  delete(id: string): boolean {
    return this.#entries.delete(id);
  }
  clear(): void {
    this.#entries.clear();
  }
  keys(): MapIterator<string> {
    return this.#entries.keys();
  }
  values(): MapIterator<T> {
    return this.#entries.values();
  }
  entries(): MapIterator<[string, T]> {
    return this.#entries.entries();
  }
  [Symbol.iterator](): MapIterator<T> {
    return this.values();
  }
  find(test: (entry: T) => unknown): T | undefined {
    return this.contents.find(test);
  }
  filter(test: (entry: T) => unknown): T[] {
    return this.contents.filter(test);
  }
  some(test: (entry: T) => unknown): boolean {
    return this.contents.some(test);
  }
  every(test: (entry: T) => unknown): boolean {
    return this.contents.every(test);
  }
  map<U>(transform: (entry: T, index: number) => U): U[] {
    return this.contents.map(transform);
  }
  reduce<U>(step: (sum: U, entry: T) => U, initial: U): U {
    return this.contents.reduce(step, initial);
  }
  forEach(visit: (entry: T) => void): void {
    for (const entry of this.contents) visit(entry);
  }
  toJSON(): T[] {
    return this.contents;
  }
}

/** Lets work that looks at every actor be kept until something about one of them changes. */

let revision = 0;

export function worldChanged(): void {
  revision++;
}

/** Returns a test of whether nothing has changed since now. */
export function watchWorld(): () => boolean {
  const seen = revision;
  return () => seen === revision;
}

export function remembered<T>(compute: () => T): () => T {
  let memory: { value: T; isCurrent: () => boolean } | undefined;
  return () => {
    if (!memory?.isCurrent()) memory = { value: compute(), isCurrent: watchWorld() };
    return memory.value;
  };
}

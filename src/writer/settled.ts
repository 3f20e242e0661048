/** Marks the writer's own writes, whose consequences are already worked out. */
const SETTLED = "umbralSettled";

export function isSettled(options: object): boolean {
  return SETTLED in options;
}

export function settled<T extends object>(options?: T): T {
  return { ...options, [SETTLED]: true } as T;
}

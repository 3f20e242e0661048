/** Stands in for a function that start-up has no use for. Its script is fetched when it is first called. */
export function onDemand<Module extends Record<Name, (...args: never[]) => unknown>, Name extends string>(
  load: () => Promise<Module>,
  name: Name,
): (...args: Parameters<Module[Name]>) => Promise<Awaited<ReturnType<Module[Name]>>> {
  return async (...args): Promise<Awaited<ReturnType<Module[Name]>>> =>
    (await (await load())[name](...args)) as Awaited<ReturnType<Module[Name]>>;
}

import { Hooks } from "../core/index.ts";

/** Draws now, and again whenever a document of one of these kinds is created, updated or deleted. */
export function keepDrawn(draw: () => void, documentNames: string[], otherHooks: string[] = []): void {
  const changes = documentNames.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`]);
  for (const hook of [...changes, ...otherHooks]) Hooks.on(hook, () => void draw());
  draw();
}

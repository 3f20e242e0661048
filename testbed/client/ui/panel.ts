import { Hooks, sceneWatchers } from "../core/index.ts";

/**
 * Draws now, and again whenever a document of one of these kinds is created, updated or deleted.
 * A write to many documents calls a hook for each, and is drawn once.
 */
export function keepDrawn(draw: () => void, documentNames: string[], otherHooks: string[] = []): void {
  let due = false;
  const drawSoon = (): void => {
    if (due) return;
    due = true;
    queueMicrotask(() => {
      due = false;
      draw();
    });
  };
  const changes = documentNames.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`]);
  for (const hook of [...changes, ...otherHooks]) Hooks.on(hook, drawSoon);
  if (documentNames.includes("Scene")) sceneWatchers.add(drawSoon);
  draw();
}

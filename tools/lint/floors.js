import path from "node:path";

/**
 * Each folder's parts, lowest floor first. Parts on one floor take no values from each other, and "*" stands for the
 * folder's own files that are not listed.
 * @type {Record<string, string[][]>}
 */
export const FLOORS = {
  src: [
    ["rules"],
    ["platform"],
    ["data", "dice"],
    ["writer"],
    ["deeds"],
    ["views"],
    ["dialogs"],
    ["chat", "links", "map"],
    ["sheets"],
    ["documents"],
    ["self-check"],
    ["*"],
  ],
  "src/rules": [
    ["*"],
    ["statuses"],
    ["checks", "changes", "results"],
    ["time"],
    ["ledger"],
    ["cards"],
    ["deeds"],
    ["hazards", "activities"],
    ["year"],
    ["combat"],
    ["catalogue"],
  ],
};

const ROOT = path.resolve(import.meta.dirname, "../..");

/**
 * The part of `folder` that holds a file, or undefined for a file outside it.
 * @param {string} folder
 * @param {string} file
 */
function partOf(folder, file) {
  const [first, ...rest] = path.relative(path.join(ROOT, folder), file).split(path.sep);
  return first === ".." ? undefined : rest.length ? first : "*";
}

/**
 * A folder takes values only from the floors below it, so no circle of folders can form. Types may come from anywhere.
 * @type {import("eslint").Rule.RuleModule}
 */
export const floors = {
  meta: {
    type: "problem",
    schema: [],
    messages: {
      upward: '"{{to}}" is not below "{{from}}" in {{folder}}/. Import only its types, or have the value handed in.',
      unlisted: "{{folder}}/{{from}} has no floor. Give it one in tools/lint/floors.js.",
    },
  },
  create(context) {
    return {
      Program(node) {
        for (const [folder, stack] of Object.entries(FLOORS)) {
          const from = partOf(folder, context.filename);
          if (from && !stack.flat().includes(from))
            context.report({ node, messageId: "unlisted", data: { folder, from } });
        }
      },
      /** @param {import("estree").Literal & {parent: {importKind?: string, exportKind?: string}}} node */
      "Literal.source"(node) {
        if ((node.parent.importKind ?? node.parent.exportKind) === "type") return;
        const target = path.resolve(path.dirname(context.filename), String(node.value));
        for (const [folder, stack] of Object.entries(FLOORS)) {
          const [from, to] = [context.filename, target].map((file) => partOf(folder, file));
          const floorOf = (/** @type {string} */ part) => stack.findIndex((parts) => parts.includes(part));
          if (from && to && from !== to && floorOf(to) >= floorOf(from))
            context.report({ node, messageId: "upward", data: { folder, from, to } });
        }
      },
    };
  },
};

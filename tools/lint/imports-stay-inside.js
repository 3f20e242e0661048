import path from "node:path";

/**
 * Keeps a layer's imports inside its folder. Paths are resolved, so it holds at any depth; packages count as outside.
 * @type {import("eslint").Rule.RuleModule}
 */
export const importsStayInside = {
  meta: {
    type: "problem",
    schema: [{ type: "string" }],
    messages: { outside: '"{{target}}" is outside {{layer}}/, and this layer imports only from itself.' },
  },
  create(context) {
    const [layer] = context.options;
    const folder = path.resolve(import.meta.dirname, "../..", layer) + path.sep;
    return {
      /** @param {import("estree").Literal} node */
      "Literal.source, TSImportType Literal.literal"(node) {
        const target = String(node.value);
        if (target.startsWith(".") && path.resolve(path.dirname(context.filename), target).startsWith(folder)) return;
        context.report({ node, messageId: "outside", data: { target, layer } });
      },
    };
  },
};

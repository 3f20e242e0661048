import type { Plugin as PostcssPlugin } from "postcss";
import { defineConfig, type Plugin } from "vite";

/** Every browser that Foundry supports reads WOFF2, so the fonts' WOFF fallbacks are dead weight. */
const woff2Only: PostcssPlugin = {
  postcssPlugin: "woff2-only",
  Once(root): void {
    root.walkDecls("src", (source) => {
      source.value = source.value.replace(/,\s*url\([^)]+\.woff["']?\)\s*format\([^)]+\)/g, "");
    });
  },
};

/**
 * The script that the manifest names only imports the real one, which the later scripts import too. A browser runs a
 * module once per address, so a host that redirects the manifest's script, or adds a query to it, would otherwise start
 * a second copy of the system, with its own state, at the first `import()`.
 */
const entryStub: Plugin = {
  name: "entry-stub",
  generateBundle(): void {
    this.emitFile({ type: "asset", fileName: "scripts/umbral.js", source: 'import"./main.js";\n' });
  },
};

const CLASS_NAMES = { class: true, function: false };

// Scripts and styles only: `npm run build` adds the rest of the system folder around them.
export default defineConfig({
  // Foundry may be served under a route prefix, so chunks and fonts are addressed relatively.
  base: "./",
  publicDir: false,
  logLevel: "warn",
  plugins: [entryStub],
  css: { postcss: { plugins: [woff2Only] } },
  build: {
    target: ["chrome122", "firefox127", "safari17.4"],
    emptyOutDir: false,
    assetsInlineLimit: 0,
    modulePreload: false,
    reportCompressedSize: false,
    sourcemap: true,
    rolldownOptions: {
      input: { main: "src/main.ts", styles: "styles/main.css" },
      output: {
        // Foundry stores rolls and sheet choices by class name.
        minify: { mangle: { keepNames: CLASS_NAMES }, compress: { keepNames: CLASS_NAMES }, codegen: true },
        entryFileNames: "scripts/[name].js",
        chunkFileNames: "scripts/[name]-[hash].js",
        assetFileNames: ({ names: [name = ""] }) => {
          if (name.endsWith(".css")) return "styles/umbral.css";
          return name.endsWith(".woff2") ? "fonts/[name][extname]" : "assets/[name]-[hash][extname]";
        },
      },
    },
  },
});

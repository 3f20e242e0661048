import type { Plugin as PostcssPlugin } from "postcss";
import { defineConfig } from "vite";

/** Every browser that Foundry supports reads WOFF2, so the fonts' WOFF fallbacks are dead weight. */
const woff2Only: PostcssPlugin = {
  postcssPlugin: "woff2-only",
  Once(root): void {
    root.walkDecls("src", (source) => {
      source.value = source.value.replace(/,\s*url\([^)]+\.woff["']?\)\s*format\([^)]+\)/g, "");
    });
  },
};

const CLASS_NAMES = { class: true, function: false };

// Scripts and styles only: `npm run build` adds the rest of the system folder around them.
export default defineConfig({
  // Foundry may be served under a route prefix, so chunks and fonts are addressed relatively.
  base: "./",
  publicDir: false,
  logLevel: "warn",
  css: { postcss: { plugins: [woff2Only] } },
  build: {
    target: ["chrome122", "firefox127", "safari17.4"],
    emptyOutDir: false,
    assetsInlineLimit: 0,
    modulePreload: false,
    reportCompressedSize: false,
    sourcemap: true,
    rolldownOptions: {
      input: { umbral: "src/main.ts", styles: "styles/main.css" },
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

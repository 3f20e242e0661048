import { build } from "vite";

async function compile(entry: string): Promise<string> {
  const result = await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    build: {
      write: false,
      minify: false,
      target: "es2023",
      lib: { entry, formats: ["es"] },
      rolldownOptions: { output: { keepNames: true, codeSplitting: false } },
    },
  });
  const [first] = [result].flat();
  if (!first || !("output" in first)) throw new Error(`Bundling ${entry} produced nothing.`);
  return first.output[0].code;
}

const bundles = new Map<string, Promise<string>>();

/** Bundles a browser module, once per process. */
export function bundle(entry: string): Promise<string> {
  const code = bundles.get(entry) ?? compile(entry);
  bundles.set(entry, code);
  return code;
}

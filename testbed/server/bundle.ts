import { build } from "vite";

type Format = "es" | "cjs";

/** Bundles a browser module afresh. */
export async function compile(entry: string, format: Format): Promise<string> {
  const result = await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    build: {
      write: false,
      minify: false,
      target: "es2023",
      lib: { entry, formats: [format] },
      rolldownOptions: { output: { keepNames: true, codeSplitting: false } },
    },
  });
  const [first] = [result].flat();
  if (!first || !("output" in first)) throw new Error(`Bundling ${entry} produced nothing.`);
  return first.output[0].code;
}

const bundles = new Map<string, Promise<string>>();

/** Bundles a browser module, once per process. */
export function bundle(entry: string, format: Format = "es"): Promise<string> {
  const code = bundles.get(`${format} ${entry}`) ?? compile(entry, format);
  bundles.set(`${format} ${entry}`, code);
  return code;
}

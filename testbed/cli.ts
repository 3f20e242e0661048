import { spawn } from "node:child_process";
import { parseArgs } from "node:util";
import { startTestbed, type TestbedOptions } from "./server/index.ts";

const USAGE = `Usage: npm start -- [options]
  --port N             Port on 127.0.0.1; 0 picks a free one (default: 30000)
  --generation 13|14   Foundry generation to stand in for (default: 14)
  --lang en|es         Language of pages that do not ask for one (default: en)
  --data DIR           Folder that keeps the world (default: .testbed/v13 or .testbed/v14)
  --system DIR         Built system folder (default: dist)
  --module DIR         Module folder to switch on; repeat it for several
  --demo FILE          Browser module that fills a new world
  --empty              Leave a new world empty
  --no-open            Do not open a browser`;

function readArguments(): TestbedOptions & { open: boolean; help: boolean } {
  const { values } = parseArgs({
    options: {
      port: { type: "string", default: "30000" },
      generation: { type: "string", default: "14" },
      lang: { type: "string", default: "en" },
      data: { type: "string" },
      system: { type: "string", default: "dist" },
      module: { type: "string", multiple: true },
      demo: { type: "string" },
      empty: { type: "boolean", default: false },
      "no-open": { type: "boolean", default: false },
      help: { type: "boolean", default: false },
    },
  });
  const [port, generation] = [Number(values.port), Number(values.generation)];
  if (!/^\d+$/.test(values.port) || port > 65535) throw new Error("--port must be a whole number up to 65535.");
  if (generation !== 13 && generation !== 14) throw new Error("--generation must be 13 or 14.");
  if (!["en", "es"].includes(values.lang)) throw new Error("--lang must be en or es.");
  const { lang, system, help, data = `.testbed/v${generation}` } = values;
  return {
    port,
    generation,
    lang,
    system,
    modules: values.module,
    data,
    help,
    demo: values.empty ? undefined : values.demo,
    open: !values["no-open"],
  };
}

function openBrowser(url: string): void {
  const opener = { darwin: "open", win32: "explorer" }[process.platform as string] ?? "xdg-open";
  spawn(opener, [url], { stdio: "ignore", detached: true })
    .on("error", () => console.log("Open that address in a browser."))
    .unref();
}

try {
  const options = readArguments();
  if (options.help) console.log(USAGE);
  else {
    const { url } = await startTestbed(options);
    console.log(`Testbed for Foundry ${options.generation} ready at ${url}`);
    if (options.open) openBrowser(url);
  }
} catch (error) {
  const { code, message } = error as NodeJS.ErrnoException;
  console.error(code === "EADDRINUSE" ? "That port is in use. Choose another with --port." : `${message}\n\n${USAGE}`);
  process.exitCode = 1;
}

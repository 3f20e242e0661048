import path from "node:path";
import { parseArgs } from "node:util";
import { write } from "./build/folder.ts";
import { buildSystem } from "./build/system.ts";
import { zipSystem } from "./build/zip.ts";
import { runCommand } from "./command.ts";
import { outputFolder, ROOT, SYSTEM_ID, VERSION } from "./project.ts";

await runCommand(async () => {
  const { values } = parseArgs({ options: { out: { type: "string" }, zip: { type: "boolean" } } });
  const out = outputFolder(values.out);
  await buildSystem(out);
  console.log(`Built ${SYSTEM_ID} ${VERSION} in ${out}`);
  if (!values.zip) return;

  const archive = path.join(ROOT, "release", `${SYSTEM_ID}.zip`);
  write(archive, zipSystem(out));
  console.log(`Wrote ${archive}`);
});

import path from "node:path";
import { parseArgs } from "node:util";
import { releaseStamp, ZIP_NAME } from "./build/stamp.ts";
import { buildSystem } from "./build/system.ts";
import { writeRelease } from "./build/zip.ts";
import { runCommand } from "./command.ts";
import { outputFolder, ROOT, SYSTEM_ID, VERSION } from "./project.ts";

await runCommand(async () => {
  const { values } = parseArgs({
    options: {
      out: { type: "string" },
      zip: { type: "boolean" },
      repository: { type: "string" },
      tag: { type: "string" },
    },
  });
  const out = outputFolder(values.out);
  await buildSystem(out, releaseStamp(values));
  console.log(`Built ${SYSTEM_ID} ${VERSION} in ${out}`);
  if (!values.zip) return;

  const release = path.join(ROOT, "release");
  writeRelease(out, release);
  console.log(`Wrote ${ZIP_NAME} and system.json in ${release}`);
});

import { parseArgs } from "node:util";
import { assertReplaceable } from "./build/folder.ts";
import { install, installTarget, WHERE_IS_DATA } from "./build/install.ts";
import { buildSystem } from "./build/system.ts";
import { runCommand } from "./command.ts";
import { outputFolder, SYSTEM_TITLE, typedPath } from "./project.ts";

await runCommand(async () => {
  const { values, positionals } = parseArgs({
    options: { link: { type: "boolean", default: false }, help: { type: "boolean" } },
    allowPositionals: true,
  });
  const usage = `Usage: npm run install-foundry -- "<Foundry data folder>" [--link]\n${WHERE_IS_DATA}`;
  if (values.help) return console.log(usage);
  const [folder, ...extra] = positionals;
  if (!folder || extra.length > 0) throw new Error(usage);

  const target = installTarget(typedPath(folder));
  assertReplaceable(target);
  const build = outputFolder();
  await buildSystem(build);
  install(build, target, { link: values.link });
  console.log(values.link ? `Linked ${target} to ${build}` : `Copied the system to ${target}`);
  console.log(`Restart Foundry, then create a world with the system "${SYSTEM_TITLE}".`);
});

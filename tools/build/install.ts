import { cpSync, existsSync, lstatSync, realpathSync, statSync, symlinkSync, unlinkSync } from "node:fs";
import path from "node:path";
import { SYSTEM_ID } from "../project.ts";
import { assertReplaceable, remove } from "./folder.ts";

export const WHERE_IS_DATA = `Foundry shows its folder as "User Data Path" in the Setup screen's configuration. Usually it is:
  Windows  %LOCALAPPDATA%\\FoundryVTT
  macOS    ~/Library/Application Support/FoundryVTT
  Linux    ~/.local/share/FoundryVTT`;

function isFolder(folder: string): boolean {
  return existsSync(folder) && statSync(folder).isDirectory();
}

/** Where the system belongs, given Foundry's user data folder, its `Data` folder or its `Data/systems` folder. */
export function installTarget(folder: string): string {
  if (!isFolder(folder)) throw new Error(`${folder} is not a folder.\n${WHERE_IS_DATA}`);
  const systems = [path.join(folder, "Data/systems"), path.join(folder, "systems"), folder].find(
    (candidate) =>
      isFolder(candidate) &&
      path.basename(candidate) === "systems" &&
      (path.basename(path.dirname(candidate)) === "Data" || isFolder(path.join(candidate, "../worlds"))),
  );
  if (!systems) throw new Error(`${folder} is not Foundry's data folder: it has no Data/systems.\n${WHERE_IS_DATA}`);
  return path.join(systems, SYSTEM_ID);
}

/** Copies or links a build to `target`, replacing nothing but an earlier build or a link to one. */
export function install(build: string, target: string, { link }: { link: boolean }): void {
  assertReplaceable(target);
  if (lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink()) unlinkSync(target);
  else if (existsSync(target) && realpathSync(target) === realpathSync(build)) return;
  else remove(target);

  // On Windows a junction needs no administrator; elsewhere the type is ignored.
  if (link) symlinkSync(build, target, "junction");
  else cpSync(realpathSync(build), target, { recursive: true });
}

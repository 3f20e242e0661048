import { SYSTEM_ID, VERSION } from "../project.ts";

export const ZIP_NAME = `${SYSTEM_ID}.zip`;

/** The manifest keys that let Foundry install and update the system from a repository's GitHub releases. */
export type Stamp = Record<"version" | "url" | "bugs" | "manifest" | "download", string>;

const REPOSITORY = /^(https:\/\/[\w.-]+\/[\w-]+\/[\w.-]+?)(?:\.git)?\/?$/;

/** The stamp of a release, or `undefined` for an ordinary build, which names neither a repository nor a tag. */
export function releaseStamp(
  { repository, tag }: { repository?: string; tag?: string },
  version: string = VERSION,
): Stamp | undefined {
  if (repository === undefined && tag === undefined) return undefined;
  if (repository === undefined || tag === undefined) throw new Error("A release needs both --repository and --tag.");

  const url = REPOSITORY.exec(repository)?.[1];
  if (!url) throw new Error(`The repository "${repository}" is not of the form https://github.com/owner/name.`);
  if (!/^v\d+\.\d+\.\d+$/.test(tag)) throw new Error(`The tag "${tag}" is not of the form v1.2.3.`);
  if (tag !== `v${version}`) throw new Error(`The tag is ${tag}, but package.json has version ${version}.`);

  return {
    version,
    url,
    bugs: `${url}/issues`,
    // Foundry looks here for updates, so it must outlive this version.
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/${ZIP_NAME}`,
  };
}

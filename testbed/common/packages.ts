import type { Bootstrap, PackageManifest } from "./protocol.ts";

export interface Package {
  /** Where its files are served, with both slashes. */
  root: string;
  /** The cascade layer of styles that name none. */
  layer: string;
  manifest: PackageManifest;
}

/** The system and then its modules, which is the order in which their scripts, styles and strings load. */
export const packagesOf = ({ manifest, modules }: Pick<Bootstrap, "manifest" | "modules">): Package[] => [
  { root: `/systems/${manifest.id}/`, layer: "system", manifest },
  ...modules.map((module) => ({ root: `/modules/${module.id}/`, layer: "modules", manifest: module })),
];

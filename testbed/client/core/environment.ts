import { packagesOf } from "../../common/packages.ts";
import type { Bootstrap } from "../../common/protocol.ts";

/** What the server wrote into the page before any script ran. */
export const bootstrap = (globalThis as unknown as { TESTBED: Bootstrap }).TESTBED;

export const { generation, language, theme, manifest } = bootstrap;
export const packages = packagesOf(bootstrap);

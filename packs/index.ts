import { clothing } from "./clothing.ts";
import { gear } from "./gear.ts";
import { macros } from "./macros.ts";
import { traits } from "./traits.ts";
import type { Pack } from "./types.ts";
import { weapons } from "./weapons.ts";

/** Every pack that ships. The manifest's `packs` and `packFolders` are generated from this list. */
export const PACKS: Pack[] = [weapons, clothing, gear, traits, macros];

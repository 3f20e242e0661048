import { characters } from "./characters.ts";
import { clothing } from "./clothing.ts";
import { conditions } from "./conditions.ts";
import { creatures } from "./creatures.ts";
import { gear } from "./gear.ts";
import { hunt } from "./hunt.ts";
import { macros } from "./macros.ts";
import { meetings } from "./meetings.ts";
import { naturalAttacks } from "./natural-weapons.ts";
import { powers } from "./powers.ts";
import { rules } from "./rules/index.ts";
import { scenes } from "./scenes.ts";
import { traits } from "./traits.ts";
import type { Pack } from "./types.ts";
import { weapons } from "./weapons.ts";
import { year } from "./year/index.ts";

/** Every pack that ships. The manifest's `packs` and `packFolders` are generated from this list. */
export const PACKS: Pack[] = [
  rules,
  hunt,
  year,
  scenes,
  meetings,
  characters,
  creatures,
  naturalAttacks,
  weapons,
  clothing,
  gear,
  traits,
  powers,
  conditions,
  macros,
];

/** The rows that a module may write: what each holds, and how it joins the system's tables. */
import type { Deed } from "../deeds/deed.ts";
import { type Way, wayOut } from "../deeds/ways.ts";
import type { Hazard } from "../hazards/hazard.ts";
import { HAZARDS } from "../hazards/index.ts";
import { type DiceHazard, hazardOf } from "../hazards/row.ts";
import { term } from "../label.ts";
import type { StatusRow } from "../statuses/row.ts";
import { setStatusRow, STATUSES } from "../statuses/table.ts";
import { addSkill, type Characteristic } from "../vocabulary.ts";
import { addDeed, offeredDeeds, TRIALS } from "./deeds.ts";

/** A value that may also be given as a function that works it out. */
type Short<Long extends ((...args: never[]) => unknown) | undefined> = Long | ReturnType<NonNullable<Long>>;

export interface Named {
  /** A key in the module's language file, or plain text. */
  label?: string;
  /** A status's reminder on the sheet, given in the same way. */
  description?: string;
  /** The path of an image. */
  icon?: string;
}

export interface ModuleRows {
  skills: Named & { characteristic: Characteristic };
  statuses: Named &
    Omit<StatusRow, "icon" | "modifiers" | "tick"> & {
      modifiers?: Short<StatusRow["modifiers"]>;
      tick?: Short<StatusRow["tick"]>;
    };
  deeds: Named &
    (
      | Way
      | (Partial<Omit<Deed, "icon" | "check" | "fields" | "needs">> & {
          check?: Short<Deed["check"]>;
          fields?: Short<Deed["fields"]>;
          needs?: Short<Deed["needs"]>;
        })
    );
  hazards: Named & (Omit<Hazard, "icon"> | Omit<DiceHazard, "icon">);
}
export type Kind = keyof ModuleRows;

const PLAIN = { icon: "aura" };

function always<T>(value: T): () => T {
  return () => value;
}

/** A way out is offered beside each status that it ends, whether or not that status's row names it. */
function offerWay(id: string, { from, aid }: Way): void {
  const list = aid ? "aids" : "exits";
  for (const status of from) {
    const row = STATUSES[status];
    setStatusRow(status, { ...row, [list]: [...new Set([...(row[list] ?? []), id])] });
  }
}

/** In the order in which they are added, since a way out needs its status. */
export const ADD_ROW: { [K in Kind]: (id: string, row: ModuleRows[K]) => void } = {
  skills: (id, { characteristic }) => addSkill(id, characteristic),
  statuses(id, { modifiers, tick, ...row }) {
    setStatusRow(id, {
      ...row,
      icon: row.icon ?? PLAIN.icon,
      ...(modifiers && { modifiers: Array.isArray(modifiers) ? always(modifiers) : modifiers }),
      ...(tick && { tick: typeof tick === "string" ? always(tick) : tick }),
    });
  },
  deeds(id, row) {
    if ("from" in row) {
      addDeed(id, { ...wayOut(id, row), ...(row.icon && { icon: row.icon }) });
      return offerWay(id, row);
    }
    const {
      check,
      fields = [],
      needs = ["act"],
      icon = PLAIN.icon,
      title = always(term("Deed", id)),
      applies = "click",
    } = row;
    addDeed(id, {
      ...row,
      icon,
      title,
      applies,
      check: typeof check === "function" ? check : always(check),
      fields: Array.isArray(fields) ? always(fields) : fields,
      needs: Array.isArray(needs) ? always(needs) : needs,
    });
    if (!offeredDeeds().includes(id)) TRIALS.push(id);
  },
  hazards(id, row) {
    HAZARDS[id] = hazardOf(id, { ...row, icon: row.icon ?? PLAIN.icon });
  },
};

/** The deeds of Crafting, as far as buttons and cards need them. Their rules are fetched when one is first begun. */
import { isCarcass } from "../deeds/carcass.ts";
import type { Deed } from "../deeds/deed.ts";
import { deferred } from "../deeds/deferred.ts";
import { itemsOf, type Weapon } from "../items.ts";
import { term } from "../label.ts";
import type { ActorState } from "../state.ts";
import { spanOf } from "../time/span.ts";
import { activity, FAILURE_COUNTS } from "./activity.ts";

export function brokenOf(owner: ActorState | undefined): Weapon[] {
  return owner ? itemsOf(owner, "weapon").filter(({ broken, quantity }) => broken && quantity > 0) : [];
}

const WORK: Pick<Deed, "check" | "span"> = { check: () => ({ skill: "crafting" }), span: () => spanOf(0) };

export const butcher = deferred(
  activity("butcher", { icon: "meat", targets: { only: isCarcass }, ...WORK }),
  async () => (await import("./butcher.ts")).butchering,
);

export const make = deferred(
  activity("make", { icon: "stone-crafting", usesRecipes: true, ...WORK, applies: FAILURE_COUNTS }),
  async () => (await import("./make.ts")).making,
);

export const repairFor = deferred(
  {
    icon: "stone-crafting",
    title: () => term("Deed", "repairFor"),
    targets: { required: true, only: (owner) => brokenOf(owner).length > 0 },
    needs: () => ["act"],
    ...WORK,
    applies: "auto",
  },
  async () => (await import("./make.ts")).mending,
);

/** The deeds of Crafting, as far as buttons and cards need them. Their rules are fetched when one is first begun. */
import { isCarcass } from "../deeds/carcass.ts";
import type { Deed } from "../deeds/deed.ts";
import { itemsOf, type Weapon } from "../items.ts";
import { term } from "../label.ts";
import type { ActorState } from "../state.ts";
import { spanOf } from "../time/span.ts";
import { activity, FAILURE_COUNTS } from "./activity.ts";

export type Particulars = Partial<
  Pick<Deed, "title" | "fields" | "problem" | "objection" | "check" | "span" | "preview" | "resolve">
>;

function deferred(outline: Deed, load: () => Promise<Particulars>): Deed {
  let own: Particulars = {};
  const ready = async (): Promise<Particulars> => (own = await load());
  return {
    ...outline,
    ready,
    title: (situation) => (own.title ?? outline.title)(situation),
    fields: (situation) => own.fields?.(situation) ?? [],
    problem: (situation) => own.problem?.(situation),
    objection: (situation) => own.objection?.(situation),
    check: (situation) => ({ ...outline.check?.(situation), ...own.check?.(situation) }),
    span: (situation) => own.span?.(situation) ?? spanOf(0),
    preview: (situation) => own.preview?.(situation) ?? [],
    resolve: async (situation, thrown) => (await ready()).resolve?.(situation, thrown) ?? {},
  };
}

export function brokenOf(owner: ActorState | undefined): Weapon[] {
  return owner ? itemsOf(owner, "weapon").filter(({ broken, quantity }) => broken && quantity > 0) : [];
}

const check = (): { skill: "crafting" } => ({ skill: "crafting" });

export const butcher = deferred(
  activity("butcher", { icon: "meat", targets: { only: isCarcass }, check }),
  async () => (await import("./butcher.ts")).butchering,
);

export const make = deferred(
  activity("make", { icon: "stone-crafting", usesRecipes: true, check, applies: FAILURE_COUNTS }),
  async () => (await import("./make.ts")).making,
);

export const repairFor = deferred(
  {
    icon: "stone-crafting",
    title: () => term("Deed", "repairFor"),
    targets: { required: true, only: (owner) => brokenOf(owner).length > 0 },
    needs: () => ["act"],
    check,
    applies: "auto",
  },
  async () => (await import("./make.ts")).mending,
);

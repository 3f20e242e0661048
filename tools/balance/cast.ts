/** The packs' own characters and creatures, as the plain state that the rules read. */
import type { ActorEntry, ItemEntry, Pack } from "../../packs/types.ts";
import { blankStats } from "../../src/rules/blank.ts";
import type { ItemState } from "../../src/rules/items.ts";
import { UD } from "../../src/rules/outcome.ts";
import type { ActorState, Stats } from "../../src/rules/state.ts";
import { beingSystem } from "../packs/actors.ts";

/** In a world, Foundry's schemas fill in what an entry leaves out. Here these defaults do. */
function itemOf(entry: ItemEntry): ItemState {
  const named = { id: entry.slug, name: entry.name.en, img: "" };
  const carried = { ...named, quantity: 1, equipped: true, aid: { skill: "", bonus: 0 } } as const;
  switch (entry.type) {
    case "condition":
      throw new Error(`Nobody can carry the condition "${entry.slug}".`);
    case "weapon":
      return {
        ...carried,
        type: "weapon",
        meleeSkill: "melee",
        broken: false,
        ordinaryAmmoPenalty: 0,
        entangles: false,
        grapples: false,
        fiery: false,
        people: "",
        thrown: 0,
        endless: false,
        results: [],
        runUp: 0,
        againstProne: 0,
        ...entry.system,
        taboo: entry.system.taboo?.en ?? "",
      };
    case "clothing":
      return { ...carried, type: "clothing", flammable: true, ...entry.system };
    case "trait":
      return { ...named, type: "trait", attacksWhileProne: false, packBonus: 0, ...entry.system };
    case "gear":
      return {
        ...carried,
        type: "gear",
        use: "",
        light: 0,
        held: false,
        manyTargets: false,
        results: [],
        ...entry.system,
      };
    case "power": {
      const check = { skill: "", characteristic: "", ud: UD.usual, ...entry.system.check } as const;
      return {
        ...named,
        type: "power",
        drain: 0,
        racial: false,
        mindControl: false,
        manyTargets: false,
        results: [],
        ...entry.system,
        check,
      };
    }
  }
}

function statesOf(entry: ActorEntry): ActorState[] {
  if (entry.type === "tribe") return [];
  const stats: Stats = { ...blankStats(), ...beingSystem(entry.system, (slug) => slug) };
  const { slug, name, type, items } = entry;
  return [{ uuid: slug, name: name.en, type, stats, shifts: {}, causes: {}, modifiers: [], items: items.map(itemOf) }];
}

/** Every being of a pack, with its slug for a UUID. */
export function castOf(pack: Pack): ActorState[] {
  return pack.type === "Actor" ? pack.entries.flatMap(statesOf) : [];
}

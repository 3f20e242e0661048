/** The documents behind guided creation: what is on offer, what a character already has, and writing the result. */
import type { Being } from "../documents/actor.ts";
import { itemStateOf } from "../platform/gather.ts";
import { packDocuments } from "../platform/packs.ts";
import { isOn } from "../platform/settings.ts";
import { blankStats } from "../rules/blank.ts";
import { type Catalogue, type Owned, picksOf, refit, PRIME, growthOf } from "../rules/catalogue/creation.ts";
import { numberParam, type Params, textParam } from "../rules/fields.ts";
import { GROWTH, grownTo } from "../rules/growth.ts";
import type { ItemState } from "../rules/items.ts";
import { poolMax, USUAL_STAMINA } from "../rules/scores.ts";
import type { Stats } from "../rules/state.ts";
import { CHARACTERISTICS, PEOPLES, PICKS, POOLS, recordOf, SEXES, SKILLS } from "../rules/vocabulary.ts";
import { summaryOf } from "../views/item-summary.ts";
import { catchUp } from "../writer/upkeep.ts";

export type Stock = Item.Implementation[];

const OFFERED: Record<(typeof PICKS)[number], (item: ItemState) => boolean> = {
  strengths: (item) => item.type === "trait" && item.kind !== "weakness",
  weaknesses: (item) => item.type === "trait" && item.kind === "weakness",
  // A new character is not offered a rock, which anyone can pick up, or a magical weapon, which has to be earned.
  weapons: (item) =>
    item.type === "weapon" && item.durability !== "magical" && (!!item.durability || item.ordinaryAmmoPenalty > 0),
  clothing: ({ type }) => type === "clothing",
  gear: ({ type }) => type === "gear",
};

export async function loadStock(): Promise<Stock> {
  const packs = ["traits", "weapons", "clothing", "gear"].map((pack) => packDocuments<Item.Implementation>(pack));
  return (await Promise.all(packs)).flat();
}

function slugOf({ system }: Item.Implementation): unknown {
  return "slug" in system && system.slug;
}

/** A home-made trait stands for itself, so that it counts against the budget too. */
function choiceFor(item: Item.Implementation, stock: Stock): Item.Implementation | undefined {
  const packed = stock.find((one) => one.type === item.type && slugOf(one) === slugOf(item));
  return packed ?? ((item.type as string) === "trait" ? item : undefined);
}

export function catalogueOf(stock: Stock, actor: Being | undefined): Catalogue {
  const offered = new Set([...stock, ...(actor?.items.contents.flatMap((item) => choiceFor(item, stock) ?? []) ?? [])]);
  return recordOf(PICKS, (pick) =>
    [...offered]
      .map((item) => ({ item: itemStateOf(item), value: item.uuid }))
      .filter(({ item }) => OFFERED[pick](item))
      .sort((a, b) => a.item.name.localeCompare(b.item.name, game.i18n.lang))
      .map(({ item, value }) => ({ value, label: item.name, hint: summaryOf(item, { brief: true }) })),
  );
}

export function ownedBy(actor: Being | undefined, stock: Stock, catalogue: Catalogue): Owned[] {
  return (actor?.items.contents ?? []).flatMap((item) => {
    const choice = choiceFor(item, stock)?.uuid;
    const pick = PICKS.find((id) => catalogue[id].some(({ value }) => value === choice));
    if (!choice || !pick) return [];
    const state = itemStateOf(item);
    const spent = ("quantity" in state && state.quantity < 1) || (state.type === "weapon" && state.broken);
    return [{ id: state.id, name: state.name, choice, pick, spent }];
  });
}

export function startingInput(actor: Being | undefined, owned: readonly Owned[]): Params {
  if (!actor) return {};
  const { people, sex, age, characteristics, skills } = actor.system.stored;
  const scores = {
    ...recordOf(CHARACTERISTICS, (id) => characteristics[id].value),
    ...recordOf(SKILLS, (id) => skills[id]?.value ?? 0),
  };
  return { name: actor.name, people, sex, age, ...scores, ...picksOf(owned) };
}

function asNew({ id, choice }: Owned, stock: Stock): object[] {
  return stock
    .filter(({ uuid }) => uuid === choice)
    .map(itemStateOf)
    .map((fresh) => ({
      _id: id,
      system: {
        ...("quantity" in fresh && { quantity: fresh.quantity }),
        ...(fresh.type === "weapon" && { broken: false, thrown: 0 }),
      },
    }));
}

/** What was spent stays spent under the new maxima, though a smaller one never takes a pool's last point. */
function poolsAfter({ system }: Being, changes: object): Record<string, { value: number }> {
  const stats = foundry.utils.mergeObject(system.storedStats(), changes) as typeof system.stored;
  return recordOf(POOLS, (pool) => {
    const left = Math.min(system.stored[pool].value, system[pool].max);
    const growth = poolMax({ stats, shifts: system.shifts }, pool) - system[pool].max;
    return { value: Math.max(left + growth, Math.min(left, 1)) };
  });
}

/** Budgets for children and elders belong to the rules of family. */
export function budgetAgeIn(params: Params): number {
  return (isOn("family") ? numberParam(params, "age") : undefined) ?? PRIME;
}

/** A child is made at its present size, and grows from there. Someone who is made over as an adult has stopped. */
function statureOf(params: Params, actor: Being | undefined): { growth: Stats["growth"]; stamina: { max: number } } {
  const { growth, stamina } = actor?.system.stored ?? blankStats();
  const [age, adult] = [budgetAgeIn(params), growth.stamina || Math.max(USUAL_STAMINA, stamina.max)];
  if (age < GROWTH.grownAt) return { growth: growthOf(params, age, adult), stamina: { max: grownTo(adult, age) } };
  return { growth: blankStats().growth, stamina: { max: growth.stamina || stamina.max } };
}

export async function build(
  actor: Being | undefined,
  params: Params,
  stock: Stock,
  owned: readonly Owned[],
): Promise<Actor.Implementation | undefined> {
  const name = textParam(params, "name");
  const scores = (ids: readonly string[]): Record<string, { value: number | undefined }> =>
    recordOf(ids, (id) => ({ value: numberParam(params, id) }));
  const system = {
    people: PEOPLES.find((id) => id === params.people),
    sex: SEXES.find((id) => id === params.sex) ?? ("" as const),
    age: numberParam(params, "age"),
    characteristics: scores(CHARACTERISTICS),
    skills: scores(SKILLS),
    ...statureOf(params, actor),
  };
  const { added, renewed, removed } = refit(owned, params);
  const items = stock.filter(({ uuid }) => added.includes(uuid)).map((item) => game.items.fromCompendium(item));
  if (!actor) return Actor.implementation.create({ name, type: "character", system, items });
  // Time that has yet to be counted may still change the pools.
  await catchUp([actor]);
  await actor.update({ name, system: foundry.utils.mergeObject(poolsAfter(actor, system), system) });
  // What is taken away goes last, so that a lost connection loses nothing.
  if (items.length) await actor.createEmbeddedDocuments("Item", items);
  if (renewed.length)
    await actor.updateEmbeddedDocuments(
      "Item",
      renewed.flatMap((one) => asNew(one, stock)),
    );
  if (removed.length)
    await actor.deleteEmbeddedDocuments(
      "Item",
      removed.map(({ id }) => id),
    );
  return actor;
}

/** Making a thing from its recipe, and mending somebody else's weapon. House rulings. */
import { impact, type Situation } from "../deeds/deed.ts";
import type { Particulars } from "../deeds/deferred.ts";
import { type Choice, textParam } from "../fields.ts";
import { goodsList } from "../goods.ts";
import type { Recipe, Weapon } from "../items.ts";
import { label, type Label, term } from "../label.ts";
import { succeeded } from "../outcome.ts";
import { craftCheck, lackingFor, type Pattern, recipeAt, recipesFor } from "../recipes.ts";
import { spanOf } from "../time/span.ts";
import { DAY } from "../vocabulary.ts";
import { brokenOf } from "./crafting.ts";

function chosen({ params }: Situation): Pattern | undefined {
  return recipeAt(textParam(params, "recipe"));
}

function lackOf({ actor, provisions }: Situation, recipe: Recipe): Label | undefined {
  const lacking = lackingFor(recipe, provisions?.[actor.uuid]);
  return lacking.length ? goodsList(lacking) : undefined;
}

function choiceOf(situation: Situation, { id, name, type, recipe }: Pattern): Choice {
  const goods = lackOf(situation, recipe);
  const cost = goodsList([{ store: "days", amount: recipe.days }, ...lackingFor(recipe)]);
  return {
    value: id,
    label: label(goods ? "UMBRAL.Make.ChoiceLacking" : "UMBRAL.Make.Choice", { name, cost, goods: goods ?? "" }),
    group: label(`TYPES.Item.${type}`),
  };
}

export const making: Particulars = {
  title(situation) {
    const name = chosen(situation)?.name;
    return name ? label("UMBRAL.Make.Title", { name }) : term("Activity", "make");
  },
  fields: (situation) => [
    {
      name: "recipe",
      type: "choice",
      choices: recipesFor(!!situation.byGm).map((pattern) => choiceOf(situation, pattern)),
      hint: label("UMBRAL.Make.Hint"),
      alphabetical: true,
      optional: true,
      gone: label("UMBRAL.Make.Gone"),
    },
  ],
  problem: (situation) => (chosen(situation) ? undefined : label("UMBRAL.Make.Choose")),
  objection(situation) {
    const { actor, provisions } = situation;
    const recipe = chosen(situation)?.recipe;
    const goods = recipe && lackOf(situation, recipe);
    return (
      goods && label(`UMBRAL.Make.${provisions?.[actor.uuid] ? "Lacking" : "NoTribe"}`, { name: actor.name, goods })
    );
  },
  check(situation) {
    const recipe = chosen(situation)?.recipe;
    return recipe && craftCheck(recipe);
  },
  span: (situation) => spanOf((chosen(situation)?.recipe.days ?? 0) * DAY),
  preview(situation) {
    const { recipe, count } = chosen(situation) ?? {};
    const cost = recipe ? lackingFor(recipe) : [];
    return [
      ...(count && count > 1 ? [{ text: label("UMBRAL.Make.Batch", { count }) }] : []),
      { text: cost.length ? label("UMBRAL.Make.Costs", { goods: goodsList(cost) }) : label("UMBRAL.Make.Free") },
    ];
  },
  resolve(situation, { outcome }) {
    const { actor, provisions } = situation;
    const [pattern, tribe] = [chosen(situation), provisions?.[actor.uuid]?.tribe];
    if (!pattern) return {};
    const { name, editions, count, recipe } = pattern;
    const paid = tribe ? [{ actor: tribe, changes: lackingFor(recipe) }] : [];
    if (succeeded(outcome))
      return { impacts: [impact(actor, { kind: "receive", name, source: editions[0], count }), ...paid] };
    const ruined = outcome === "catastrophe" && paid.some(({ changes }) => changes.length);
    return { impacts: ruined ? paid : [], notes: [{ text: term("Make", ruined ? "Ruined" : "Failed") }] };
  },
};

function mendedIn({ targets: [owner], params }: Situation): Weapon | undefined {
  return brokenOf(owner).find(({ id }) => id === (params.weapon ?? id));
}

export const mending: Particulars = {
  title(situation) {
    const name = mendedIn(situation)?.name;
    return name ? label("UMBRAL.Attack.Repair", { name }) : term("Deed", "repairFor");
  },
  fields({ targets: [owner] }) {
    const choices = brokenOf(owner).map(({ id, name }) => ({ value: id, label: name }));
    const gone = label("UMBRAL.Make.NotBroken");
    return choices.length
      ? [{ name: "weapon", type: "choice", choices, initial: choices[0]?.value, optional: true, gone }]
      : [];
  },
  problem: (situation) =>
    mendedIn(situation) ? undefined : label("UMBRAL.Make.NothingBroken", { name: situation.targets[0]?.name ?? "" }),
  resolve(situation, { outcome }) {
    const [[owner], weapon] = [situation.targets, mendedIn(situation)];
    if (!owner || !weapon || !succeeded(outcome)) return {};
    return { impacts: [impact(owner, { kind: "break", item: weapon.id, name: weapon.name, broken: false })] };
  },
};

/** A short guided dialog that makes a character, or fills in one that the user owns. */
import type { Being } from "../documents/actor.ts";
import { beingAt, beingsAmong, namedChoices } from "../platform/actors.ts";
import { itemStateOf, throwDie } from "../platform/gather.ts";
import { explaining, t, translate } from "../platform/i18n.ts";
import { packDocuments } from "../platform/packs.ts";
import { openSheet } from "../platform/windows.ts";
import {
  budgetUseOf,
  type Catalogue,
  type CreationStep,
  creationSteps,
  overspending,
  picked,
  randomCharacter,
} from "../rules/catalogue/creation.ts";
import { numberParam, type Params, readFields, type Reading, textParam } from "../rules/fields.ts";
import type { ItemState } from "../rules/items.ts";
import { label, refuse, term } from "../rules/label.ts";
import { CHARACTERISTICS, PEOPLES, PICKS, recordOf, SEXES, SKILLS } from "../rules/vocabulary.ts";
import { fieldView } from "../views/field-view.ts";
import { summaryOf } from "../views/item-summary.ts";
import { ask } from "./fields-dialog.ts";
import { type DialogView, FormDialog } from "./form-dialog.ts";

const OFFERED: Record<(typeof PICKS)[number], (item: ItemState) => boolean> = {
  strengths: (item) => item.type === "trait" && item.kind !== "weakness",
  weaknesses: (item) => item.type === "trait" && item.kind === "weakness",
  // A new character is not offered a rock, which anyone can pick up, or a magical weapon, which has to be earned.
  weapons: (item) =>
    item.type === "weapon" && item.durability !== "magical" && (!!item.durability || item.ordinaryAmmoPenalty > 0),
  clothing: ({ type }) => type === "clothing",
  gear: ({ type }) => type === "gear",
};

class CharacterMaker extends FormDialog<Params> {
  static override DEFAULT_OPTIONS = {
    classes: ["umbral-maker"],
    position: { width: 660, top: 40 },
  } as typeof FormDialog.DEFAULT_OPTIONS;

  private readonly catalogue: Catalogue;
  private readonly steps: CreationStep[];
  private index = 0;

  constructor(catalogue: Catalogue, input: Params) {
    super();
    this.catalogue = catalogue;
    this.steps = creationSteps(catalogue);
    this.input = input;
  }

  override get title(): string {
    return t("UMBRAL.Creation.Title");
  }

  private read(steps: readonly CreationStep[]): Reading {
    return readFields(
      steps.flatMap(({ fields }) => fields),
      this.input,
    );
  }

  protected override view(): DialogView {
    const shown = this.steps.slice(this.index, this.index + 1);
    const { fields, params, errors } = this.read(shown);
    const tabs = shown.flatMap(({ budgets }) => budgets.map((what) => budgetUseOf(params, what)));
    const id = shown[0]?.id ?? "";
    return {
      heading: t("UMBRAL.Creation.Step", {
        number: this.index + 1,
        count: this.steps.length,
        name: term("Creation", `${id}.name`),
      }),
      help: translate(term("Creation", `${id}.help`)),
      step: id,
      fields: fields.map((field) => fieldView(field, this.input[field.name], this.id)),
      notes: tabs.map(({ what, used, most }) => ({
        text: label("UMBRAL.Creation.Spent", { what: term("Budget", what), spent: used, most }),
      })),
      problems: [...Object.values(errors), ...tabs.flatMap(overspending)],
      confirm: t(this.index < this.steps.length - 1 ? "UMBRAL.Creation.Next" : "UMBRAL.Creation.Finish"),
      tools: [
        ...(this.index ? [{ id: "back", text: t("UMBRAL.Creation.Back") }] : []),
        { id: "random", text: t("UMBRAL.Creation.Random") },
      ],
    };
  }

  /** Random fills this step and every later one, so that it never undoes a choice already made. */
  protected override useTool(tool: string): void {
    if (tool === "back") this.index = Math.max(0, this.index - 1);
    if (tool !== "random") return;
    const random = randomCharacter(this.catalogue, throwDie);
    for (const { name } of this.steps.slice(this.index).flatMap(({ fields }) => fields))
      this.input[name] = random[name];
  }

  protected override advance(): boolean {
    return this.index < this.steps.length - 1 && !!++this.index;
  }

  protected override answer(): Params {
    return this.read(this.steps).params;
  }
}

/** Foundry does not usually let players create actors, so a player picks a character that they own to fill in. */
async function ownCharacter(): Promise<Being | undefined> {
  const owned = beingsAmong(game.actors.contents).filter(({ type, isOwner }) => type === "character" && isOwner);
  if (!owned.length) refuse("UMBRAL.Refusal.NoCharacter");
  const fields = [
    {
      name: "actor",
      type: "choice" as const,
      choices: namedChoices(owned),
      initial: owned[0]?.uuid,
      hint: label("UMBRAL.Hint.overwrite"),
    },
  ];
  return beingAt((await ask({ title: t("UMBRAL.Creation.Title"), fields }))?.actor);
}

function startingInput(actor: Being | undefined): Params {
  if (!actor) return {};
  const { people, sex, age, characteristics, skills } = actor.system.stored;
  const scores = {
    ...recordOf(CHARACTERISTICS, (id) => characteristics[id].value),
    ...recordOf(SKILLS, (id) => skills[id].value),
  };
  return { name: actor.name, people, sex, age, ...scores };
}

async function build(
  actor: Being | undefined,
  params: Params,
  chosen: Item.Implementation[],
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
  };
  const slugOf = ({ system }: Item.Implementation): unknown => "slug" in system && system.slug;
  const items = chosen
    .filter((item) => !actor?.items.some((own) => slugOf(own) === slugOf(item)))
    .map((item) => game.items.fromCompendium(item));
  if (!actor) return Actor.implementation.create({ name, type: "character", system, items });
  await actor.update({ name, system, prototypeToken: { name } });
  await actor.createEmbeddedDocuments("Item", items);
  return actor;
}

/** Resolves to the character, or to null if the dialog is cancelled. */
export function makeCharacter(given?: Being): Promise<Actor.Implementation | null> {
  return explaining(async () => {
    const creates = !given && game.user.can("ACTOR_CREATE");
    const actor = given ?? (creates ? undefined : await ownCharacter());
    if (!creates && !actor) return null;
    if (actor && !actor.isOwner) refuse("UMBRAL.Refusal.NotOwner", { name: actor.name });

    const stock = (
      await Promise.all(
        ["traits", "weapons", "clothing", "gear"].map((pack) => packDocuments<Item.Implementation>(pack)),
      )
    ).flat();
    const catalogue = recordOf(PICKS, (pick) =>
      stock
        .map((item) => ({ item: itemStateOf(item), value: item.uuid }))
        .filter(({ item }) => OFFERED[pick](item))
        .sort((a, b) => a.item.name.localeCompare(b.item.name, game.i18n.lang))
        .map(({ item, value }) => ({ value, label: item.name, hint: summaryOf(item, { brief: true }) })),
    );
    const params = await new CharacterMaker(catalogue, startingInput(actor)).wait();
    if (!params) return null;
    const uuids = PICKS.flatMap((pick) => picked(params, pick));
    const made = await build(
      actor,
      params,
      stock.filter(({ uuid }) => uuids.includes(uuid)),
    );
    await openSheet(made);
    return made ?? null;
  });
}

/** A short guided dialog that makes a character, or fills in one that the user owns. */
import type { Being } from "../documents/actor.ts";
import { beingAt, beingsAmong, namedChoices, allCharacters } from "../platform/actors.ts";
import { throwDie } from "../platform/gather.ts";
import { explaining, listOf, t, translate } from "../platform/i18n.ts";
import { isDead } from "../platform/status-effects.ts";
import { openSheet } from "../platform/windows.ts";
import {
  budgetUseOf,
  type Catalogue,
  type CreationStep,
  creationSteps,
  overspending,
  type Owned,
  randomCharacter,
  refit,
  budgetAt,
  BUDGET,
} from "../rules/catalogue/creation.ts";
import { isSame } from "../rules/changes/patch.ts";
import type { Note } from "../rules/deeds/deed.ts";
import { type Field, labelOf, type Params, readFields, type Reading } from "../rules/fields.ts";
import { GROWTH } from "../rules/growth.ts";
import { label, refuse, term } from "../rules/label.ts";
import { fieldView } from "../views/field-view.ts";
import { build, catalogueOf, loadStock, ownedBy, startingInput, budgetAgeIn } from "./character-kit.ts";
import { ask } from "./fields-dialog.ts";
import { type DialogView, FormDialog } from "./form-dialog.ts";

function ageNotes(age: number): Note[] {
  if (isSame(budgetAt(age), BUDGET)) return [];
  return [
    {
      text: label(age < GROWTH.grownAt ? "UMBRAL.Creation.Child" : "UMBRAL.Creation.Elder", {
        age,
        grown: GROWTH.grownAt,
      }),
    },
  ];
}

class CharacterMaker extends FormDialog<Params> {
  static override DEFAULT_OPTIONS = {
    classes: ["umbral-maker"],
    position: { width: 660, top: 40 },
  } as typeof FormDialog.DEFAULT_OPTIONS;

  private readonly catalogue: Catalogue;

  /** The character as they were, which is empty for a new one. */
  private readonly start: Params;
  private readonly owned: () => Owned[];
  /** What the user has said of who they are, which Random leaves alone. */
  private readonly told = new Set<string>();
  private index = 0;
  private asking = false;

  constructor(catalogue: Catalogue, start: Params, owned: () => Owned[]) {
    super();
    this.catalogue = catalogue;

    this.start = start;
    this.owned = owned;
    this.input = { ...start };
  }

  override get title(): string {
    return t("UMBRAL.Creation.Title");
  }

  /** The age that the budgets go by. */
  private get age(): number {
    const [identity] = creationSteps(this.catalogue);
    return budgetAgeIn(readFields(identity?.fields ?? [], this.input).params);
  }

  private get steps(): CreationStep[] {
    return creationSteps(this.catalogue, this.age);
  }

  private read(steps: readonly CreationStep[]): Reading {
    return readFields(
      steps.flatMap(({ fields }) => fields),
      this.input,
    );
  }

  protected override counts(): Field[] {
    return this.steps.flatMap(({ fields }) => fields).filter((field) => field.type === "number" && field.count);
  }

  /** What finishing would take from a character who already exists. */
  private consequences(): Note[] {
    const { params, errors } = this.read(this.steps);
    const isReplaced = ({ name, type }: Field): boolean =>
      type !== "several" && !!this.start[name] && !errors[name] && params[name] !== this.start[name];
    const { renewed, removed } = refit(this.owned(), params);
    const replaced = this.steps.flatMap(({ id, fields }) => {
      if (id === "identity") return fields.filter(isReplaced).map(labelOf);
      return fields.some(isReplaced) ? [term("Creation", `${id}.name`)] : [];
    });
    const lists = [
      [replaced.length > 1 ? "UMBRAL.Creation.Replaces" : "UMBRAL.Creation.ReplacesOne", replaced],
      ["UMBRAL.Creation.Removes", removed.map(({ name }) => name)],
      ["UMBRAL.Creation.Renews", renewed.map(({ name }) => name)],
    ] as const;
    return lists.flatMap(([key, names]) => (names.length ? [{ text: label(key, { names: listOf(names) }) }] : []));
  }

  /** Escape, Cancel and the window's own button all come here. */
  override async close(...args: Parameters<FormDialog<Params>["close"]>): Promise<this> {
    if (this.asking && !this.answered) return this;
    if (!this.answered && (this.index || JSON.stringify(this.input) !== JSON.stringify(this.start))) {
      this.asking = true;
      const agreed = await ask({
        title: this.title,
        fields: [],
        preview: () => [{ text: label("UMBRAL.Creation.DiscardQuestion") }],
        confirm: t("UMBRAL.Creation.Discard"),
      }).finally(() => (this.asking = false));
      if (!agreed) return this;
    }
    return super.close(...args);
  }

  protected override view(): DialogView {
    const shown = this.steps.slice(this.index, this.index + 1);
    const { fields, params, errors } = this.read(shown);
    const tabs = shown.flatMap(({ budgets }) => budgets.map((what) => budgetUseOf(params, what, this.age)));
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
      notes: [
        ...tabs.map(({ what, used, most }) => ({
          text: label("UMBRAL.Creation.Spent", { what: term("Budget", what), spent: used, most }),
        })),
        ...(id === "characteristics" || id === "skills" ? ageNotes(this.age) : []),
        ...this.consequences(),
      ],
      problems: [...Object.values(errors), ...tabs.flatMap(overspending)],
      confirm: t(this.index < this.steps.length - 1 ? "UMBRAL.Creation.Next" : "UMBRAL.Creation.Finish"),
      tools: [
        ...(this.index ? [{ id: "back", text: t("UMBRAL.Creation.Back") }] : []),
        { id: "random", text: t("UMBRAL.Creation.Random") },
      ],
    };
  }

  protected override onInput(name: string, value: unknown): void {
    super.onInput(name, value);
    if (!this.index && value) this.told.add(name);
    else this.told.delete(name);
  }

  /** Random fills this step and every later one, so that it never undoes a choice already made. */
  protected override useTool(tool: string): void {
    if (tool === "back") this.index = Math.max(0, this.index - 1);
    if (tool !== "random") return;
    const random = randomCharacter(this.catalogue, throwDie, this.index || this.told.has("age") ? this.age : undefined);
    for (const { name } of this.steps.slice(this.index).flatMap(({ fields }) => fields))
      if (!this.told.has(name)) this.input[name] = random[name];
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
  const owned = allCharacters().filter((one) => one.isOwner && !isDead(one));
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

/** By the UUID of the character being made, or "" for a new one. */
const open = new Map<string, CharacterMaker>();

/** Resolves to the character, or to null if the dialog is cancelled. */
export function makeCharacter(given?: Being): Promise<Actor.Implementation | null> {
  return explaining(async () => {
    const creates = !given && game.user.can("ACTOR_CREATE");
    const actor = given ?? (creates ? undefined : await ownCharacter());
    if (!creates && !actor) return null;
    if (actor && !actor.isOwner) refuse("UMBRAL.Refusal.NotOwner", { name: actor.name });

    // A new Constitution could bring them back to life.
    if (actor && isDead(actor)) refuse("UMBRAL.Refusal.Dead", { name: actor.name });

    const [stock, key] = [await loadStock(), actor?.uuid ?? ""];
    const begun = open.get(key);
    if (begun?.rendered) begun.bringToFront();
    if (begun) return null;
    const catalogue = catalogueOf(stock, actor);
    const owned = (): Owned[] => ownedBy(actor, stock, catalogue);
    const maker = new CharacterMaker(catalogue, startingInput(actor, owned()), owned);
    open.set(key, maker);
    const params = await maker.wait().finally(() => open.delete(key));
    if (!params) return null;
    // If the character has died or been deleted meanwhile, the choices still make one.
    const present = beingsAmong([beingAt(actor?.uuid)]).find((one) => !isDead(one));
    if (!present && !game.user.can("ACTOR_CREATE")) refuse("UMBRAL.Refusal.NoCharacter");
    const made = await build(present, params, stock, present ? owned() : []);
    await openSheet(made);
    return made ?? null;
  });
}

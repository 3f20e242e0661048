/** Adds, renames and removes a world's own skills. Nothing is stored until it is confirmed. */
import { notify, t } from "../platform/i18n.ts";
import { inAnyLanguage } from "../platform/names.ts";
import { SYSTEM_ID, templatePath } from "../platform/system.ts";
import { draftProblems, savedSkills, type SkillDraft } from "../rules/catalogue/skill-drafts.ts";
import { worldSkillsIn } from "../rules/catalogue/world-skills.ts";
import { choicesOf, type Field } from "../rules/fields.ts";
import { label } from "../rules/label.ts";
import type { Lookup } from "../rules/link-words.ts";
import { CHARACTERISTICS, isOneOf, type WorldSkill } from "../rules/vocabulary.ts";
import { fieldView } from "../views/field-view.ts";
import { type DialogView, FormDialog } from "./form-dialog.ts";
import { usersOfSkill } from "./skill-users.ts";

const WINDOW_ID = "umbral-skills";

function stored(): WorldSkill[] {
  return worldSkillsIn(game.settings.get(SYSTEM_ID, "skills").rows);
}

function blankRow(): SkillDraft {
  return { name: "", characteristic: "strength", removed: false };
}

class SkillsDialog extends FormDialog<SkillDraft[]> {
  static override PARTS = { ...super.PARTS, inputs: { template: templatePath("skills/rows"), scrollable: [""] } };

  private readonly drafts: SkillDraft[] = stored().map((row) => ({ ...row }));
  private readonly find: Lookup;
  /** A name is not wrong for being unfinished, so nothing is said until the GM tries to save. */
  private tried = false;
  private nextFocus = "";

  constructor(find: Lookup) {
    super({ id: WINDOW_ID, position: { width: 480 } });
    this.find = find;
    if (!this.drafts.length) this.drafts.push(blankRow());
  }

  override get title(): string {
    return t("UMBRAL.Skills.Title");
  }

  private rowView(draft: SkillDraft, number: number): object {
    const index = this.drafts.indexOf(draft);
    const fields: Field[] = [
      { name: `${index}.name`, type: "text", label: label("UMBRAL.Skills.Name", { number }) },
      { name: `${index}.characteristic`, type: "choice", choices: choicesOf("Characteristic", CHARACTERISTICS) },
    ];
    const values = [draft.name, draft.characteristic];
    const users = draft.id && usersOfSkill(draft.id);
    return { ...draft, index, number, users, fields: fields.map((field, at) => fieldView(field, values[at], this.id)) };
  }

  protected override view(): DialogView {
    const rowsOf = (removed: boolean): object[] =>
      this.drafts.filter((draft) => draft.removed === removed).map((draft, at) => this.rowView(draft, at + 1));
    return {
      rows: rowsOf(false),
      removed: rowsOf(true),
      problems: this.tried ? draftProblems(this.drafts, this.find) : [],
      confirm: t("UMBRAL.Skills.Save"),
    };
  }

  protected override onInput(name: string, value: unknown): void {
    const [index, part] = name.split(".");
    const draft = this.drafts[Number(index)];
    if (draft && part === "name") draft.name = String(value);
    else if (draft && isOneOf(CHARACTERISTICS, value)) draft.characteristic = value;
  }

  protected override useTool(tool: string): void {
    const [action, at] = tool.split(".");
    const index = action === "add" ? this.drafts.push(blankRow()) - 1 : Number(at);
    const draft = this.drafts[index];
    if (!draft) return;
    this.tried = false;
    draft.removed = action === "remove";
    this.nextFocus = draft.removed ? "[data-tool=add]" : `[name="${index}.name"]`;
    if (!draft.removed) return;
    const saved = stored().find(({ id }) => id === draft.id);
    if (saved) draft.name = saved.name;
    else this.drafts.splice(index, 1);
  }

  protected override advance(): boolean {
    this.tried = true;
    return this.view().problems.length > 0;
  }

  protected override answer(): SkillDraft[] {
    return this.drafts;
  }

  protected override async _onRender(...args: Parameters<FormDialog<unknown>["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    if (this.nextFocus) this.element.querySelector<HTMLElement>(this.nextFocus)?.focus();
    this.nextFocus = "";
  }
}

let open: SkillsDialog | undefined;

async function edit(dialog: SkillsDialog): Promise<void> {
  const drafts = await dialog.wait().finally(() => (open = undefined));
  if (!drafts) return;
  await game.settings.set(SYSTEM_ID, "skills", { rows: savedSkills(drafts, stored()) });
  notify("info", label("UMBRAL.Skills.Saved"));
}

export async function openSkills(): Promise<void> {
  const find = await inAnyLanguage();
  if (!open) void edit((open = new SkillsDialog(find)));
  else if (open.rendered) open.bringToFront();
}

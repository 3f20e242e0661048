/** Asks for a few values. */
import { t } from "../platform/i18n.ts";
import type { Note } from "../rules/deeds/deed.ts";
import { type Field, type Params, readFields } from "../rules/fields.ts";
import { fieldView } from "../views/field-view.ts";
import { type DialogView, FormDialog } from "./form-dialog.ts";

export interface Question {
  title: string;
  fields: Field[];
  /** Says what the values so far would do. */
  preview?: (params: Params) => Note[];
  confirm?: string;
}

class FieldsDialog extends FormDialog<Params> {
  private readonly question: Question;

  constructor(question: Question) {
    super();
    this.question = question;
  }

  override get title(): string {
    return this.question.title;
  }

  protected override view(): DialogView {
    const { fields, params, errors } = readFields(this.question.fields, this.input);
    const problems = Object.values(errors);
    return {
      fields: fields.map((field) => fieldView(field, this.input[field.name], this.id)),
      notes: problems.length ? [] : this.question.preview?.(params),
      problems,
      confirm: this.question.confirm ?? t("UMBRAL.Dialog.Confirm"),
    };
  }

  protected override answer(): Params {
    return readFields(this.question.fields, this.input).params;
  }
}

export function ask(question: Question): Promise<Params | null> {
  return new FieldsDialog(question).wait();
}

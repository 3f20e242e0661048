/** How long, and doing what. It fills in the same inputs that a macro gives the `rest` deed. */
import { type Intent, prepareIntent, VISIBILITY_FIELD } from "../deeds/intent.ts";
import { missingFrom } from "../deeds/missing.ts";
import { beingAt, beingsAmong } from "../platform/actors.ts";
import { longestSpan } from "../platform/calendar.ts";
import { t } from "../platform/i18n.ts";
import { templatePath } from "../platform/system.ts";
import { tribeOf } from "../platform/tribes.ts";
import type { Prepared } from "../rules/deeds/prepare.ts";
import { DOING_FIELD, spanIn } from "../rules/deeds/rest.ts";
import { choicesOf, type Field, readFields } from "../rules/fields.ts";
import { label, type Label } from "../rules/label.ts";
import { DOINGS } from "../rules/time/process.ts";
import { MOST_YEARS, type Span } from "../rules/time/span.ts";
import { HOUR, isOneOf, NEEDS } from "../rules/vocabulary.ts";
import { fieldView, type FieldView } from "../views/field-view.ts";
import { targetChoices } from "../views/target-picker.ts";
import { type DialogView, FormDialog } from "./form-dialog.ts";
import { lengthFields, lengthOfInput, secondsIn } from "./pass-time-length.ts";
import { outlookOf } from "./pass-time-outlook.ts";

const LENGTH_INPUTS = ["length", "unit", "hours"];
const LAND_DOINGS: Field = { ...DOING_FIELD, type: "choice", choices: choicesOf("DoingOnLand", DOINGS) };

function whoLine({ actors, without }: Span): string {
  const going = new Set(Object.values(without).flat()).size;
  return t(going ? "UMBRAL.PassTime.WhoWithout" : "UMBRAL.PassTime.Who", { count: actors.length, going });
}

class PassTimeDialog extends FormDialog<true> {
  static override PARTS = {
    ...FormDialog.PARTS,
    inputs: { template: templatePath("dialog/pass-time"), scrollable: [""] },
  };

  private readonly intent: Intent;
  private readonly candidates: ReturnType<typeof targetChoices>;

  constructor(intent: Intent) {
    super();
    this.intent = intent;
    this.input = lengthOfInput(intent.input);
    this.candidates = targetChoices(intent.targets);
    intent.input.stopEarly ??= true;
  }

  override get title(): string {
    return t("UMBRAL.Deed.rest");
  }

  protected override onInput(name: string, value: unknown): void {
    if (name === "targets") this.intent.targets = beingsAmong([value].flat().map(beingAt));
    else (LENGTH_INPUTS.includes(name) ? this.input : this.intent.input)[name] = value;
  }

  /** Reads the length anew at each look, because the clock may move while "until the season ends" is showing. */
  private readLength(): { fields: Field[]; problems: Label[] } {
    const { input } = this.intent;
    const sleeping = (input.doing ?? DOING_FIELD.initial) === "sleep";
    const { fields, params, errors } = readFields(lengthFields(sleeping, this.input.unit), this.input);
    const seconds = secondsIn(params);
    const tooLong = (seconds ?? 0) > longestSpan() ? [label("UMBRAL.Refusal.TooLong", { years: MOST_YEARS })] : [];
    Object.assign(input, { days: undefined, hours: seconds === undefined ? undefined : seconds / HOUR });
    return { fields, problems: [...Object.values(errors), ...tooLong] };
  }

  private who(): FieldView {
    const field: Field = { name: "targets", type: "several", optional: true, choices: this.candidates };
    const chosen = this.intent.targets.map(({ uuid }) => uuid);
    return fieldView(field, chosen, this.id);
  }

  private deedField(field: Field, { situation }: Prepared): FieldView {
    return fieldView(field, this.intent.input[field.name] ?? situation.params[field.name], this.id);
  }

  protected override view(): DialogView {
    const { intent } = this;
    const length = this.readLength();
    const unfolded = this.rendered && !!this.element.querySelector("details")?.open;
    const confirm = t(intent.id ? "UMBRAL.PassTime.Ask" : "UMBRAL.PassTime.Confirm");
    const missing = missingFrom(intent);
    if (missing) {
      const line = t("UMBRAL.PassTime.Who", { count: intent.targets.length });
      return { exceptions: [this.who()], whoLine: line, unfolded: true, problems: [missing], confirm };
    }

    const prepared = prepareIntent(intent);
    const { situation, errors, objection } = prepared;
    const span = spanIn(situation);
    const overridable = !!objection && game.user.isGM;
    const others = [...Object.values(errors), ...(objection && !overridable ? [objection] : [])];
    const problems = length.problems.length ? length.problems : others;
    const onLand = intent.targets.some((one) => tribeOf(one)?.system.land);
    const usualHours = String(span.seconds / HOUR);
    const folded = prepared.fields.filter(({ name }) => isOneOf(NEEDS, name));
    return {
      fields: [
        this.deedField(onLand ? LAND_DOINGS : DOING_FIELD, prepared),
        ...length.fields.map((field) =>
          fieldView(field, this.input[field.name], this.id, field.name === "hours" ? usualHours : ""),
        ),
        ...prepared.fields.filter(({ name }) => name === "stopEarly").map((field) => this.deedField(field, prepared)),
      ],
      exceptions: [
        this.who(),
        ...[...folded, ...(intent.id ? [VISIBILITY_FIELD] : [])].map((field) => this.deedField(field, prepared)),
      ],
      whoLine: whoLine(span),
      unfolded: unfolded || !intent.targets.length,
      notes: problems.length ? [] : outlookOf(span),
      warning: overridable ? objection : undefined,
      problems,
      confirm,
    };
  }

  protected override answer(): true {
    if (game.user.isGM) this.intent.force = "gm";
    return true;
  }
}

export function confirmTime(intent: Intent): Promise<true | null> {
  return new PassTimeDialog(intent).wait();
}

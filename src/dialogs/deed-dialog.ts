/** The dialog before any deed: its inputs, each modifier with a switch, and the exact odds. */
import { type Intent, prepareIntent, VISIBILITY_FIELD } from "../deeds/intent.ts";
import { missingFrom } from "../deeds/missing.ts";
import { suits } from "../deeds/usual-targets.ts";
import type { Being } from "../documents/actor.ts";
import { beingAt, beingsAmong, nameOf, seesSecretsOf, targetedBeings } from "../platform/actors.ts";
import { stateOf } from "../platform/gather.ts";
import { durationText, t, translate } from "../platform/i18n.ts";
import { areFoes } from "../platform/sides.ts";
import { resultsOf } from "../rules/deeds/acting.ts";
import type { Note, Situation } from "../rules/deeds/deed.ts";
import { fallsOnUser, type Prepared, type PreparedCheck } from "../rules/deeds/prepare.ts";
import { rest } from "../rules/deeds/rest.ts";
import { sentenceOf } from "../rules/deeds/result-sentence.ts";
import { takesPart } from "../rules/deeds/taking-part.ts";
import type { Choice, Field } from "../rules/fields.ts";
import { label, signed } from "../rules/label.ts";
import { odds } from "../rules/odds.ts";
import { type Outcome, OUTCOMES, succeeded } from "../rules/outcome.ts";
import { lengthOf } from "../rules/time/span.ts";
import { sum } from "../rules/vocabulary.ts";
import { fieldView, type FieldView } from "../views/field-view.ts";
import { adjustmentText } from "../views/roll-view.ts";
import { targetChoices } from "../views/target-picker.ts";
import { type DialogView, FormDialog } from "./form-dialog.ts";
import { shortages } from "./shortages.ts";

function percent(chance: number): string {
  return chance.toLocaleString(game.i18n.lang, {
    style: "percent",
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
}

function knowsUd({ udOf }: PreparedCheck): boolean {
  return !udOf || seesSecretsOf(udOf);
}

/** The chances are left out when the roll is opposed, or when they would give away a hidden UD. */
interface OddsView {
  formula: string;
  ud?: number | "?";
  succeeds?: string;
  outcomes?: { id: Outcome; share: number; percent: string }[];
}

function oddsView({ check, situation }: Prepared): OddsView | undefined {
  if (!check) return undefined;
  const { dice, bonus } = check;
  const formula = `${dice}d6${bonus ? signed(bonus) : ""}`;
  if (check.opposed) return { formula };
  if (!knowsUd(check)) return { formula, ud: "?" };
  const ud = check.baseUd + check.udShift;
  const chances = odds({ dice, bonus, ud }, situation.options.catastrophe);
  return {
    formula,
    ud,
    succeeds: percent(sum(OUTCOMES.filter(succeeded).map((outcome) => chances[outcome]))),
    outcomes: OUTCOMES.map((id) => ({ id, share: chances[id] * 100, percent: percent(chances[id]) })),
  };
}

/** A list of patients leaves out the dead, and any foe who is not targeted. */
function isWorthListing({ deed, actor, targets }: Intent, other: Being | undefined): boolean {
  if (!other || targets.includes(other)) return true;
  if (!deed.targets?.needy) return suits(deed.targets, actor, other);
  return takesPart(deed.targets, stateOf(other)) && (!areFoes(actor, other) || targetedBeings().includes(other));
}

class DeedDialog extends FormDialog<true> {
  private readonly intent: Intent;
  private readonly candidates: Choice[];
  private readonly forUser: boolean;

  constructor(intent: Intent) {
    super();
    this.intent = intent;
    this.input = intent.input;
    const { deed, actor, targets } = intent;
    this.forUser = !missingFrom(intent) && fallsOnUser(deed, prepareIntent(intent).situation.item);
    this.candidates = targetChoices(
      this.forUser ? [...targets, actor] : targets,
      deed.targets?.self ? undefined : actor.uuid,
      deed.targets?.only,
    ).filter(({ value }) => (this.forUser && value === actor.uuid) || isWorthListing(intent, beingAt(value)));
  }

  override get title(): string {
    const { deed, actor } = this.intent;
    if (deed.windowTitle) return translate(deed.windowTitle);
    if (missingFrom(this.intent)) return nameOf(actor);
    return `${nameOf(actor)}: ${translate(deed.title(prepareIntent(this.intent).situation))}`;
  }

  protected override onInput(name: string, value: unknown): void {
    if (name === "targets") this.intent.targets = beingsAmong([value].flat().map(beingAt));
    else if (name === "modifiers") {
      const offered = prepareIntent(this.intent).check?.available ?? [];
      this.input.off = offered.map(({ id }) => id).filter((id) => ![value].flat().includes(id));
    } else super.onInput(name, value);
  }

  private targetFields(): FieldView[] {
    const { deed, actor, targets } = this.intent;
    if (!deed.targets) return [];
    const { many } = deed.targets;
    const shown = targets.length || many || !this.forUser ? targets : [actor];
    const name = label(many ? "UMBRAL.Field.targets" : "UMBRAL.Field.target");
    const field: Field = {
      name: "targets",
      label: name,
      type: many ? "several" : "choice",
      optional: !this.forUser,
      choices: this.candidates,
    };
    return [
      fieldView(
        field,
        shown.map(({ uuid }) => uuid),
        this.id,
      ),
    ];
  }

  private notes(situation: Situation): Note[] {
    const { preview, span, hasResults, targets } = this.intent.deed;
    const { item } = situation;
    const results = hasResults && item ? resultsOf(item).map((result) => ({ text: sentenceOf(result, item) })) : [];
    const seconds = span ? lengthOf(span(situation)) : 0;
    const takes = seconds
      ? [{ text: label("UMBRAL.Time.Takes", { span: durationText(seconds) }) }, ...shortages(seconds)]
      : [];
    // A list of ticks must be free to stand empty on the way to another choice, so it is explained and not filled in.
    const unticked = this.forUser && targets?.many && !situation.targets.length;
    const whom = unticked ? [{ text: label("UMBRAL.Dialog.ForUser", { name: nameOf(this.intent.actor) }) }] : [];
    return [...whom, ...(preview?.(situation) ?? []), ...results, ...takes].filter(
      ({ secretOf }: Note) => !secretOf || seesSecretsOf(secretOf),
    );
  }

  protected override view(): DialogView {
    const missing = missingFrom(this.intent);
    if (missing) return { fields: this.targetFields(), problems: [missing], confirm: t("UMBRAL.Dialog.Confirm") };
    const prepared = prepareIntent(this.intent);
    const { situation, check, objection, errors } = prepared;
    const overridable = !!objection && game.user.isGM;
    const placeholders: Record<string, string> = {
      bonus: "+0",
      ud: check && knowsUd(check) ? String(check.baseUd) : "?",
    };
    // Someone who clicked a skill on their sheet has chosen it already, so the dialog does not ask again.
    const asked = prepared.fields.filter(
      ({ name, hidden }) => !hidden && (name !== "skill" || this.intent.id !== "check"),
    );
    // A roll that a card called for is shown on that card, so there is no choice of who sees it.
    const fields = this.intent.id ? [...asked, VISIBILITY_FIELD] : asked;
    const valueOf = (name: string): unknown => this.input[name] ?? situation.params[name];
    const problems = [...Object.values(errors), ...(objection && !overridable ? [objection] : [])];
    return {
      fields: [
        ...this.targetFields(),
        ...fields.map((field) => fieldView(field, valueOf(field.name), this.id, placeholders[field.name])),
      ],
      modifiers: check?.available.map((modifier) => ({
        id: modifier.id,
        label: modifier.label,
        effect: adjustmentText(modifier),
        on: check.modifiers.some(({ id }) => id === modifier.id),
      })),
      odds: Object.keys(errors).length ? undefined : oddsView(prepared),
      notes: Object.keys(errors).length ? [] : this.notes(situation),
      warning: overridable ? objection : undefined,
      problems,
      confirm: t(overridable ? "UMBRAL.Dialog.Anyway" : check ? "UMBRAL.Dialog.Roll" : "UMBRAL.Dialog.Confirm"),
    };
  }

  protected override answer(): true {
    if (game.user.isGM) this.intent.force = "gm";
    return true;
  }
}

/** Asks for the targets, inputs and modifiers of the deed that the user began. Resolves to null if they cancel. */
export async function confirmDeed(intent: Intent): Promise<true | null> {
  if (intent.deed === rest) return (await import("./pass-time-dialog.ts")).confirmTime(intent);
  return new DeedDialog(intent).wait();
}

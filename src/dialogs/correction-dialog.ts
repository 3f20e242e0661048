/** Asks a GM what to change on a card. Only what they alter is in the answer. */
import type { CardMessage } from "../documents/chat-message.ts";
import { readyFor } from "../platform/readiness.ts";
import { beingAt, beingsAmong } from "../platform/actors.ts";
import { t } from "../platform/i18n.ts";
import { isScalable, USED_UP } from "../rules/cards/card.ts";
import { deedById } from "../rules/catalogue/deeds.ts";
import { AMOUNT_FIELD } from "../rules/deeds/harm.ts";
import { UD_FIELD } from "../rules/deeds/prepare.ts";
import { type Field, numberParam, type Params, readFields, textParam } from "../rules/fields.ts";
import { label, Refusal } from "../rules/label.ts";
import { InTheWay } from "../rules/ledger/replay.ts";
import { fieldView } from "../views/field-view.ts";
import { targetChoices } from "../views/target-picker.ts";
import { corrected, type Correction } from "../writer/cards/correct.ts";
import { entryStates } from "../writer/cards/entries.ts";
import { checkOf, isContested } from "../writer/cards/replay.ts";
import { Desk } from "../writer/desk.ts";
import { withoutReceipts } from "../writer/rewrite.ts";
import { type DialogView, FormDialog } from "./form-dialog.ts";

/** The UD that the rules give with this target, or undefined if the deed cannot be worked out again. */
function rulesUd(message: CardMessage, target: string | undefined): number | undefined {
  try {
    // As the writer will, this takes those whom the card has changed back to just before it. Nothing is written.
    const desk = new Desk();
    const states = entryStates(message).flatMap(({ actor, entry, receipt }) =>
      actor && receipt && entry.id !== USED_UP
        ? [withoutReceipts(desk, actor, ({ card }) => card === message.id).book.draft]
        : [],
    );
    return corrected(message, { ...(target && { target }), ud: null }, states).check?.baseUd;
  } catch (error) {
    if (error instanceof Refusal || error instanceof InTheWay) return undefined;
    throw error;
  }
}

class CorrectionDialog extends FormDialog<Correction> {
  private readonly message: CardMessage;
  private readonly fields: Field[] = [];
  private readonly typedAmount: number | undefined;
  /** What the rules give for the chosen target, which a blank box stands for. */
  private usualUd: number | undefined;
  /** The UD that is used if the box is left as we filled it. */
  private offeredUd: number | undefined;

  constructor(message: CardMessage) {
    super();
    this.message = message;
    const card = message.system;
    const contested = isContested(card);
    const targeting = contested ? undefined : deedById(card.deed)?.targets;
    this.typedAmount = /^\d/.test(card.scaling) ? Number(card.scaling) : undefined;
    this.offeredUd = contested ? undefined : checkOf(message)?.check.baseUd;

    if (targeting && (!targeting.many || (targeting.singly && card.targets.length < 2))) {
      const current = beingsAmong([beingAt(card.targets[0]?.uuid)]);
      const choices = targetChoices(current, targeting.self ? undefined : card.actor);
      this.fields.push({ name: "target", type: "choice", choices, initial: current[0]?.uuid, optional: true });
    }
    if (this.offeredUd !== undefined) {
      this.fields.push({ ...UD_FIELD, optional: true, hint: label("UMBRAL.Hint.mendUd") });
      this.input.ud = String(this.offeredUd);
      this.usualUd = rulesUd(message, undefined);
    }
    if (isScalable(card)) {
      this.fields.push({ ...AMOUNT_FIELD, optional: true, hint: label("UMBRAL.Hint.mendAmount") });
      this.input.amount = String(this.typedAmount ?? "");
    }
  }

  override get title(): string {
    return t("UMBRAL.Card.MendTitle");
  }

  protected override counts(): Field[] {
    return this.fields.flatMap((field) => (field.type === "number" ? [{ ...field, count: true }] : []));
  }

  private params(): Params {
    return readFields(this.fields, this.input).params;
  }

  private newTarget(): string | undefined {
    const chosen = textParam(this.params(), "target");
    return chosen && chosen !== this.message.system.targets[0]?.uuid ? chosen : undefined;
  }

  /** The UD follows the target, unless it was typed, now or at the roll. */
  protected override onInput(name: string, value: unknown): void {
    super.onInput(name, value);
    if (name !== "target" || this.offeredUd === undefined) return;
    const [target, untouched] = [this.newTarget(), this.input.ud === String(this.offeredUd)];
    const rolledUd = checkOf(this.message)?.check.baseUd;
    this.usualUd = rulesUd(this.message, target);
    const follows = target && numberParam(this.message.system.params, "ud") === undefined;
    this.offeredUd = (follows ? this.usualUd : undefined) ?? rolledUd;
    if (untouched) this.input.ud = String(this.offeredUd);
  }

  protected override view(): DialogView {
    const { fields, errors } = readFields(this.fields, this.input);
    const placeholderOf = ({ name }: Field): string => (name === "ud" ? String(this.usualUd ?? "") : "");
    return {
      fields: fields.map((field) => fieldView(field, this.input[field.name], this.id, placeholderOf(field))),
      problems: Object.values(errors),
      confirm: t("UMBRAL.Dialog.Confirm"),
    };
  }

  protected override answer(): Correction {
    const [params, target] = [this.params(), this.newTarget()];
    const [ud, amount] = [numberParam(params, "ud"), numberParam(params, "amount")];
    return {
      ...(target && { target }),
      ...(ud !== this.offeredUd && { ud: ud ?? null }),
      ...(amount !== this.typedAmount && { amount: amount ?? "" }),
    };
  }
}

export async function askCorrection(message: CardMessage): Promise<Correction | null> {
  await readyFor(message.system.deed);
  return new CorrectionDialog(message).wait();
}

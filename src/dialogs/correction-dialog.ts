import type { CardMessage } from "../documents/chat-message.ts";
import { beingAt, beingsAmong } from "../platform/actors.ts";
import { t } from "../platform/i18n.ts";
import { isScalable } from "../rules/cards/card.ts";
import { deedById } from "../rules/catalogue/deeds.ts";
import { AMOUNT_FIELD } from "../rules/deeds/harm.ts";
import { UD_FIELD } from "../rules/deeds/prepare.ts";
import { type Field, numberParam, textParam } from "../rules/fields.ts";
import { label } from "../rules/label.ts";
import { targetChoices } from "../views/target-picker.ts";
import type { Correction } from "../writer/cards/correct.ts";
import { checkOf } from "../writer/cards/replay.ts";
import { ask } from "./fields-dialog.ts";

/** Asks a GM what to change on a card. Only what they alter is in the answer. */
export async function askCorrection(message: CardMessage): Promise<Correction | null> {
  const card = message.system;
  const contested = card.asks.length > 0;
  const targeting = contested ? undefined : deedById(card.deed)?.targets;
  const target = card.targets[0]?.uuid;
  const ud = contested ? undefined : checkOf(message)?.check.baseUd;
  const typedAmount = /^\d/.test(card.scaling) ? Number(card.scaling) : undefined;

  const fields: Field[] = [];
  if (targeting && !targeting.many) {
    const current = beingsAmong([beingAt(target)]);
    const choices = targetChoices(current, targeting.self ? undefined : card.actor);
    fields.push({ name: "target", type: "choice", choices, initial: current[0]?.uuid, optional: true });
  }
  if (ud !== undefined) fields.push({ ...UD_FIELD, initial: ud, hint: label("UMBRAL.Hint.mendUd") });
  if (isScalable(card))
    fields.push({ ...AMOUNT_FIELD, initial: typedAmount, optional: true, hint: label("UMBRAL.Hint.mendAmount") });

  const answer = await ask({ title: t("UMBRAL.Card.MendTitle"), fields });
  if (!answer) return null;
  const chosen = {
    target: textParam(answer, "target"),
    ud: numberParam(answer, "ud"),
    amount: numberParam(answer, "amount"),
  };
  const correction: Correction = {};
  if (chosen.target && chosen.target !== target) correction.target = chosen.target;
  if (chosen.ud !== undefined && chosen.ud !== ud) correction.ud = chosen.ud;
  if (chosen.amount !== typedAmount) correction.amount = chosen.amount ?? "";
  return correction;
}

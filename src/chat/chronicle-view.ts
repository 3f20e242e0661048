/** What passing time did to one actor. */
import { dateText, t, translate } from "../platform/i18n.ts";
import { term } from "../rules/label.ts";
import type { Chronicle } from "../rules/time/log.ts";

export function chronicleView({ happenings, unresolved }: Chronicle): object {
  return {
    notable: [
      ...happenings.filter(({ notable }) => notable).map(({ text }) => translate(text)),
      ...unresolved.map((status) => t("UMBRAL.Time.Unresolved", { status: term("Status", status) })),
    ],
    happenings: happenings.map(({ at, text }) => `${dateText(at)}: ${translate(text)}`),
  };
}

/** Setting a character's parents and spouse by hand. */
import type { Being } from "../documents/actor.ts";
import { beingAt, namedChoices, beingsAmong, allCharacters } from "../platform/actors.ts";
import { t, notify } from "../platform/i18n.ts";
import { whyNotTied } from "../platform/kin.ts";
import { type Field, textParam } from "../rules/fields.ts";
import { term, label } from "../rules/label.ts";
import { type Tie, TIES } from "../rules/state.ts";
import { recordOf } from "../rules/vocabulary.ts";
import { ask } from "./fields-dialog.ts";

const UNFIT_SEX: Partial<Record<Tie, string>> = { mother: "male", father: "female" };

function fieldFor(being: Being, tie: Tie): Field {
  const present = beingAt(being.system.family[tie]);
  const fits = (other: Being): boolean =>
    other.testUserPermission(game.user, "LIMITED") &&
    other.system.sex !== UNFIT_SEX[tie] &&
    !whyNotTied(being, tie, other.uuid);
  const choices = namedChoices(beingsAmong([present, ...allCharacters().filter(fits)]));
  return { name: tie, label: term("Kin", tie), type: "choice", choices, initial: present?.uuid, optional: true };
}

export async function editFamily(being: Being): Promise<void> {
  const before = { ...being.system.family };
  const answers = await ask({
    title: t("UMBRAL.Format.Pair", { name: being.name, details: t("UMBRAL.Tab.family") }),
    fields: TIES.map((tie) => fieldFor(being, tie)),
    preview: () => [{ text: label("UMBRAL.Family.EditHelp") }],
  });
  if (!answers) return;
  if (!beingAt(being.uuid)) return notify("error", label("UMBRAL.Refusal.Gone", { name: being.name }));
  // A card may have married them while the dialog was open.
  const changed = TIES.filter((tie) => (answers[tie] ?? null) !== before[tie]);
  await being.update({ system: { family: recordOf(changed, (tie) => textParam(answers, tie) || null) } });
}

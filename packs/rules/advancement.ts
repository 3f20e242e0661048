import { MARRIAGE_PRESTIGE } from "../../src/rules/activities/family.ts";
import { HONOURS_KEPT } from "../../src/rules/changes/changes.ts";
import { PRACTICE } from "../../src/rules/deeds/practice.ts";
import { FOOD_PER_PRESTIGE, PRESTIGE_FIELD } from "../../src/rules/deeds/prestige.ts";
import { signed } from "../../src/rules/label.ts";
import { SKILL_MAX } from "../../src/rules/scores.ts";
import { link, page, table } from "./page.ts";
import { chanceToImprove } from "./readings.ts";

const levels = Array.from({ length: SKILL_MAX.practice }, (_, level) => level);

export const advancement = page(
  "advancement",
  { en: "Prestige and practice", es: "Prestigio y práctica" },
  ({ t, p, heading, percent, Deed, Tab }) => [
    heading("Prestige", "El prestigio"),
    p(
      `Prestige is your standing in the tribe, and you need ${MARRIAGE_PRESTIGE} to propose marriage. ⟦The GM awards it or takes it away, with a reason. Your ${Tab.life} tab lists the latest ${HONOURS_KEPT} awards.⟧ ${link("prestige", PRESTIGE_FIELD.initial)}`,
      `El prestigio mide cuánto te estima la tribu, y necesitas ${MARRIAGE_PRESTIGE} para proponer matrimonio. ⟦El DJ lo otorga o lo quita, y dice por qué. Tu pestaña ${Tab.life} muestra los ${HONOURS_KEPT} últimos motivos.⟧ ${link("prestige", PRESTIGE_FIELD.initial)}`,
    ),
    p(
      `⟦When a kill is butchered, the GM may give each who fought it a point for every full ${FOOD_PER_PRESTIGE} food that it gave.⟧`,
      `⟦Al despiezar una pieza, el DJ puede dar a cada uno de los que lucharon un punto por cada ${FOOD_PER_PRESTIGE} de comida que haya rendido.⟧`,
    ),
    heading("Practice", "La práctica"),
    p(
      `⟦In a tribe with a land, each season's end gives every player's character a season of practice. Click “${Deed.practise}”, choose two different skills, and roll ${PRACTICE.dice} for each, adding nothing. If you reach ${PRACTICE.ud} + the skill, it rises by a point, up to ${SKILL_MAX.practice}.⟧`,
      `⟦En una tribu con territorio, al acabar cada estación todo personaje jugador gana una estación de práctica. Pulsa «${Deed.practise}», elige dos habilidades distintas y tira ${PRACTICE.dice} por cada una, sin sumar nada. Si llegas a ${PRACTICE.ud} + la habilidad, esta sube un punto, hasta ${SKILL_MAX.practice}.⟧`,
    ),
    table(
      [t("Skill", "Habilidad"), ...levels.map((level) => signed(level))],
      [
        [t("⟦Needs⟧", "⟦Necesita⟧"), ...levels.map((level) => PRACTICE.ud + level)],
        [t("Chance", "Probabilidad"), ...levels.map((level) => percent(chanceToImprove(level)))],
      ],
    ),
    p(
      `⟦Practice is kept until you use it. A single card rolls up to ${PRACTICE.mostSeasons} seasons of the same two skills.⟧`,
      `⟦La práctica se guarda hasta que la uses. Una sola tarjeta tira hasta ${PRACTICE.mostSeasons} estaciones con las mismas dos habilidades.⟧`,
    ),
  ],
);

import { BUDGET } from "../../src/rules/catalogue/creation.ts";
import { SCORE, SKILL_MAX } from "../../src/rules/scores.ts";
import { CHARACTERISTICS, keysOf } from "../../src/rules/vocabulary.ts";
import { list, page, table } from "./page.ts";

export const creation = page(
  "creation",
  { en: "Making a character", es: "Crear un personaje" },
  ({ t, p, Budget, Creation }) => [
    p(
      `⟦This whole page is ours. “${Creation.Guide}” takes you through it and keeps count, or picks at random for you. Choose a name, a people and an age, then spend up to these budgets.⟧`,
      `⟦Toda esta página es nuestra. «${Creation.Guide}» te lleva paso a paso y hace las cuentas, o elige al azar por ti. Escoge nombre, pueblo y edad, y gasta como mucho estos cupos.⟧`,
    ),
    table(
      [t("Choice", "Elección"), t("⟦Budget⟧", "⟦Cupo⟧")],
      keysOf(BUDGET).map((what) => [Budget[what], BUDGET[what]]),
    ),
    list(
      t(
        `⟦The budget is the sum of your ${CHARACTERISTICS.length} scores, each from ${SCORE.peopleMin} to ${SCORE.peopleMax}.⟧`,
        `⟦El cupo es la suma de tus ${CHARACTERISTICS.length} características, cada una de ${SCORE.peopleMin} a ${SCORE.peopleMax}.⟧`,
      ),
      t(
        `⟦Skills cost point for point, up to ${SKILL_MAX.creation} each.⟧`,
        `⟦Las habilidades se pagan punto por punto, hasta ${SKILL_MAX.creation} cada una.⟧`,
      ),
      t(
        "⟦Weaknesses are optional. Each that you take earns another strong point or talent.⟧",
        "⟦Las debilidades son opcionales. Cada una que aceptes te da otra fortaleza o talento.⟧",
      ),
    ),
  ],
);

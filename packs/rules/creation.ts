import { BUDGET, budgetAt, ELDER } from "../../src/rules/catalogue/creation.ts";
import { GROWTH } from "../../src/rules/growth.ts";
import { SCORE, SKILL_MAX } from "../../src/rules/scores.ts";
import { AGEING } from "../../src/rules/time/ageing.ts";
import { CHARACTERISTICS, keysOf } from "../../src/rules/vocabulary.ts";
import { EXAMPLES } from "./examples.ts";
import { list, page, table } from "./page.ts";

export const creation = page(
  "creation",
  { en: "Making a character", es: "Crear un personaje" },
  ({ t, p, heading, Budget, Characteristic: C, Creation, Setting }) => [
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
    heading("Children and elders", "Niños y ancianos"),
    p(
      `⟦Under ${GROWTH.grownAt}, there are fewer points, and ${C.strength}, ${C.size} and ${C.constitution} have a child's limits: they grow from there. For every ${ELDER.years} years past ${AGEING.from}, an elder has a point less for characteristics and a point more for skills, up to ${ELDER.most}. Age changes nothing while the setting “${Setting.family.name}” is off.⟧`,
      `⟦Con menos de ${GROWTH.grownAt} años hay menos puntos, y ${C.strength}, ${C.size} y ${C.constitution} tienen los límites de un niño: crecen a partir de ahí. Por cada ${ELDER.years} años que pase de los ${AGEING.from}, un anciano tiene un punto menos de características y uno más de habilidades, hasta ${ELDER.most}. La edad no influye si el ajuste «${Setting.family.name}» está desactivado.⟧`,
    ),
    table(
      [t("Age", "Edad"), ...EXAMPLES.ages],
      (["characteristics", "skills"] as const).map((what) => [
        Budget[what],
        ...EXAMPLES.ages.map((age) => budgetAt(age)[what]),
      ]),
    ),
  ],
);

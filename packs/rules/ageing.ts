import { AGEING, AGEING_TABLE, WISDOM_TABLE } from "../../src/rules/time/ageing.ts";
import { band, page, table } from "./page.ts";
import { AGEING_DICE } from "./readings.ts";

const firstWisdom = AGEING.from + AGEING.wisdomEvery;

export const ageing = page("ageing", { en: "Ageing", es: "Vejez" }, ({ t, p, heading, Characteristic }) => {
  const lookUp = (rows: typeof AGEING_TABLE, change: string): string =>
    table(
      ["Total", change],
      [
        [`≤ ${Math.min(...rows.map(({ from }) => from)) - 1}`, t("Nothing", "Nada")],
        ...rows.map(({ from, result }, index) => [
          band(from, rows[index + 1]?.from),
          result === "death" ? t("You die of old age", "Mueres de vejez") : Characteristic[result],
        ]),
      ],
    );
  return [
    p(
      `The years start to tell when you turn ${AGEING.from}. On that birthday and every later one, roll ${AGEING_DICE} and add ${AGEING.perYear} for each year since. ⟦Your birthday is a day of the world's calendar, set on your sheet.⟧`,
      `Los años empiezan a pesar cuando cumples ${AGEING.from}. En ese cumpleaños y en todos los siguientes, tira ${AGEING_DICE} y suma ${AGEING.perYear} por cada año transcurrido desde entonces. ⟦Tu cumpleaños es un día del calendario del mundo, anotado en tu ficha.⟧`,
    ),
    lookUp(AGEING_TABLE, t("You lose a point of", "Pierdes un punto de")),
    p(
      "You also die if age wears a characteristic down to 0. No remedy works against such a death. ⟦It waits for the GM to confirm it.⟧",
      "También mueres si la edad reduce una característica a 0. Contra esa muerte no hay remedio. ⟦Queda a la espera de que el DJ la confirme.⟧",
    ),
    heading("Wisdom", "Sabiduría"),
    p(
      `At ${firstWisdom}, and every ${AGEING.wisdomEvery} years after, look back at the ${AGEING.wisdomEvery} birthdays before this one. If ${AGEING.lossesForWisdom} or more cost you a point, roll another ${AGEING_DICE}, adding nothing.`,
      `A los ${firstWisdom}, y luego cada ${AGEING.wisdomEvery} años, repasa los ${AGEING.wisdomEvery} cumpleaños anteriores a este. Si ${AGEING.lossesForWisdom} o más te costaron un punto, tira otra vez ${AGEING_DICE}, sin sumar nada.`,
    ),
    lookUp(WISDOM_TABLE, t("You gain a point of", "Ganas un punto de")),
  ];
});

import { EFFORT_PER_ROUND } from "../../src/rules/combat/turns.ts";
import { signed } from "../../src/rules/label.ts";
import { currentScore, SCORE } from "../../src/rules/scores.ts";
import { NOURISHMENT } from "../../src/rules/statuses/states.ts";
import { DAILY_EFFORT_LOSS, DAILY_STAMINA_LOSS, MEAL } from "../../src/rules/time/needs.ts";
import { DEBT_SLOWDOWN, REFEEDING } from "../../src/rules/time/recovery.ts";
import { MEAL_BREAK, NIGHT, REPAYMENT, UNBROKEN_SLEEP, usualSleep } from "../../src/rules/time/sleep.ts";
import { DAY, HOUR } from "../../src/rules/vocabulary.ts";
import { EXAMPLES } from "./examples.ts";
import { link, list, page } from "./page.ts";
import { averagePerson, effectOf, effortFactor } from "./readings.ts";

const [either, both] = [effortFactor("hungry"), effortFactor("hungry", "thirsty")];
const { debt } = EXAMPLES;
const debtor = averagePerson({ sleep: { debt } });
const scoreLoss = signed(currentScore(debtor, "will") - SCORE.usual);
const afterUnbroken = debt - Math.floor((UNBROKEN_SLEEP - NIGHT) / REPAYMENT);
const toNextPoint = (usualSleep(debt - afterUnbroken + 1) - UNBROKEN_SLEEP) / HOUR;
const lastSleep = usualSleep(afterUnbroken - 1) / HOUR;

export const needs = page(
  "needs",
  { en: "Hunger, thirst and sleep", es: "Hambre, sed y sueño" },
  ({ t, p, heading, Status }) => [
    heading("Hunger and thirst", "Hambre y sed"),
    p(
      `${NOURISHMENT.food.after / HOUR} hours with no food make you ${link("condition hungry")}, and ${NOURISHMENT.water.after / HOUR} with no water, ${link("condition thirsty")}. ⟦The markers come and go by themselves.⟧`,
      `Tras ${NOURISHMENT.food.after / HOUR} horas sin comer estás ${link("condition hungry")}, y tras ${NOURISHMENT.water.after / HOUR} sin beber, ${link("condition thirsty")}. ⟦Los marcadores se ponen y se quitan solos.⟧`,
    ),
    list(
      t(
        `You stop recovering Effort, and lose it × ${either}, or × ${both} if you lack both. So a round of fighting costs ${either * EFFORT_PER_ROUND} or ${both * EFFORT_PER_ROUND}.`,
        `Dejas de recuperar Esfuerzo, y lo pierdes × ${either}, o × ${both} si te faltan ambas cosas. Así, un asalto de lucha cuesta ${either * EFFORT_PER_ROUND} o ${both * EFFORT_PER_ROUND}.`,
      ),
      t(
        `Every day of it drains ${DAILY_EFFORT_LOSS} Effort. ⟦Roll once for both needs, without multiplying, beginning as the marker appears.⟧`,
        `Cada día así consume ${DAILY_EFFORT_LOSS} de Esfuerzo. ⟦Se tira una vez por ambas necesidades, sin multiplicar, desde que aparece el marcador.⟧`,
      ),
      t(
        `If your Effort is negative ⟦after that roll⟧, the day takes ${DAILY_STAMINA_LOSS} Stamina as well, and your wounds stop mending until you have both food and water.`,
        `Si tu Esfuerzo es negativo ⟦tras esa tirada⟧, el día te quita además ${DAILY_STAMINA_LOSS} de Aguante, y tus heridas dejan de sanar hasta que tengas comida y agua.`,
      ),
      t(
        `After you eat and drink, your only Effort recovery is ${REFEEDING} daily; the usual rate resumes when the pool is full. ⟦A need is met by eating or drinking from the sheet, or by ${MEAL / HOUR} h with supplies. A companion can feed you if you have collapsed.⟧`,
        `Cuando comes y bebes, solo recuperas ${REFEEDING} de Esfuerzo al día; el ritmo normal vuelve al llenarse la reserva. ⟦La necesidad se cubre al comer o beber desde la ficha, o tras ${MEAL / HOUR} h con provisiones. Un compañero puede alimentarte si te has desplomado.⟧`,
      ),
    ),
    heading("Going without sleep", "Pasar sin dormir"),
    list(
      t(
        `Your first day awake is free, and each one after it is a point of <strong>sleep debt</strong>. ⟦The point comes as each ${DAY / HOUR} hours are completed, and a nap under ${NIGHT / HOUR} hours does not reset them.⟧`,
        `El primer día en vela es gratis, y cada uno de los siguientes da un punto de <strong>deuda de sueño</strong>. ⟦El punto llega al cumplirse cada ${DAY / HOUR} horas, y dormir menos de ${NIGHT / HOUR} no reinicia la cuenta.⟧`,
      ),
      t(
        `Subtract your debt from all your characteristics and all your rolls. ⟦On rolls, being ${Status.drowsy} stands for the first point. A debt of ${debt} thus gives ${effectOf("tired", "ud")} UD and ${effectOf("drowsy", "bonus", debtor)}, and scores at ${scoreLoss} may lower your modifiers too.⟧`,
        `Resta la deuda a todas tus características y a todas tus tiradas. ⟦En las tiradas, estar ${Status.drowsy} hace las veces del primer punto. Una deuda de ${debt} da, pues, ${effectOf("tired", "ud")} UD y ${effectOf("drowsy", "bonus", debtor)}, y el ${scoreLoss} a las características puede bajar además tus modificadores.⟧`,
      ),
      t(
        `A characteristic down to 0 sends you to sleep ⟦checked as each new point arrives⟧. With any debt, regaining Effort or Magic takes ${DEBT_SLOWDOWN} times as long.`,
        `Si una característica llega a 0, caes dormido ⟦se comprueba con cada nuevo punto⟧. Con cualquier deuda, recuperar Esfuerzo o Magia lleva ${DEBT_SLOWDOWN} veces más tiempo.`,
      ),
    ),
    heading("Catching up", "Recuperar el sueño"),
    list(
      t(
        `A sleep starts paying after ${NIGHT / HOUR} hours, at a point for every further ${REPAYMENT / HOUR}. ⟦You choose how long to sleep; left blank, it is just enough to clear the debt.⟧`,
        `Un sueño empieza a saldar deuda pasadas ${NIGHT / HOUR} horas, a un punto por cada ${REPAYMENT / HOUR} más. ⟦Tú eliges cuánto duermes; si lo dejas en blanco, lo justo para saldarla.⟧`,
      ),
      t(
        `You sleep ${UNBROKEN_SLEEP / HOUR} hours straight ⟦unless the debt clears or you are woken⟧, and then get up for ${MEAL_BREAK / HOUR} h daily to eat and drink. ⟦It still counts as the same sleep.⟧`,
        `Duermes ${UNBROKEN_SLEEP / HOUR} horas de un tirón ⟦salvo que saldes la deuda o te despierten⟧, y luego te levantas ${MEAL_BREAK / HOUR} h al día para comer y beber. ⟦Sigue contando como el mismo sueño.⟧`,
      ),
    ),
    p(
      `Say you owe ${debt}. After ${UNBROKEN_SLEEP / HOUR} hours you owe ${afterUnbroken}. You eat, sleep another ${toNextPoint} and owe ${afterUnbroken - 1}. Then the tribe walks all day, so your next sleep is a new one, and needs ${lastSleep} hours to clear the rest.`,
      `Supón que debes ${debt}. Tras ${UNBROKEN_SLEEP / HOUR} horas debes ${afterUnbroken}. Comes, duermes otras ${toNextPoint} y debes ${afterUnbroken - 1}. Luego la tribu camina todo el día, así que tu siguiente sueño es uno nuevo, y necesita ${lastSleep} horas para saldar el resto.`,
    ),
  ],
);

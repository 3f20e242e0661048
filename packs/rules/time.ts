import { NIGHT } from "../../src/rules/time/sleep.ts";
import { ASKS_AFTER, MOST_YEARS } from "../../src/rules/time/span.ts";
import { DAY, HOUR, ROUND } from "../../src/rules/vocabulary.ts";
import { list, page } from "./page.ts";

export const time = page(
  "time",
  { en: "Time and stores", es: "Tiempo y provisiones" },
  ({ t, p, heading, Status, Doing, Deed }) => [
    heading("The clock", "El reloj"),
    list(
      t(
        `⟦Only the GM moves the clock. Players ask with “${Deed.rest}”, and an activity that takes time offers it on its card.⟧`,
        `⟦Solo el DJ mueve el reloj. Los jugadores lo piden con «${Deed.rest}», y la actividad que lleva tiempo lo ofrece en su tarjeta.⟧`,
      ),
      t(
        `⟦Food, water and a night of ${NIGHT / HOUR} hours are taken for granted, until someone is marked as lacking them.⟧`,
        `⟦La comida, el agua y una noche de ${NIGHT / HOUR} horas se dan por supuestas, hasta que se marca que a alguien le faltan.⟧`,
      ),
      t(
        `⟦Every hour of “${Doing.rest}” or “${Doing.sleep}” is rest. With “${Doing.travel}”, as on any ordinary day, only the night is. Time spent ${Status.asleep}, ${Status.sleepwalking} or ${Status.unconscious} is both rest and sleep.⟧`,
        `⟦Con «${Doing.rest}» o «${Doing.sleep}» se descansa todas las horas. Con «${Doing.travel}», como en un día cualquiera, solo de noche. El tiempo que pasas ${Status.asleep}, ${Status.sleepwalking} o ${Status.unconscious} es a la vez descanso y sueño.⟧`,
      ),
      t(
        `⟦Whoever sets out with “${Doing.travel}” is no longer ${Status.warmed} or ${Status.sheltered}.⟧`,
        `⟦Quien parte con «${Doing.travel}» deja de estar ${Status.warmed} y ${Status.sheltered}.⟧`,
      ),
      t(
        "⟦Days and hours are counted from the moment each thing began, and leftovers are kept. Midnight matters only to a tribe that has a land, and many short steps equal a long one.⟧",
        "⟦Los días y las horas se cuentan desde que empezó cada cosa, y lo que sobra se guarda. La medianoche solo cuenta para la tribu que tiene territorio, y muchos pasos cortos equivalen a uno largo.⟧",
      ),
      t(
        `⟦When the clock jumps more than ${ASKS_AFTER / DAY} days, or so far that someone would die, the GM is asked whether the characters live through it or only the date changes. At most ${MOST_YEARS} years are lived at a go.⟧`,
        `⟦Si el reloj salta más de ${ASKS_AFTER / DAY} días, o tanto que alguien moriría, se pregunta al DJ si los personajes los viven o solo cambia la fecha. De una vez se viven como mucho ${MOST_YEARS} años.⟧`,
      ),
    ),
    heading("Turns out of combat", "Turnos fuera de combate"),
    p(
      `⟦With no fight running, a turn goes by when someone clicks “${Deed.endTurn}”. Effects that last some turns also lapse with the clock, at ${ROUND} seconds a turn and never within a minute. The clock deals no damage for poison, flames or lack of air: it reminds the GM to settle them.⟧`,
      `⟦Si no hay combate, un turno transcurre cuando alguien pulsa «${Deed.endTurn}». Los efectos que duran turnos también caducan con el reloj, a ${ROUND} segundos por turno y nunca antes de un minuto. El reloj no causa daño por veneno, llamas o falta de aire: recuerda al DJ que los resuelva.⟧`,
    ),
    heading("The tribe's stores", "Las provisiones de la tribu"),
    p(
      "⟦Food and water are kept in rations, each enough for a person for a day. Leave a store blank and it never runs out. Otherwise every living character in the tribe draws a ration daily, in the order of the member list, and those who find none go without. Beasts, and anyone marked as going without, draw nothing. Eating or drinking to end hunger or thirst takes a ration too.⟧",
      "⟦La comida y el agua se guardan en raciones, cada una para una persona y un día. Una provisión en blanco no se agota nunca. Si no, cada personaje vivo de la tribu toma una ración diaria, por el orden de la lista de miembros, y quien no la encuentra se queda sin ella. No gastan nada las bestias ni quienes estén marcados como que no comen o no beben. Comer o beber para saciar el hambre o la sed también gasta una ración.⟧",
    ),
  ],
);

import { BUTCHERING } from "../../src/rules/activities/butcher.ts";
import { BUDGET } from "../../src/rules/catalogue/creation.ts";
import { SKILL_MAX } from "../../src/rules/scores.ts";
import { keysOf } from "../../src/rules/vocabulary.ts";
import { leavingAMark } from "./families.ts";
import { bullets, type Guide, type Section, section, steps, table } from "./guide.ts";
import { livingOffTheLand } from "./year.ts";

const opening: Section = ({ t }) => [
  t(
    "Click anything on your sheet to roll it against a difficulty threshold, or **UD**. The card in the chat does the arithmetic, and what it changes can be undone.",
    "Pulsa lo que quieras tirar en tu ficha: se tira contra un umbral de dificultad, o **UD**. La tarjeta del chat hace las cuentas, y lo que cambie se puede deshacer.",
  ),
];

const making = section("Make a character", "Crea tu personaje", ({ t, Budget, Creation, Tab }) => [
  t(
    `Ask your GM for a character that you own, open it, and choose **${Creation.Guide}** on the ${Tab.story} tab. There are five steps: who they are, characteristics, skills, strong points and weaknesses, and starting kit. **${Creation.Random}** fills the step you are on and all that follow, but keeps what you have said of who they are. ⟦These are an adult's budgets; a child's or an elder's differ.⟧`,
    `Pide al DJ que te asigne un personaje, ábrelo y elige **${Creation.Guide}** en la pestaña ${Tab.story}. Son cinco pasos: quién es, características, habilidades, fortalezas y debilidades, y equipo inicial. **${Creation.Random}** rellena el paso en el que estás y todos los siguientes, pero respeta lo que ya hayas dicho de quién es. ⟦Estos son los cupos de un adulto; los de un niño o un anciano son distintos.⟧`,
  ),
  table(t("What | Budget", "Qué | Cupo"), ...keysOf(BUDGET).map((what) => `${Budget[what]} | ${BUDGET[what]}`)),
  t(
    `Characteristics go from 3 to 18. Skills start at 0 to ${SKILL_MAX.creation}, and practice takes them to ${SKILL_MAX.practice}. Each weakness buys another strong point.`,
    `Las características van de 3 a 18. Las habilidades empiezan entre 0 y ${SKILL_MAX.creation}, y con la práctica llegan a ${SKILL_MAX.practice}. Cada debilidad da derecho a otra fortaleza.`,
  ),
  t(
    "On a character that is already made, it starts from what they have, and lists what finishing will replace or take away. Traits and kit that you untick are deleted; other belongings stay. Kit that is broken or used up is made as new if you choose it. When a maximum changes, what was spent stays spent ⟦but a reserve keeps its last point⟧.",
    "Con un personaje ya hecho, parte de lo que tiene y te dice qué se sustituirá o se quitará al terminar. Los rasgos y el equipo que desmarques se eliminan; el resto de sus pertenencias se queda. Si eliges algo que tenía roto o gastado, se repone. Si cambia un máximo, lo gastado sigue gastado ⟦pero una reserva conserva su último punto⟧.",
  ),
]);

const sheet = section("Read your sheet", "Lee tu ficha", ({ t, Characteristic, Pool, Section }) => [
  bullets(
    t(
      `${Pool.stamina}, ${Pool.effort}, ${Pool.stun} and ${Pool.magic} are reserves: the number is what you have left, so full is good.`,
      `${Pool.stamina}, ${Pool.effort}, ${Pool.stun} y ${Pool.magic} son reservas: el número es lo que te queda, así que cuanto más, mejor.`,
    ),
    t(
      `**${Characteristic.power}** is a characteristic. It sets the size of your **${Pool.magic}**, the reserve that pays for your **${Section.power}**.`,
      `El **${Characteristic.power}** es una característica. De él depende tu **${Pool.magic}**, la reserva con la que pagas tus **${Section.power}**.`,
    ),
    t(
      `**${Characteristic.strength}** is a characteristic too. A **strong point** is a trait that adds a die to certain rolls.`,
      `La **${Characteristic.strength}** también es una característica. Una **fortaleza** es un rasgo que añade un dado a ciertas tiradas.`,
    ),
    t(
      "In a box that holds a count, `12` sets it, `+3` and `-3` move it, and `=-3` sets a negative. A tag shows what it will become. Skills and bonuses are not counts: `+2` there is 2.",
      "En una casilla que lleva una cuenta, `12` la fija, `+3` y `-3` suman o restan, y `=-3` pone un negativo. Una etiqueta muestra cómo quedará. Las habilidades y los bonificadores no son cuentas: ahí `+2` es 2.",
    ),
    t(
      "Clicking anything saves the box first. A double click does a thing once.",
      "Al pulsar cualquier cosa, antes se guarda la casilla. Un doble clic cuenta como uno solo.",
    ),
    t(
      "In Spanish, conditions agree with the sex on your sheet, as in _Hambrienta_.",
      "Los estados concuerdan con el sexo que figure en tu ficha, como en _Hambrienta_.",
    ),
  ),
]);

const checks = section("Roll a check", "Haz una tirada", ({ t, Outcome }) => [
  t(
    "Click a skill or a characteristic. The dialog shows the exact odds against the UD, with a switch for each modifier. Shift-click skips it. You roll 2d6; a fitting strong point adds a die, and a fitting weakness is −3.",
    "Pulsa una habilidad o una característica. El diálogo muestra las probabilidades exactas contra la UD, con un interruptor por modificador; con Mayús + clic te lo saltas. Tiras 2d6: una fortaleza que venga al caso añade un dado, y una debilidad da −3.",
  ),
  table(
    t("Outcome | When (the first that fits)", "Resultado | Cuándo (el primero que se cumpla)"),
    `${Outcome.critical} | ${t("Two dice show 6. It succeeds at any UD, and doubles damage dice", "Dos dados sacan 6. Supera cualquier UD y dobla los dados de daño")}`,
    `${Outcome.catastrophe} | ${t("Two dice show 1. It fails whatever the total", "Dos dados sacan 1. Falla sea cual sea el total")}`,
    `${Outcome.brilliant} | ${t("The total is 6 or more above the UD. Damage dice give their maximum", "El total supera la UD en 6 o más. Los dados de daño dan su máximo")}`,
    `${Outcome.success} | ${t("The total reaches the UD", "El total alcanza la UD")}`,
    `${Outcome.failure} | ${t("Otherwise", "En cualquier otro caso")}`,
  ),
  t(
    "⟦Up to two friends can help with a skill, for +1 each.⟧ The dialog lists those who have at least +1 in it, can act, and are within 10 m. A fire kit, a rope or a flute gives +1 to its skill.",
    "⟦Hasta dos aliados pueden ayudarte con una habilidad, y cada uno da +1.⟧ El diálogo ofrece a quienes tienen al menos +1 en ella, pueden actuar y están a 10 m o menos. Los útiles de hacer fuego, una cuerda o una flauta dan +1 a su habilidad.",
  ),
  t(
    "Click a card's title to read the description of the weapon, power or gear that was used.",
    "Pulsa el título de una tarjeta para leer la descripción del arma, el poder o el objeto que se ha usado.",
  ),
  t(
    "When the GM asks for a check, or somebody rolls against you, click **Roll for** your character on their card. Once applied, a failed check against the cold costs 1d3 Effort, and a failed Courage check leaves you terrified.",
    "Cuando el DJ pida una tirada, o alguien tire contra ti, pulsa **Tirar por** tu personaje en su tarjeta. Una vez aplicado, un fallo contra el frío cuesta 1d3 de Esfuerzo, y un fallo de Coraje te aterroriza.",
  ),
]);

const fights = section("Fight and recover", "Lucha y recupérate", ({ t, Card, Deed, Tab }) => [
  steps(
    t(
      "Target a token and click a weapon. The UD is the target's Defence.",
      "Marca un token como objetivo y pulsa un arma. La UD es la Defensa del objetivo.",
    ),
    t(
      `**${Card.Apply}** lands the result, and **${Card.Undo}** takes it back. You may apply anything to your own character, and help to anyone else while a GM is online. Harm to others waits for the GM, unless the world lands hits at once.`,
      `**${Card.Apply}** hace efectivo el resultado, y **${Card.Undo}** lo retira. A tu personaje puedes aplicarle cualquier cosa; a los demás, solo lo que les ayude y mientras haya un DJ conectado. El daño a otros espera al DJ, salvo que en ese mundo los golpes se apliquen al momento.`,
    ),
    t(
      `The ${Tab.state} tab says what each condition does, with a button for each way out.`,
      `La pestaña ${Tab.state} explica qué hace cada estado, con un botón para cada forma de librarte de él.`,
    ),
    t(
      `To rest, choose **${Deed.rest}** on the ${Tab.life} tab. The GM moves the clock from your card.`,
      `Para descansar, elige **${Deed.rest}** en la pestaña ${Tab.life}. El DJ mueve el reloj desde tu tarjeta.`,
    ),
  ),
]);

const tribe = section("Live with the tribe", "Vive con la tribu", ({ t, Activity, Deed, Skill, Tab }) => [
  t(
    `Activities are on your ${Tab.life} tab and on the tribe's sheet. Tick who takes part, roll, and apply. A bonus then shows by name in the rolls that it helps.`,
    `Las actividades están en tu pestaña ${Tab.life} y en la ficha de la tribu. Marca quién participa, tira y aplica. Desde entonces, el bonificador aparece con su nombre en las tiradas a las que ayuda.`,
  ),
  table(
    t("Activity | Roll | Result | Limits", "Actividad | Tirada | Resultado | Límites"),
    t(
      `${Activity.fire} | ${Skill.firemaking} | +2 against cold for those less than 3 m away | Takes 10 minutes. ⟦Lasts 8 hours, or until you walk away, travel, or click **${Deed.leaveFire}** or **${Deed.putOut}**⟧`,
      `${Activity.fire} | ${Skill.firemaking} | +2 contra el frío a menos de 3 m | Lleva 10 minutos. ⟦Dura 8 horas, o hasta que te apartes, viajes o pulses **${Deed.leaveFire}** o **${Deed.putOut}**⟧`,
    ),
    t(
      `${Activity.shelter} | ${Skill.shelter}, −1 for each occupant beyond 4 | +2 against cold, +4 on a Critical | Takes 15 minutes an occupant, even on a failure. ⟦Lasts until you leave or travel⟧`,
      `${Activity.shelter} | ${Skill.shelter}, con −1 por cada ocupante que pase de 4 | +2 contra el frío; +4 con un crítico | Lleva 15 minutos por ocupante, aunque falle. ⟦Dura hasta que salgas o viajes⟧`,
    ),
    t(
      `${Activity.healing} | ${Skill.healing}, UD 7, or 9 for serious wounds | 1d3 Stamina, doubled on a Critical. With a poultice 1d6, never doubled | ⟦Once a patient after each combat, or after harm outside one.⟧ A failure spends the dose too. Tick several patients to roll for each`,
      `${Activity.healing} | ${Skill.healing}, UD 7, o 9 con heridas graves | 1d3 de Aguante, el doble con un crítico. Con cataplasma, 1d6, que nunca se dobla | ⟦Una vez por paciente tras cada combate, o tras sufrir daño fuera de él.⟧ Un fallo también gasta la dosis. Marca a varios para tirar por cada uno`,
    ),
    t(
      `${Activity.ceremony} | ${Skill.ceremony}, UD 9 | One more die in the chosen skill ⟦for each participant's next roll⟧ | Its leader waits 12 hours, or 24 after a failure`,
      `${Activity.ceremony} | ${Skill.ceremony}, UD 9 | Un dado más en la habilidad elegida ⟦en la próxima tirada de cada participante⟧ | Quien la dirige espera 12 horas, o 24 si falla`,
    ),
    t(
      `${Activity.courtship} | ${Skill.courtship}, at the GM's UD | The one courted may ask for favours or gifts. ⟦A proposal that succeeds marries the two⟧ | Marriage needs 50 prestige`,
      `${Activity.courtship} | ${Skill.courtship}, contra la UD que diga el DJ | La persona cortejada puede pedir favores o regalos. ⟦Si la petición de matrimonio sale bien, se casan⟧ | El matrimonio exige 50 de prestigio`,
    ),
    t(
      `${Activity.conception} | 2d6, or 3d6 if either has the Bison | Any two dice alike: she is pregnant | ⟦Due in 270 days⟧, with a reminder`,
      `${Activity.conception} | 2d6, o 3d6 si uno de los dos tiene el Bisonte | Con dos dados iguales, hay embarazo | ⟦El parto llega a los 270 días⟧, con un aviso`,
    ),
    t(
      `${Activity.childbirth} | None | The mother takes 6d6, or 4d6 with the Bison or the Vixen. ⟦The child joins her tribe⟧ | ⟦From 30 days before it is due⟧`,
      `${Activity.childbirth} | Ninguna | La madre sufre 6d6, o 4d6 con el Bisonte o la Zorra. ⟦El bebé entra en su tribu⟧ | ⟦Desde 30 días antes de salir de cuentas⟧`,
    ),
    t(
      `${Activity.music} | ${Skill.music}, to hearten or to unnerve | ±2 to the listeners' Courage, ±4 on a Critical, reversed on a Catastrophe | ⟦Lasts an hour⟧`,
      `${Activity.music} | ${Skill.music}, para animar o inquietar | ±2 al Coraje de quienes escuchan; ±4 con un crítico, y al revés con una Catástrofe | ⟦Dura una hora⟧`,
    ),
    t(
      `${Activity.insight} | ${Skill.insight} against ${Skill.deception}, +1 for a woman | Reveals lies or hidden feelings | ⟦Blind by default⟧: the GM tells you`,
      `${Activity.insight} | ${Skill.insight} contra ${Skill.deception}, con +1 si tira una mujer | Descubre mentiras o sentimientos ocultos | ⟦Por defecto, a ciegas⟧: el DJ te dice el resultado`,
    ),
    t(
      `${Activity.butcher} | ${Skill.crafting}, UD ${BUTCHERING.ud} | ⟦A fallen creature's food, hides and bone go to the stores: half on a failure⟧ | Once a carcass. Takes an hour for each ${BUTCHERING.foodAnHour} food`,
      `${Activity.butcher} | ${Skill.crafting}, UD ${BUTCHERING.ud} | ⟦La comida, las pieles y el hueso de una criatura abatida van a las provisiones: la mitad si fallas⟧ | Una vez por pieza. Lleva una hora por cada ${BUTCHERING.foodAnHour} de comida`,
    ),
    t(
      `${Activity.make} | ${Skill.crafting}, at the recipe's UD | ⟦A weapon, a garment or gear, from the tribe's hides and bone⟧ | A failure costs the days, and a Catastrophe the materials too`,
      `${Activity.make} | ${Skill.crafting}, contra la UD de la receta | ⟦Un arma, una prenda o equipo, con las pieles y el hueso de la tribu⟧ | Un fallo cuesta los días, y una Catástrofe, también los materiales`,
    ),
  ),
  t(
    "A fire adds to a shelter ⟦but two of a kind do not add⟧. Switch a ceremony's die off in the dialog to keep it for later. ⟦Courtship, conception and childbirth are for characters aged 18 or more, and never between close kin⟧, and the GM can turn them off.",
    "El fuego se suma al refugio ⟦pero dos iguales no se suman⟧. Desactiva en el diálogo el dado de una ceremonia si prefieres guardarlo. ⟦El cortejo, la procreación y el parto son para personajes de 18 años o más, y nunca entre parientes cercanos⟧, y el DJ puede desactivarlos.",
  ),
]);

const dragging = section("Drag things", "Arrastra cosas", ({ t }) => [
  table(
    t("Drag | To | And it", "Qué | Adónde | Qué ocurre"),
    t(
      "A weapon, power, dose, skill, characteristic or activity | The hotbar | Becomes a macro, if you may use script macros",
      "Un arma, un poder, una dosis, una habilidad, una característica o una actividad | A la barra de acceso rápido | Se convierte en una macro, si puedes usar macros de script",
    ),
    t(
      "A weapon, clothing or gear | Someone's sheet, token or row in the tribe, or the tribe itself | Is given to them. A stack asks how many",
      "Un arma, ropa o equipo | A la ficha de alguien, su token o su fila en la tribu, o a la propia tribu | Cambia de manos. Si hay varias unidades, pregunta cuántas",
    ),
    t("An item from a compendium | Your sheet | Is copied", "Un objeto de un compendio | A tu ficha | Se copia"),
  ),
  bullets(
    t(
      "You can give to any player's character, to your tribe and to its members; a GM must be online unless you own them. You can take only from what you own.",
      "Puedes dar cosas al personaje de cualquier jugador, a tu tribu y a sus miembros; si no te pertenecen, tiene que haber un DJ conectado. Solo puedes coger de lo que es tuyo.",
    ),
    t(
      "Clothing that changes hands arrives unworn, and a light unlit. A gift's effects arrive switched off, for its new owner to switch on.",
      "La ropa que cambia de manos llega sin poner, y las luces, apagadas. Los efectos de un regalo llegan desactivados, y los activa quien lo recibe.",
    ),
    t(
      "⟦Two garments of a kind do not add Protection or warmth: the better counts, and putting one on takes the other off.⟧",
      "⟦Dos prendas iguales no suman Protección ni abrigo: cuenta la mejor, y al ponerte una te quitas la otra.⟧",
    ),
    t("Only identical things stack.", "Solo se apilan las cosas idénticas."),
  ),
]);

export const players: Guide = {
  slug: "players",
  name: { en: "Player's guide", es: "Guía para jugar" },
  sections: [opening, making, sheet, checks, fights, tribe, livingOffTheLand, leavingAMark, dragging],
};

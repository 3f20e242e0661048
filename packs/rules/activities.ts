import { CHILDBIRTH, CONCEPTION } from "../../src/rules/activities/birth.ts";
import { BUTCHERING, SHARE } from "../../src/rules/activities/butcher.ts";
import { FIRE, SHELTER } from "../../src/rules/activities/camp.ts";
import { ADULT_AGE, MARRIAGE_PRESTIGE } from "../../src/rules/activities/family.ts";
import { CEREMONY, FEMALE_INSIGHT, MUSIC } from "../../src/rules/activities/gatherings.ts";
import { HEALING } from "../../src/rules/activities/healing.ts";
import { STRENGTH_DICE } from "../../src/rules/checks/check.ts";
import { BASE_DICE } from "../../src/rules/outcome.ts";
import { EARLY_BIRTH_DAYS, PREGNANCY_DAYS } from "../../src/rules/statuses/boons.ts";
import { ACTIVITIES, type Activity } from "../../src/rules/vocabulary.ts";
import { link, page, type Pen, section } from "./page.ts";
import { checkDice, CROWDING, effectOf } from "./readings.ts";

const strong = checkDice(BASE_DICE + STRENGTH_DICE);
const blessing = checkDice(Number(effectOf("blessed", "dice")));

function activityRules({ t, percent, Skill: K }: Pen): Record<Activity, string> {
  return {
    fire: t(
      `Spend ${FIRE.minutes} minutes and roll ${K.firemaking}, on ${strong} if you have @Entry[traits.salamander]. Once it is lit, anyone closer than ${FIRE.metres} m adds ${FIRE.bonus} to ${K.cold}. ⟦The warmth lasts ${FIRE.hours} hours, unless they walk off or the fire is put out.⟧`,
      `Dedica ${FIRE.minutes} minutos y tira ${K.firemaking}, con ${strong} si tienes @Entry[traits.salamander]. Una vez encendido, quien esté a menos de ${FIRE.metres} m suma ${FIRE.bonus} a ${K.cold}. ⟦El calor dura ${FIRE.hours} horas, salvo que se aleje o apaguen el fuego.⟧`,
    ),
    shelter: t(
      `Work ${SHELTER.minutesEach} minutes for each person it must hold, pass or fail, and roll ${K.shelter}, on ${strong} if you have @Entry[traits.beaver]. There is room for ${SHELTER.roomFor}; every extra person is ${CROWDING}. Those inside add ${SHELTER.bonus} to ${K.cold}, or ${SHELTER.criticalBonus} after a Critical. ⟦They keep it while they stay. Only the best shelter and the best fire count, and those add together.⟧`,
      `Trabaja ${SHELTER.minutesEach} minutos por cada ocupante, salga bien o mal, y tira ${K.shelter}, con ${strong} si tienes @Entry[traits.beaver]. Caben ${SHELTER.roomFor}; cada persona de más supone ${CROWDING}. Quienes estén dentro suman ${SHELTER.bonus} a ${K.cold}, o ${SHELTER.criticalBonus} con un crítico. ⟦Lo conservan mientras se queden. Solo cuentan el mejor refugio y el mejor fuego, y esos sí se suman.⟧`,
    ),
    healing: t(
      `Roll ${K.healing} against UD ${HEALING.lightUd}, or ${HEALING.seriousUd} if the wounds are serious. The patient regains ${HEALING.bare} Stamina, and twice that on a Critical ⟦the result is doubled, not the dice⟧. A poultice makes it ${HEALING.poultice}, which a Critical does not improve, and is used up even if you fail. A fight allows a single attempt. ⟦That is for each patient, and any fresh harm allows another. Several patients can be tended at a go, with a roll for each: the worst hurt come first, and get the poultices while they last.⟧`,
      `Tira ${K.healing} contra UD ${HEALING.lightUd}, o ${HEALING.seriousUd} si las heridas son graves. El herido recupera ${HEALING.bare} de Aguante, y el doble con un crítico ⟦se dobla el resultado, no los dados⟧. Con una cataplasma recupera ${HEALING.poultice}, que el crítico no mejora, y la dosis se gasta aunque falles. Cada combate da derecho a un solo intento. ⟦Es uno por herido, y cualquier daño nuevo permite otro. Se puede atender a varios de una vez, con una tirada por cada uno: van primero los más graves, que reciben las cataplasmas mientras queden.⟧`,
    ),
    ceremony: t(
      `Name a skill and roll ${K.ceremony} against UD ${CEREMONY.ud}. A success grants that skill an extra ${blessing}. ⟦Everyone who took part gets it, the next time they roll the skill.⟧ You must then wait ${CEREMONY.hours} hours to hold another, or ${CEREMONY.hoursAfterFailure} if you failed.`,
      `Elige una habilidad y tira ${K.ceremony} contra UD ${CEREMONY.ud}. El éxito da ${blessing} adicional a esa habilidad. ⟦Lo recibe cada participante la próxima vez que la tire.⟧ Después debes esperar ${CEREMONY.hours} horas para celebrar otra, o ${CEREMONY.hoursAfterFailure} si fallaste.`,
    ),
    courtship: t(
      `Roll ${K.courtship} against a UD that the GM picks. You cannot propose marriage with less than ${MARRIAGE_PRESTIGE} prestige. The other may want gifts or favours, and the card records them. ⟦A proposal that succeeds marries the two.⟧`,
      `Tira ${K.courtship} contra la UD que fije el DJ. No puedes proponer matrimonio con menos de ${MARRIAGE_PRESTIGE} de prestigio. La otra persona puede pedir regalos o favores, que quedan anotados en la tarjeta. ⟦Si la petición sale bien, los dos quedan casados.⟧`,
    ),
    conception: t(
      `There is no UD. Throw ${CONCEPTION.usual}, or ${CONCEPTION.helped} when one of the couple has @Entry[traits.bison]: a matching pair means a pregnancy. ⟦The birth comes ${PREGNANCY_DAYS} days later, or up to ${EARLY_BIRTH_DAYS} days early.⟧`,
      `No hay UD. Tira ${CONCEPTION.usual}, o ${CONCEPTION.helped} si alguno de los dos tiene @Entry[traits.bison]: una pareja de dados iguales significa embarazo. ⟦El parto llega ${PREGNANCY_DAYS} días después, aunque puede adelantarse hasta ${EARLY_BIRTH_DAYS} días.⟧`,
    ),
    childbirth: t(
      `There is no check. Giving birth does ${CHILDBIRTH.usual} damage, or ${CHILDBIRTH.helped} to a mother with @Entry[traits.bison] or @Entry[traits.vixen]. ⟦The child is a new character in her tribe.⟧`,
      `No hay tirada de habilidad. Dar a luz causa ${CHILDBIRTH.usual} de daño, o ${CHILDBIRTH.helped} si la madre tiene @Entry[traits.bison] o @Entry[traits.vixen]. ⟦El bebé es un personaje nuevo de su tribu.⟧`,
    ),
    music: t(
      `Say whether you play to lift spirits or to shake them, and roll ${K.music}. Your audience's ${K.courage} rises or falls by ${MUSIC.bonus}, or by ${MUSIC.criticalBonus} on a Critical. A Catastrophe moves it the wrong way. ⟦The mood holds for ${MUSIC.hours} h, and a plain Failure moves nobody.⟧`,
      `Di si tocas para animar o para inquietar, y tira ${K.music}. El ${K.courage} de quienes escuchan sube o baja en ${MUSIC.bonus}, o en ${MUSIC.criticalBonus} con un crítico. Una Catástrofe logra lo contrario. ⟦El ánimo dura ${MUSIC.hours} h, y un simple Fallo no conmueve a nadie.⟧`,
    ),
    butcher: t(
      `⟦Roll ${K.crafting} against UD ${BUTCHERING.ud} to cut up a fallen creature, once for each carcass. It takes an hour for each ${BUTCHERING.foodAnHour} food. Its food, hides and bone go to your tribe's stores, or your party's: ${percent(SHARE.failure)} of them if you fail, and ${percent(SHARE.brilliant)} on a Brilliant or a Critical.⟧`,
      `⟦Tira ${K.crafting} contra UD ${BUTCHERING.ud} para despiezar una criatura abatida, una sola vez por pieza. Lleva una hora por cada ${BUTCHERING.foodAnHour} de comida. La comida, las pieles y el hueso van a las provisiones de tu tribu o de tu partida: un ${percent(SHARE.failure)} si fallas, y un ${percent(SHARE.brilliant)} con un brillante o un crítico.⟧`,
    ),
    make: t(
      `⟦Choose anything that has a recipe, spend its days, and roll ${K.crafting} against its UD. Its hides and bone come from your tribe's stores; wood and stone are free. A Failure costs the days, and a Catastrophe the materials too. Anyone may mend another's broken weapon, with the same check as its owner.⟧`,
      `⟦Elige algo que tenga receta, dedícale sus días y tira ${K.crafting} contra su UD. Las pieles y el hueso salen de las provisiones de tu tribu; la madera y la piedra son gratis. Un Fallo cuesta los días, y una Catástrofe, también los materiales. Cualquiera puede reparar el arma rota de otro, con la misma tirada que su dueño.⟧`,
    ),
    insight: t(
      `Oppose your ${K.insight} to their ${K.deception}; a woman adds ${FEMALE_INSIGHT} to see through someone. Win, and you notice what is false or what they feel and hide. ⟦Normally only the GM sees the dice.⟧`,
      `Enfrenta tu ${K.insight} a su ${K.deception}; una mujer suma ${FEMALE_INSIGHT} al calar a alguien. Si ganas, notas qué es falso o qué siente y oculta. ⟦Normalmente solo el DJ ve los dados.⟧`,
    ),
  };
}

export const activities = page("activities", { en: "Tribal activities", es: "Actividades tribales" }, (pen) => {
  const rules = activityRules(pen);
  const { p, Activity, Setting } = pen;
  return [
    p(
      `Start any of these from a character's sheet, the tribe's, or its link. ⟦Nobody under ${ADULT_AGE} takes part in courtship, conception or childbirth, and close kin are never a couple. The setting “${Setting.family.name}” can remove all three from the game.⟧`,
      `Empieza cualquiera de ellas desde la ficha de un personaje, la de la tribu o su enlace. ⟦Nadie menor de ${ADULT_AGE} años participa en el cortejo, la procreación o el parto, y los parientes cercanos nunca forman pareja. El ajuste «${Setting.family.name}» permite quitar los tres del juego.⟧`,
    ),
    ...ACTIVITIES.flatMap((id) => [section(Activity[id]), `<p>${link("activity", id)} ${rules[id]}</p>`]),
  ];
});

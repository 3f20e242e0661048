/** The body of the conditions page. */
import { COMPASS, DREAM_DEEDS, LEAVES_BED_FROM } from "../../src/rules/deeds/chance.ts";
import { RISKY_DRINK } from "../../src/rules/deeds/doses.ts";
import { STIMULANT_HOURS, WAKING_UD } from "../../src/rules/deeds/ways-out.ts";
import { CRITICAL_LEVEL, LEVEL } from "../../src/rules/formula.ts";
import { UD } from "../../src/rules/outcome.ts";
import { CONDITIONS, KNOCKOUT_HOURS, SICKNESS, TIRED_AT } from "../../src/rules/statuses/conditions.ts";
import { DAY, HOUR } from "../../src/rules/vocabulary.ts";
import type { Pen } from "./page.ts";
import { durationOf, effectOf, PER_DOSE, rangeOf, STRESS } from "./readings.ts";

type Rule = [begins: string, lasts: string, ends?: string];

export function conditionRules({
  t,
  Status: S,
  Skill: K,
  Characteristic: C,
  Dream,
}: Pen): Partial<Record<keyof typeof CONDITIONS, Rule>> {
  const resist = `${C.constitution} + ${K.intoxication}`;
  const waking = `${C.perception} + ${C.will}, +${WAKING_UD} UD`;
  const onAll = (id: keyof typeof CONDITIONS): string =>
    `${effectOf(id, "ud")} UD ${t("whatever you roll", "en todo lo que tires")}`;
  const dreams: Record<string, string> = Dream;
  const dreamTable = `<ol>${DREAM_DEEDS.map((id) => `<li>${dreams[id]}</li>`).join("")}</ol>`;
  return {
    exhausted: [
      t("Your Effort is 0 or under.", "Tu Esfuerzo está a 0 o menos."),
      t(
        `You drop, ${S.unconscious}, for no set time and beyond anyone's rousing.`,
        `Caes ${S.unconscious}, sin duración fija y sin que nadie pueda reanimarte.`,
      ),
      t("Your Effort rises above 0.", "Tu Esfuerzo supera 0."),
    ],
    terrified: [
      t(
        `Fear beats your ${C.will}. ⟦The check is ${K.courage}.⟧`,
        `El miedo vence a tu ${C.will}. ⟦La tirada es de ${K.courage}.⟧`,
      ),
      t("You take no action. ⟦Nor do you defend yourself.⟧", "No actúas. ⟦Tampoco te defiendes.⟧"),
      t(
        `On your next turn roll ${C.will} + ${K.lore}. Pass and it is over; fail and you become ${S.hysterical} instead.`,
        `En tu siguiente turno tira ${C.will} + ${K.lore}. Si lo logras, se acaba; si no, pasas a estar ${S.hysterical}.`,
      ),
    ],
    trapped: [
      t("A snare or an obstacle holds you.", "Te retiene una trampa o un obstáculo."),
      t(
        `You fight on the spot, with ${effectOf("trapped", "bonus")} to defend.`,
        `Luchas sin moverte del sitio, con ${effectOf("trapped", "bonus")} al defenderte.`,
      ),
      t(
        `Use your action to pass ${C.strength} + ${K.escape}. On a Catastrophe you are ${S.immobilized} instead.`,
        `Gasta tu acción en superar ${C.strength} + ${K.escape}. Con una Catástrofe pasas a estar ${S.immobilized}.`,
      ),
    ],
    stunned: [
      t("You are struck, or you fall.", "Recibes un golpe o te caes."),
      t("All you can do is defend yourself.", "Solo puedes defenderte."),
      t(
        `You have missed ${CONDITIONS.stunned.initial.turns} turn, your next.`,
        `Has perdido ${CONDITIONS.stunned.initial.turns} turno, el siguiente.`,
      ),
    ],
    drunk: [
      t(
        `You fail ${resist}, rolled for drink number ${RISKY_DRINK} and each one after. A Catastrophe adds a coma. ⟦The UD starts at ${UD.usual} and goes ${PER_DOSE} a drink; sleep resets the count. A coma is ${S.unconscious}.⟧`,
        `Fallas ${resist}, que se tira con el trago número ${RISKY_DRINK} y cada uno de los siguientes. Una Catástrofe añade un coma. ⟦La UD empieza en ${UD.usual}, con ${PER_DOSE} por trago; dormir reinicia la cuenta. En coma estás ${S.unconscious}.⟧`,
      ),
      t(
        `${onAll("drunk")}. No running and no ${K.concentration}, and you stagger ⟦at half pace⟧.`,
        `${onAll("drunk")}. Ni corres ni usas ${K.concentration}, y andas dando tumbos ⟦a medio paso⟧.`,
      ),
      t("⟦You sleep a whole night.⟧", "⟦Duermes una noche entera.⟧"),
    ],
    tired: [
      t(
        `You have lost Effort and have no more than ${TIRED_AT} left.`,
        `Has perdido Esfuerzo y te queda ${TIRED_AT} o menos.`,
      ),
      t(
        `${onAll("tired")}, and racial powers misbehave. You are slower ⟦by half⟧.`,
        `${onAll("tired")}, y los poderes raciales tienen efectos secundarios. Vas más despacio ⟦a medio paso⟧.`,
      ),
      t(
        `Your Effort comes back. ⟦It also gives way to ${S.exhausted}.⟧`,
        `Recuperas el Esfuerzo. ⟦También cede su sitio a ${S.exhausted}.⟧`,
      ),
    ],
    blinded: [
      t("Darkness, dazzle or smoke takes your sight.", "La oscuridad, un resplandor o el humo te impiden ver."),
      t(
        `${effectOf("blinded", "bonus")} to ${C.perception} rolls, and ${effectOf("blinded", "ud")} UD for anything else done by eye. ⟦That means attacks, ${C.agility} and ${C.dexterity}.⟧`,
        `${effectOf("blinded", "bonus")} a las tiradas de ${C.perception}, y ${effectOf("blinded", "ud")} UD en lo demás que requiera la vista. ⟦Es decir: ataques, ${C.agility} y ${C.dexterity}.⟧`,
      ),
    ],
    confused: [
      t("A knock on the head, vertigo or a ruse.", "Un golpe en la cabeza, un mareo o una treta."),
      t(
        `You are also ${S.disoriented}, and chance aims your attacks, at allies too.`,
        `También estás ${S.disoriented}, y el azar dirige tus ataques, incluso contra los tuyos.`,
      ),
      t(`⟦It passes in ${durationOf("confused")} minutes.⟧`, `⟦Se pasa en ${durationOf("confused")} minutos.⟧`),
    ],
    prone: [
      t("You fall, or are knocked over.", "Te caes o te tiran."),
      t(
        "You can dodge or get up, and no more, without @Entry[traits.sweep]. ⟦With it you can attack.⟧",
        "Puedes esquivar o levantarte, y nada más, si no tienes @Entry[traits.sweep]. ⟦Con él puedes atacar.⟧",
      ),
      t(
        "You use your action to get up. ⟦Outside a fight you do so unasked once you have been down a minute, if nothing else holds you.⟧",
        "Gastas tu acción en levantarte. ⟦Fuera de combate te levantas sin más cuando llevas un minuto en el suelo, si nada te lo impide.⟧",
      ),
    ],
    disoriented: [
      t(`You roll a Catastrophe in ${K.orientation}.`, `Sacas una Catástrofe en ${K.orientation}.`),
      t(
        `${effectOf("disoriented", "ud")} UD to read the land, a map or a route ⟦${K.orientation}, ${K.tracking} and ${K.notice}⟧. Keep walking and your heading is random ⟦a d${COMPASS.length}, clockwise from north⟧.`,
        `${effectOf("disoriented", "ud")} UD para interpretar el terreno, un mapa o una ruta ⟦${K.orientation}, ${K.tracking} y ${K.notice}⟧. Si sigues andando, el rumbo es al azar ⟦un d${COMPASS.length}, desde el norte y en sentido horario⟧.`,
      ),
      t(
        `⟦You succeed at any ${K.orientation} check, or get a night's sleep.⟧`,
        `⟦Superas cualquier tirada de ${K.orientation} o duermes una noche entera.⟧`,
      ),
    ],
    asleep: [
      "",
      t(
        "Actions, powers and spending Effort are out. ⟦So is defending.⟧",
        "No actúas, no usas poderes ni gastas Esfuerzo. ⟦Tampoco te defiendes.⟧",
      ),
      t(
        `A sound lets you roll ${waking}; on a Catastrophe you start ${S.sleepwalking}. A din, a touch, a fall or strong light needs no roll. ⟦Nor does damage.⟧`,
        `Un ruido te permite tirar ${waking}; con una Catástrofe pasas a estar ${S.sleepwalking}. Un estruendo, un toque, una caída o una luz fuerte no requieren tirada. ⟦El daño tampoco.⟧`,
      ),
    ],
    drugged: [
      t(
        `You fail ${resist}, which larger doses make harder. A Catastrophe is an overdose, and your life is in danger. ⟦The UD starts at ${UD.usual} and goes ${PER_DOSE} a dose. An overdose does ${CRITICAL_LEVEL} damage and leaves you ${S.unconscious}.⟧`,
        `Fallas ${resist}, más difícil cuanto mayor es la dosis. Una Catástrofe es una sobredosis, y tu vida peligra. ⟦La UD empieza en ${UD.usual}, con ${PER_DOSE} por dosis. La sobredosis causa ${CRITICAL_LEVEL} de daño y te deja ${S.unconscious}.⟧`,
      ),
      t(
        `You are ${S.confused} and ${S.disoriented}, with a further ${effectOf("drugged", "ud")} UD for ${C.perception}.`,
        `Estás ${S.confused} y ${S.disoriented}, con ${effectOf("drugged", "ud")} UD más en ${C.perception}.`,
      ),
      t(`⟦It wears off in ${durationOf("drugged")} hours.⟧`, `⟦El efecto se pasa en ${durationOf("drugged")} horas.⟧`),
    ],
    deranged: [
      t("Madness seizes you, with no roll to resist.", "La locura se apodera de ti, sin tirada para resistirla."),
      t(
        "You are in the GM's hands. Mind control can be tried on you, but whoever rolls a Catastrophe with it catches the fit. ⟦A success ends it.⟧",
        "Quedas en manos del DJ. Se puede intentar el control mental contigo, pero quien saque una Catástrofe se contagia. ⟦Un éxito le pone fin.⟧",
      ),
      t(
        `It runs for ${durationOf("deranged")} turns minus your ${C.will} rank ⟦a turn at least⟧ and leaves you ${S.confused}.`,
        `Dura ${durationOf("deranged")} turnos menos tu rango de ${C.will} ⟦un turno como mínimo⟧ y te deja ${S.confused}.`,
      ),
    ],
    sick: [
      t(
        `An illness, whose severity is ${CONDITIONS.sick.initial.level} when mild.`,
        `Una enfermedad, de gravedad ${CONDITIONS.sick.initial.level} si es leve.`,
      ),
      t(
        `${onAll("sick")} for each point of severity, and powers misbehave. Neglect makes it worse ⟦by a point every ${SICKNESS.worsensEvery} days, up to ${SICKNESS.maxSeverity}⟧.`,
        `${onAll("sick")} por punto de gravedad, y los poderes tienen efectos secundarios. Sin cuidados empeora ⟦un punto cada ${SICKNESS.worsensEvery} días, hasta ${SICKNESS.maxSeverity}⟧.`,
      ),
      t(
        `Once treated you mend in ${rangeOf(SICKNESS.course)} days, and every day that you waited adds ${SICKNESS.perDayOfDelay}. ⟦Treatment is a passed ${K.healing} check, the days are ${SICKNESS.course}, and the first ${SICKNESS.freeDelay} of waiting are free.⟧ Some illnesses, the Tenebra among them, go through phases when the GM says so.`,
        `Con tratamiento sanas en ${rangeOf(SICKNESS.course)} días, y cada día de espera añade ${SICKNESS.perDayOfDelay}. ⟦Tratarla es superar ${K.healing}, los días son ${SICKNESS.course} y los ${SICKNESS.freeDelay} primeros de espera no cuentan.⟧ Algunos males, como la Tenebra, pasan por fases cuando lo decide el DJ.`,
      ),
    ],
    poisoned: [
      t("A poison, either common or strong.", "Un veneno, común o fuerte."),
      t(
        `Every turn hurts, to the death if unchecked: ⟦${LEVEL}, or ${CRITICAL_LEVEL} from a strong one⟧.`,
        `Cada turno hace daño, hasta matar si no se frena: ⟦${LEVEL}, o ${CRITICAL_LEVEL} si es fuerte⟧.`,
      ),
      t(
        `Take an antidote, or give a turn to rolling ${resist} ⟦and pass⟧.`,
        `Toma un antídoto, o dedica un turno a tirar ${resist} ⟦y supera la tirada⟧.`,
      ),
    ],
    grappling: [
      t("You and a foe take hold of each other.", "Un rival y tú os agarráis."),
      t(
        "Neither can do or interrupt anything else, and the wrestling hurts nobody.",
        "Ninguno puede hacer ni interrumpir otra cosa, y el forcejeo no causa daño.",
      ),
      t(
        `Every round, oppose ${C.strength} + ${K.brawl} until one of you wins, which releases both. ⟦The winner may just step away, or leave the other ${S.prone} or ${S.trapped}. Each foe's hold is fought apart, and a death ends it for both.⟧`,
        `Cada asalto, enfrentad ${C.strength} + ${K.brawl} hasta que uno gane, lo que suelta a ambos. ⟦El ganador puede apartarse sin más, o dejar al otro ${S.prone} o ${S.trapped}. Con cada rival se forcejea por separado, y si uno muere, el otro queda libre.⟧`,
      ),
    ],
    stressed: [
      t(
        `In a tight spot, ${STRESS.dice} exceeds your ${C.will} rank × ${STRESS.perRank}.`,
        `En un apuro, ${STRESS.dice} supera tu rango de ${C.will} × ${STRESS.perRank}.`,
      ),
      `${onAll("stressed")}.`,
      t("⟦You get a night's sleep.⟧", "⟦Duermes una noche entera.⟧"),
    ],
    hysterical: [
      t(`You fail to shake off being ${S.terrified}.`, `No logras dejar de estar ${S.terrified}.`),
      t(`It works, lasts and spreads like ${S.deranged}.`, `Funciona, dura y se contagia igual que ${S.deranged}.`),
      t(
        `Sooner if you are hurt, if you run far enough, or if someone catches and calms you ⟦their ${C.presence} opposing your ${C.will}⟧. There is no after-effect.`,
        `Antes si sufres daño, si huyes lo bastante o si alguien te alcanza y te calma ⟦su ${C.presence} enfrentada a tu ${C.will}⟧. No deja secuelas.`,
      ),
    ],
    unconscious: [
      t("Something knocks you out.", "Algo te deja sin sentido."),
      t(
        `You drop, as limited as if ${S.asleep} and with no roll to wake. ⟦Sounds and touches do nothing, and you are still ${S.prone} when you come round.⟧`,
        `Te desplomas, tan limitado como si estuvieras ${S.asleep} y sin tirada para despertar. ⟦Ni ruidos ni toques sirven, y al volver en ti sigues ${S.prone}.⟧`,
      ),
      t(
        `Take your ${C.constitution} rank from ${durationOf("unconscious")}: each point is ${KNOCKOUT_HOURS} hours ⟦a point at least⟧. A helper can roll to rouse you at +${WAKING_UD} UD ⟦with ${K.healing}⟧, but a Catastrophe adds a fresh duration. ⟦That covers Stun, comas, overdoses and the GM's word. If Stamina or Effort ran out, the only cure is to raise it above 0. Each cause must end before you wake.⟧`,
        `Resta tu rango de ${C.constitution} a ${durationOf("unconscious")}: cada punto son ${KNOCKOUT_HOURS} horas ⟦un punto como mínimo⟧. Otro puede intentar reanimarte con +${WAKING_UD} UD ⟦tirando ${K.healing}⟧, pero una Catástrofe añade una nueva duración. ⟦Esto vale para el Aturdimiento, el coma, la sobredosis y lo que decida el DJ. Si se agotó el Aguante o el Esfuerzo, el único remedio es que supere 0. No despiertas hasta que cesan todas las causas.⟧`,
      ),
    ],
    immobilized: [
      t("Your arms and legs are tied.", "Tienes atados brazos y piernas."),
      t(
        "Only your powers are left to you: no moving, acting or defending.",
        "Solo te quedan tus poderes: no te mueves, no actúas ni te defiendes.",
      ),
      t(
        `Beat the bonds' UD with ${C.dexterity} + ${K.ropes}, or with ${C.intelligence} + ${K.escape}. ⟦Your better roll is offered first.⟧`,
        `Alcanza la UD de las ataduras con ${C.dexterity} + ${K.ropes}, o con ${C.intelligence} + ${K.escape}. ⟦Se te ofrece primero tu mejor tirada.⟧`,
      ),
    ],
    interrupted: [
      t(
        "You are hurt or distracted while aiming, or at other work that needs your whole mind.",
        "Te hieren o te distraen mientras apuntas o haces algo que exige toda tu atención.",
      ),
      t(
        "The work so far is wasted. ⟦To track it, name a task and its turns when you concentrate.⟧",
        "Pierdes lo avanzado. ⟦Para llevar la cuenta, indica la tarea y sus turnos al concentrarte.⟧",
      ),
      t("You start over, or give up.", "Vuelves a empezar o lo dejas."),
    ],
    burning: [
      t("Your clothes are set alight.", "Tu ropa prende."),
      t(
        `Every turn hurts. ⟦${LEVEL}, or ${CRITICAL_LEVEL} if the GM prefers, off Stamina and no location. Clothes lit by the fire hazard are this same condition, so they hurt once.⟧`,
        `Cada turno hace daño. ⟦${LEVEL}, o ${CRITICAL_LEVEL} si el DJ lo prefiere, al Aguante y a ninguna localización. La ropa que prende por el peligro del fuego es este mismo estado, así que daña una sola vez.⟧`,
      ),
      t(
        "Give a turn to smothering the flames or rolling in the dirt.",
        "Dedica un turno a sofocar las llamas o a rodar por el suelo.",
      ),
    ],
    drowsy: [
      t(`You stay up past ${DAY / HOUR} hours.`, `Pasas más de ${DAY / HOUR} horas en vela.`),
      t(
        `You are also ${S.tired}, unless you take a stimulant ⟦which lifts that alone, for ${STIMULANT_HOURS} hours⟧. Fighting off sleep is ${C.constitution} + ${C.will} ⟦once a day, and a success counts as a stimulant⟧. Failing cuts any Effort above ${TIRED_AT}, and with a Catastrophe you are ${S.asleep} where you stand.`,
        `También estás ${S.tired}, salvo que tomes un estimulante ⟦que solo quita eso, durante ${STIMULANT_HOURS} horas⟧. Para vencer el sueño tira ${C.constitution} + ${C.will} ⟦una vez al día, y el éxito vale como un estimulante⟧. Si fallas, pierdes el Esfuerzo que pase de ${TIRED_AT}, y con una Catástrofe caes ${S.asleep} allí mismo.`,
      ),
      t("⟦Your sleep debt is paid.⟧", "⟦Saldas tu deuda de sueño.⟧"),
    ],
    sleepwalking: [
      t("You roll a Catastrophe trying to wake.", "Sacas una Catástrofe al intentar despertar."),
      t(
        `Offer the GM three words. One or more go into your dream, and you act on it at random. ⟦Roll a d${DREAM_DEEDS.length} on this list of ours; from ${LEAVES_BED_FROM} up you leave your bed.⟧`,
        `Dale tres palabras al DJ. Una o más entran en tu sueño, y lo que haces se decide al azar. ⟦Tira un d${DREAM_DEEDS.length} en esta lista nuestra; con ${LEAVES_BED_FROM} o más dejas el lecho.⟧`,
      ) + dreamTable,
      t(
        `It passes in ${rangeOf(durationOf("sleepwalking"))} minutes ⟦${durationOf("sleepwalking")}⟧, or you are woken like any sleeper ⟦but whoever wakes you rolls ${waking}⟧, and a Catastrophe leaves you ${S.terrified}. Wake anywhere but in bed and you are ${S.confused}.`,
        `Se pasa en ${rangeOf(durationOf("sleepwalking"))} minutos ⟦${durationOf("sleepwalking")}⟧, o te despiertan como a cualquier durmiente ⟦pero es quien te despierta quien tira ${waking}⟧, y una Catástrofe te deja ${S.terrified}. Si despiertas fuera del lecho, quedas ${S.confused}.`,
      ),
    ],
  };
}

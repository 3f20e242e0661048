import { LOCATION_SHARE, locationPoints } from "../../src/rules/body.ts";
import { STRENGTH_DICE, WEAKNESS_PENALTY } from "../../src/rules/checks/check.ts";
import { signed } from "../../src/rules/label.ts";
import { BASE_DICE } from "../../src/rules/outcome.ts";
import {
  EFFORT_PER_RANK,
  modifierOf,
  rankOf,
  SCORE,
  SKILL_MAX,
  USUAL_MOVEMENT,
  USUAL_STAMINA,
} from "../../src/rules/scores.ts";
import { NATURAL_HEALING } from "../../src/rules/time/recovery.ts";
import { CHARACTERISTICS, LOCATIONS, SKILL_CHARACTERISTIC, SKILLS } from "../../src/rules/vocabulary.ts";
import { band, link, list, page, table } from "./page.ts";
import { averagePerson, CHECK_DICE, checkDice, POINTS_PER_RANK, SCORES } from "./readings.ts";

const rankStarts = SCORES.filter((score, index) => !index || rankOf(score) > rankOf(score - 1));
const strongDice = checkDice(BASE_DICE + STRENGTH_DICE);

export const characters = page("characters", { en: "Characters", es: "Personajes" }, (pen) => {
  const { t, p, heading, Characteristic, Skill, Pool, Location, Status, Activity, People } = pen;
  const hourly = t("⟦A point for each hour resting or sleeping⟧", "⟦Un punto por hora de descanso o sueño⟧");
  return [
    heading("Characteristics and skills", "Características y habilidades"),
    p(
      `⟦All characteristics share one scale. ${SCORE.usual} is average, people lie between ${SCORE.peopleMin} and ${SCORE.peopleMax}, and beasts reach ${SCORE.max}. Divide a score by ${POINTS_PER_RANK} and round up for its <strong>rank</strong>, which is never under ${rankOf(0)}. The rank sets the <strong>modifier</strong> that you add to rolls. What the condition rules call Resistencia is your ${Characteristic.constitution} rank.⟧`,
      `⟦Todas las características comparten escala. La media es ${SCORE.usual}, las personas van de ${SCORE.peopleMin} a ${SCORE.peopleMax} y las bestias llegan a ${SCORE.max}. Divide el valor entre ${POINTS_PER_RANK} y redondea hacia arriba para obtener su <strong>rango</strong>, que nunca baja de ${rankOf(0)}. Del rango sale el <strong>modificador</strong> que sumas a las tiradas. Lo que las reglas de estados llaman Resistencia es tu rango de ${Characteristic.constitution}.⟧`,
    ),
    table(
      [t("Score", "Valor"), t("⟦Rank⟧", "⟦Rango⟧"), t("⟦Modifier⟧", "⟦Modificador⟧")],
      rankStarts.map((from, index) => [
        band(from, rankStarts[index + 1] ?? SCORE.max + 1),
        rankOf(from),
        signed(modifierOf(from)),
      ]),
    ),
    p(
      `⟦A skill adds from 0, untrained, to ${SKILL_MAX.creation} in a new character, and to ${SKILL_MAX.practice} with practice. It is normally rolled with the characteristic beside it, though a roll may call for another.⟧`,
      `⟦Una habilidad suma desde 0, si no la has aprendido, hasta ${SKILL_MAX.creation} en un personaje nuevo, y hasta ${SKILL_MAX.practice} con la práctica. Suele tirarse con la característica de su fila, aunque una tirada puede pedir otra.⟧`,
    ),
    table(
      [pen.Field.characteristic, t("Skills", "Habilidades")],
      CHARACTERISTICS.map((id) => [
        Characteristic[id],
        SKILLS.filter((skill) => SKILL_CHARACTERISTIC[skill] === id)
          .map((skill) => link("check", skill))
          .join(" ") || "–",
      ]),
    ),
    heading("Pools", "Reservas"),
    table(
      [
        t("Pool", "Reserva"),
        t("Maximum", "Máximo"),
        t("When it runs out", "Si se agota"),
        t("Recovery", "Recuperación"),
      ],
      [
        [
          Pool.stamina,
          t(`⟦${USUAL_STAMINA}, unless you edit it⟧`, `⟦${USUAL_STAMINA}, salvo que lo cambies⟧`),
          t(
            `⟦${Status.unconscious} until it is above 0. You die when it is as far below 0 as your ${Characteristic.constitution}.⟧`,
            `⟦${Status.unconscious} hasta que supere 0. Mueres si baja de 0 tantos puntos como tu ${Characteristic.constitution}.⟧`,
          ),
          t(`⟦${NATURAL_HEALING} each day⟧`, `⟦${NATURAL_HEALING} al día⟧`),
        ],
        [
          Pool.effort,
          t(
            `⟦${Characteristic.constitution} rank × ${EFFORT_PER_RANK}⟧`,
            `⟦Rango de ${Characteristic.constitution} × ${EFFORT_PER_RANK}⟧`,
          ),
          t(
            `First ${Status.tired}, then ${Status.exhausted}. It may turn negative.`,
            `Primero ${Status.tired} y luego ${Status.exhausted}. Puede quedar en negativo.`,
          ),
          hourly,
        ],
        [
          Pool.stun,
          `⟦${Characteristic.constitution} + ${Characteristic.size}⟧`,
          t(
            `⟦${Status.stunned} as it falls to 0 or under; ${Status.unconscious} as it falls a whole maximum below 0.⟧`,
            `⟦${Status.stunned} al caer a 0 o menos; ${Status.unconscious} al caer todo su máximo por debajo de 0.⟧`,
          ),
          t("⟦An hour's rest refills it⟧", "⟦Una hora de descanso lo repone entero⟧"),
        ],
        [
          Pool.magic,
          `⟦${Characteristic.power}⟧`,
          t(
            "Magic still works, and Effort pays the difference.",
            "La magia sigue actuando, y el Esfuerzo paga la diferencia.",
          ),
          hourly,
        ],
      ],
    ),
    p(
      "⟦A score that is lowered for a while counts as lowered in rolls and ranks. Maxima, and the point of death, go by the score on the sheet.⟧",
      "⟦Un valor rebajado por un tiempo cuenta rebajado en tiradas y rangos. Los máximos y el punto de la muerte usan el valor anotado en la ficha.⟧",
    ),
    heading("Wounds and locations", "Heridas y localizaciones"),
    p(
      "⟦Any lost Stamina is a light wound. It turns serious once no more than half is left, or a location is down to 0.⟧ Only fire and the like harm locations. ⟦Each has its share of your maximum Stamina, rounding up, and regains as much as you do whenever you heal.⟧",
      "⟦Cualquier pérdida de Aguante es una herida leve. Pasa a ser grave si te queda la mitad o menos, o si una localización llega a 0.⟧ Solo el fuego y sus semejantes dañan localizaciones. ⟦Cada una tiene su parte de tu Aguante máximo, redondeando hacia arriba, y recupera lo mismo que tú cada vez que sanas.⟧",
    ),
    table(
      [
        t("Location", "Localización"),
        t("⟦Share⟧", "⟦Parte⟧"),
        t(`With ${USUAL_STAMINA} Stamina`, `Con ${USUAL_STAMINA} de Aguante`),
      ],
      LOCATIONS.map((id) => [Location[id], LOCATION_SHARE[id].join("/"), locationPoints(averagePerson(), id).max]),
    ),
    heading("Strong points and weaknesses", "Fortalezas y debilidades"),
    p(
      `With the right strong point, an activity rolls ${strongDice} in place of ${CHECK_DICE}. ⟦The same goes for any roll: a die more for every strong point that suits it, and ${signed(WEAKNESS_PENALTY)} for a weakness that does.⟧ These come from the sources:`,
      `Con la fortaleza adecuada, una actividad tira ${strongDice} en vez de ${CHECK_DICE}. ⟦Vale para cualquier tirada: un dado más por cada fortaleza que venga al caso, y ${signed(WEAKNESS_PENALTY)} por una debilidad.⟧ Estas proceden de las fuentes:`,
    ),
    list(
      `@Entry[traits.salamander]: ${Activity.fire}.`,
      `@Entry[traits.beaver]: ${Activity.shelter}.`,
      `@Entry[traits.bison]: ${Activity.conception}, ${Activity.childbirth}. ⟦${Skill.athletics}, ${Skill.brawl}.⟧`,
      `@Entry[traits.vixen]: ${Activity.childbirth}.`,
      `@Entry[traits.sweep]: ${t("a talent for fighting from the ground.", "un talento para luchar desde el suelo.")}`,
    ),
    heading("Special powers and Magic", "Poderes especiales y Magia"),
    p(
      `Power is a characteristic, and Magic is the reserve that it gives you. Magic is spent by whoever uses a special power, and lost by whoever suffers it. ⟦Each power states its cost, paid even on a failure, and any check that it needs. It may be marked as racial, which matters when you are ${Status.tired}, or as mind control, which acts on someone ${Status.deranged} or ${Status.hysterical}.⟧`,
      `El Poder es una característica, y la Magia (el «poder mágico» de las fuentes), la reserva que te da. Gasta Magia quien usa un poder especial, y la pierde quien lo sufre. ⟦Cada poder indica su coste, que se paga aunque falle, y la tirada que exige, si la hay. Puede ser racial, lo que importa si estás ${Status.tired}, o de control mental, que actúa sobre alguien ${Status.deranged} o ${Status.hysterical}.⟧`,
    ),
    heading("The rest of the sheet", "El resto de la ficha"),
    list(
      t(
        `You have a people (${People.neanderthal} or ${People.sapiens}), an age, prestige and, if you like, a sex.`,
        `Tienes un pueblo (${People.neanderthal} o ${People.sapiens}), una edad, prestigio y, si quieres, un sexo.`,
      ),
      t(
        `⟦In a round you walk ${USUAL_MOVEMENT.walk} m or run ${USUAL_MOVEMENT.run} m.⟧`,
        `⟦En un asalto andas ${USUAL_MOVEMENT.walk} m o corres ${USUAL_MOVEMENT.run} m.⟧`,
      ),
      t(
        `⟦What you wear may give Protection against weapons and a bonus to ${Skill.cold}. Each garment covers certain locations, and some can burn.⟧`,
        `⟦La ropa que llevas puede dar Protección contra las armas y un bonificador a ${Skill.cold}. Cada prenda cubre ciertas localizaciones, y algunas arden.⟧`,
      ),
      t(
        "⟦Beasts are creatures: fighting costs them no Effort, and nobody tracks their food, water, sleep or age. Every human is a character, whoever plays them.⟧",
        "⟦Las bestias son criaturas: luchar no les cuesta Esfuerzo, y nadie lleva la cuenta de su comida, agua, sueño o edad. Todo humano es un personaje, lo lleve quien lo lleve.⟧",
      ),
    ),
  ];
});

import type { Field } from "../../src/rules/fields.ts";
import { CRITICAL_LEVEL, LEVEL } from "../../src/rules/formula.ts";
import { BREATH, breathChance, SUBSTANCES } from "../../src/rules/hazards/asphyxia.ts";
import { FALL_BANDS, fallDice, METRES_PER_DIE } from "../../src/rules/hazards/fall.ts";
import { FIRE_SIZES } from "../../src/rules/hazards/fire.ts";
import { HAZARDS } from "../../src/rules/hazards/index.ts";
import { SCORE } from "../../src/rules/scores.ts";
import { CHILL } from "../../src/rules/statuses/states.ts";
import { HOUR, keysOf } from "../../src/rules/vocabulary.ts";
import { EXAMPLES } from "./examples.ts";
import { link, list, page, section, table } from "./page.ts";
import { averagePerson, BREATH_DICE, CHILL_COSTS } from "./readings.ts";

const rounds = Array.from({ length: BREATH.firstMultiplier + 1 }, (_, index) => index + 1);
const [, middleBand] = FALL_BANDS;

function exampleOf(field: Field | undefined): string {
  const least = field?.type === "number" ? (field.min ?? 1) : field?.type === "choice" ? field.choices[0]?.value : "";
  return [field?.initial ?? least].flat().join(" ");
}

export const hazards = page("hazards", { en: "Hazards", es: "Peligros" }, (pen) => {
  const { t, p, HazardName, Status, Characteristic, Fire, Substance, Field, Skill, Pool, language } = pen;
  const written = [
    section(HazardName.fall),
    p(
      `Divide the height by ${METRES_PER_DIE} m and round up: that many dice of damage, all of the size that the height calls for. You land ${Status.prone}. ⟦Protection is no use. The source gives exactly ${middleBand.from} m to both of its bands; we use the higher.⟧`,
      `Divide la altura entre ${METRES_PER_DIE} m y redondea hacia arriba: esos son los dados de daño, todos del tipo que marque la altura. Acabas ${Status.prone}. ⟦La Protección no sirve. La fuente pone los ${middleBand.from} m justos en dos tramos; usamos el más alto.⟧`,
    ),
    table(
      [t("From", "Desde"), Field.dice],
      FALL_BANDS.map(({ from, faces }) => [`${from} m`, `d${faces}`]),
    ),
    table(
      [t("A fall of", "Una caída de"), Field.damage],
      EXAMPLES.falls.map((metres) => [
        metres ? link("fall", metres) : `${metres.toLocaleString(language)} m`,
        fallDice(metres),
      ]),
    ),
    section(HazardName.fire),
    p(
      "Roll for every round that you spend in the flames. The GM may set any other number of dice. ⟦Halves round up, and the bonfire's dice are ours.⟧",
      "Tira por cada asalto que pases entre las llamas. El DJ puede fijar cualquier otro número de dados. ⟦Las mitades se redondean hacia arriba, y los dados de la hoguera son nuestros.⟧",
    ),
    list(...keysOf(FIRE_SIZES).map((size) => `${Fire[size]}: ${link("fire", size)}`)),
    p(
      `Every exposed location takes the whole amount, but Stamina takes it a single time. A burn of ${EXAMPLES.burn} across hand, arm and chest costs each of them ${EXAMPLES.burn}, and you only ${EXAMPLES.burn} Stamina.`,
      `Cada localización expuesta sufre la cantidad entera, pero el Aguante la sufre una sola vez. Una quemadura de ${EXAMPLES.burn} en mano, brazo y pecho quita ${EXAMPLES.burn} a cada uno, y a ti solo ${EXAMPLES.burn} de Aguante.`,
    ),
    p(
      `Clothes spare you the opening round ⟦provided that no exposed location is bare⟧. After that they are no help, and hides or padding ignite for extra damage, ${LEVEL} or ${CRITICAL_LEVEL} at the GM's choice. ⟦You are then ${Status.burning}, even once you get clear.⟧`,
      `La ropa te libra del primer asalto ⟦siempre que ninguna localización expuesta esté al aire⟧. Después ya no ayuda, y las pieles o el acolchado prenden y causan más daño, ${LEVEL} o ${CRITICAL_LEVEL} a elección del DJ. ⟦Quedas entonces ${Status.burning}, aunque salgas del fuego.⟧`,
    ),
    p(
      "Treat scalds, acid and similar burns as fire, with dice of the GM's choosing. ⟦They never set clothes alight.⟧",
      "El agua hirviendo, el ácido y otras quemaduras se tratan como fuego, con los dados que elija el DJ. ⟦Nunca prenden la ropa.⟧",
    ),
    section(HazardName.asphyxia),
    p(
      `For every round that you cannot breathe, ${BREATH_DICE} must not exceed a multiple of your ${Characteristic.constitution}. It starts at × ${BREATH.firstMultiplier} and drops a step a round, down to the bare score. The roll is a hard one, and from there on it gets harder. ⟦Take ${BREATH.difficulty} off the chance always, ${BREATH.difficulty} more for each round after round ${BREATH.firstMultiplier}, and ${BREATH.perPenalty} for each point of penalty that you have on all rolls.⟧`,
      `Por cada asalto sin respirar, ${BREATH_DICE} no debe superar un múltiplo de tu ${Characteristic.constitution}. Empieza en × ${BREATH.firstMultiplier} y baja un paso por asalto, hasta quedar en el valor a secas. La tirada es difícil, y desde ahí lo es cada vez más. ⟦Resta siempre ${BREATH.difficulty} a la probabilidad, ${BREATH.difficulty} más por cada asalto posterior al ${BREATH.firstMultiplier}, y ${BREATH.perPenalty} por cada punto de penalización que tengas en todas las tiradas.⟧`,
    ),
    table(
      [t("Round", "Asalto"), ...rounds],
      [
        [
          `${Characteristic.constitution} ${SCORE.usual}`,
          ...rounds.map((round) => breathChance(averagePerson(), round)),
        ],
      ],
    ),
    p(
      `Snatching a breath takes you back to the first round, and reaching air ends the danger. Only a failure hurts: you lose the Stamina below, that result × ${BREATH.stunFactor} in Stun, and ${BREATH.effort} Effort. For anything else you breathe, the GM names the die.`,
      `Una bocanada te devuelve al primer asalto, y llegar al aire acaba con el peligro. Solo el fallo hace daño: pierdes el Aguante indicado abajo, ese resultado × ${BREATH.stunFactor} de Aturdimiento y ${BREATH.effort} de Esfuerzo. Si respiras otra cosa, el DJ elige el dado.`,
    ),
    list(...keysOf(SUBSTANCES).map((id) => `${Substance[id]}: ${link("asphyxia", id)}`)),
    section(HazardName.cold),
    p(
      `⟦Roll ${Skill.cold} against the GM's UD, as in ${link("cold", EXAMPLES.coldUd)}. Clothes, a fire and a shelter all count. A failure costs ${CHILL.effort} Effort and adds a level of ${link("condition", "chilled")}, up to ${CHILL.levels}. It also costs Stamina, by the level that it leaves you at.⟧`,
      `⟦Tira ${Skill.cold} contra la UD que fije el DJ, como en ${link("cold", EXAMPLES.coldUd)}. Cuentan la ropa, el fuego y el refugio. Un fallo cuesta ${CHILL.effort} de Esfuerzo y suma un nivel de ${link("condition", "chilled")}, hasta ${CHILL.levels}. También cuesta Aguante, según el nivel en que te deje.⟧`,
    ),
    table(
      [t("Level", "Nivel"), ...CHILL_COSTS.map(({ level }) => level)],
      [[Pool.stamina, ...CHILL_COSTS.map(({ stamina }) => stamina ?? "—")]],
    ),
    p(
      `⟦While you are ${Status.chilled}, your wounds do not mend by themselves, though they can be tended. A success takes a level off, and so do ${CHILL.wearsOff / HOUR} hours with no check. In a tribe that has a land, each night decides it instead.⟧`,
      `⟦Mientras estés ${Status.chilled}, tus heridas no sanan solas, aunque se pueden atender. Un éxito quita un nivel, y lo mismo hacen ${CHILL.wearsOff / HOUR} horas sin tirar. En una tribu con territorio, lo decide cada noche.⟧`,
    ),
  ];
  // A hazard that nobody has written about still gets its name and a link.
  const names: Record<string, string> = HazardName;
  const others = Object.entries(HAZARDS).flatMap(([id, { fields }]) => {
    const heading = section(names[id] ?? id);
    return written.includes(heading) ? [] : [heading, `<p>${link(id, exampleOf(fields([])[0]))}</p>`];
  });
  return [...written, ...others];
});

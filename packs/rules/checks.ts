import { STRENGTH_DICE } from "../../src/rules/checks/check.ts";
import { DEFENCE } from "../../src/rules/checks/defence.ts";
import { COLD_LOSS } from "../../src/rules/deeds/check.ts";
import { HELP } from "../../src/rules/deeds/helping.ts";
import { doubleDice, formulaText, readFormula } from "../../src/rules/formula.ts";
import { odds } from "../../src/rules/odds.ts";
import { BASE_DICE, BRILLIANT_MARGIN, OUTCOMES, succeeded, UD } from "../../src/rules/outcome.ts";
import { SURPRISE_MINUTES } from "../../src/rules/statuses/states.ts";
import { sum } from "../../src/rules/vocabulary.ts";
import { EXAMPLES } from "./examples.ts";
import { link, list, page, table } from "./page.ts";
import { CHECK_DICE, checkDice } from "./readings.ts";

const doubled = formulaText(doubleDice(readFormula(EXAMPLES.damage)));

export const checks = page("checks", { en: "Checks", es: "Tiradas" }, (pen) => {
  const { t, p, heading, percent, Outcome, Status, Setting, Skill } = pen;
  const risk = (dice: number): string => percent(odds({ dice, bonus: 0, ud: UD.usual }).catastrophe);
  const oddsRow = (dice: number, ud: number): string[] => {
    const chances = odds({ dice, bonus: 0, ud });
    const passes = sum(OUTCOMES.filter(succeeded).map((id) => chances[id]));
    return [
      checkDice(dice),
      `${ud}`,
      ...OUTCOMES.map((id) => percent(chances[id])),
      `<strong>${percent(passes)}</strong>`,
    ];
  };
  return [
    p(
      `Throw ${CHECK_DICE} and any extra dice. Your total is every die plus your modifier, your skill and any other bonus. The UD is an opponent's number or the GM's choice, between ${UD.min} and ${UD.max}; conditions can then carry it past those limits. Read down this table and stop at the first match.`,
      `Tira ${CHECK_DICE} y los dados adicionales que tengas. Tu total es la suma de todos los dados, tu modificador, tu habilidad y cualquier otro bonificador. La UD la marca un rival o la elige el DJ, entre ${UD.min} y ${UD.max}; los estados pueden llevarla más allá de esos límites. Lee la tabla de arriba abajo y quédate con la primera fila que encaje.`,
    ),
    table(
      [t("Outcome", "Resultado"), t("You rolled", "Has sacado"), t("What it means", "Qué supone")],
      [
        [
          Outcome.critical,
          t(
            "At least a pair of sixes, among however many dice ⟦even beside a pair of ones⟧",
            "Al menos una pareja de seises, tires los dados que tires ⟦aun junto a una pareja de unos⟧",
          ),
          t(
            `You succeed, however low the total, and roll twice the damage dice. ⟦Flat bonuses stay: ${EXAMPLES.damage} turns into ${doubled}.⟧`,
            `Lo logras, por bajo que sea el total, y tiras el doble de dados de daño. ⟦Lo fijo no cambia: ${EXAMPLES.damage} pasa a ser ${doubled}.⟧`,
          ),
        ],
        [
          Outcome.catastrophe,
          t("A pair of ones ⟦among however many dice⟧", "Una pareja de unos ⟦tires los dados que tires⟧"),
          t(
            "You fail, however high the total, and the GM makes things worse.",
            "Fallas, por alto que sea el total, y el DJ complica las cosas.",
          ),
        ],
        [
          Outcome.brilliant,
          t(`${BRILLIANT_MARGIN} or more over the UD`, `${BRILLIANT_MARGIN} o más por encima de la UD`),
          t(
            "A blow does maximum damage. Anything else is done perfectly.",
            "Un golpe causa el daño máximo. Cualquier otra cosa sale perfecta.",
          ),
        ],
        [
          Outcome.success,
          t("The UD or more", "La UD o más"),
          t(
            "You do it. No total is a Critical without the sixes.",
            "Lo logras. Ningún total es crítico sin los seises.",
          ),
        ],
        [Outcome.failure, t("Under the UD", "Menos que la UD"), t("You don't manage it.", "No lo consigues.")],
      ],
    ),
    p(
      `⟦An extra die also brings more pairs of ones: ${risk(BASE_DICE + STRENGTH_DICE)} of throws, up from ${risk(BASE_DICE)}. The setting “${Setting.catastrophe.name}” can require that all the dice be ones. When a roll names a pair of characteristics, add the modifier of each.⟧`,
      `⟦Un dado más también trae más parejas de unos: el ${risk(BASE_DICE + STRENGTH_DICE)} de las veces, frente al ${risk(BASE_DICE)}. El ajuste «${Setting.catastrophe.name}» permite exigir que todos los dados sean unos. Si una tirada nombra un par de características, suma el modificador de ambas.⟧`,
    ),
    heading("Opposed checks", "Tiradas enfrentadas"),
    list(
      t(
        "⟦You both roll, and their total is your UD. Whatever would raise someone's UD lowers their own total instead.⟧",
        "⟦Tiráis los dos, y el total del rival es tu UD. Lo que subiría la UD de alguien se resta de su propio total.⟧",
      ),
      t(
        "⟦Whoever began it wins ties, though a tied grapple carries on. An opponent who is asleep, unconscious or dead loses without a roll.⟧",
        "⟦El empate es para quien la inició, aunque un forcejeo empatado continúa. Un rival dormido, inconsciente o muerto pierde sin tirar.⟧",
      ),
      t(
        "⟦If they roll a Critical, you need one to win. If they roll a Catastrophe, only one of your own can lose it.⟧",
        "⟦Si el rival saca un crítico, necesitas otro para ganar. Si saca una Catástrofe, solo pierdes con otra.⟧",
      ),
    ),
    heading("Working together", "Trabajar en equipo"),
    list(
      t(
        `⟦A friend with at least +${HELP.skill} in the skill can help, and adds +${HELP.bonus}. At most ${HELP.most} help. They must be able to act, and within ${HELP.metres} m if there is a map. Nobody helps with an attack.⟧`,
        `⟦Un aliado con al menos +${HELP.skill} en la habilidad puede ayudar, y suma +${HELP.bonus}. Ayudan ${HELP.most} como mucho. Tienen que poder actuar y, si hay mapa, estar a ${HELP.metres} m o menos. En un ataque no se puede ayudar.⟧`,
      ),
      t(
        "⟦When the GM asks a group for a check, the group succeeds if half or more do. Anyone who dies before rolling is not counted.⟧",
        "⟦Cuando el DJ pide una tirada a un grupo, el grupo lo consigue si la supera la mitad o más. Quien muere antes de tirar no cuenta.⟧",
      ),
    ),
    heading("Ambushes", "Emboscadas"),
    list(
      t(
        `⟦Of those who lie in wait, the worst at ${Skill.stealth} rolls it, opposed by the best of the prey at ${Skill.notice}. Traits and conditions count in choosing them. If none of the prey is awake, nobody rolls.⟧`,
        `⟦De los que acechan, tira ${Skill.stealth} el peor, y se le enfrenta la presa con mejor ${Skill.notice}. Para elegirlos cuentan los rasgos y los estados. Si ninguna presa está despierta, nadie tira.⟧`,
      ),
      t(
        `⟦If it works, each of the prey is ${Status.surprised}: they lose their first turn, and have Defence ${DEFENCE.min} until it ends. With no fight, it passes in ${SURPRISE_MINUTES} minutes.⟧`,
        `⟦Si sale bien, cada presa recibe el estado ${Status.surprised}: pierde su primer turno y tiene Defensa ${DEFENCE.min} hasta que este acabe. Si no hay combate, se le pasa en ${SURPRISE_MINUTES} minutos.⟧`,
      ),
    ),
    heading("Checks with consequences", "Tiradas con consecuencias"),
    list(
      `${link("check cold")}: ${t(`⟦fail, and you lose ${COLD_LOSS} Effort.⟧`, `⟦si fallas, pierdes ${COLD_LOSS} de Esfuerzo.⟧`)}`,
      `${link("check courage")}: ${t(`fail against fear, and you are ${Status.terrified}.`, `si fallas ante el miedo, quedas ${Status.terrified}.`)}`,
      `${link("check orientation")}: ${t(`a Catastrophe leaves you ${Status.disoriented}. ⟦A success ends that.⟧`, `una Catástrofe te deja ${Status.disoriented}. ⟦Un éxito le pone fin.⟧`)}`,
    ),
    heading("The odds, with no bonus", "Probabilidades, sin bonificadores"),
    table(
      [pen.Field.dice, "UD", ...OUTCOMES.map((id) => Outcome[id]), pen.Dialog.Succeeds],
      EXAMPLES.odds.flatMap(({ dice, uds }) => uds.map((ud) => oddsRow(dice, ud))),
    ),
  ];
});

import { CONFUSED_TURNS } from "../../src/rules/changes/reel.ts";
import { DEFENCE } from "../../src/rules/checks/defence.ts";
import { EFFORT_PER_ROUND } from "../../src/rules/combat/turns.ts";
import { BREAKS_ON, GRAPPLE_RATIO } from "../../src/rules/deeds/attack.ts";
import { MAX_PACKMATES } from "../../src/rules/deeds/pack.ts";
import { REACH } from "../../src/rules/deeds/reach.ts";
import { LEVEL } from "../../src/rules/formula.ts";
import { DURABILITIES, ROUND } from "../../src/rules/vocabulary.ts";
import { link, list, page, table } from "./page.ts";
import { BREAKAGE_DICE, CHECK_DICE } from "./readings.ts";

export const combat = page("combat", { en: "Combat", es: "Combate" }, (pen) => {
  const { t, p, heading, Characteristic, Skill, Durability, Setting, Status } = pen;
  return [
    p(
      `⟦For initiative, roll ${CHECK_DICE} and add your ${Characteristic.agility} modifier. Rounds last ${ROUND} seconds.⟧ Fighting drains ${EFFORT_PER_ROUND} Effort a round. ⟦You pay as the round closes, unless you are out cold or a beast.⟧`,
      `⟦Para la iniciativa, tira ${CHECK_DICE} y suma tu modificador de ${Characteristic.agility}. Los asaltos duran ${ROUND} segundos.⟧ Luchar consume ${EFFORT_PER_ROUND} de Esfuerzo por asalto. ⟦Se paga al cerrarse el asalto, salvo que estés sin sentido o seas una bestia.⟧`,
    ),
    heading("Attacking", "Atacar"),
    list(
      t(
        `⟦Roll ${Skill.melee} with a weapon in hand, ${Skill.throwing} from a distance or ${Skill.brawl} unarmed. The UD is your target's <strong>Defence</strong>; without a target, type one.⟧`,
        `⟦Tira ${Skill.melee} con un arma en la mano, ${Skill.throwing} a distancia o ${Skill.brawl} sin armas. La UD es la <strong>Defensa</strong> del objetivo; si no hay objetivo, escríbela.⟧`,
      ),
      t(
        `⟦Defence is ${DEFENCE.base} plus the ${Characteristic.agility} modifier and ${Skill.dodge}. Anything that would hinder a ${Skill.dodge} roll lowers it. It stops at ${DEFENCE.min}, which is also the Defence of the helpless.⟧`,
        `⟦La Defensa es ${DEFENCE.base} más el modificador de ${Characteristic.agility} y ${Skill.dodge}. Todo lo que estorbaría una tirada de ${Skill.dodge} la reduce. No baja de ${DEFENCE.min}, que es también la de quien no puede defenderse.⟧`,
      ),
      t(
        `⟦If you prefer, have the target roll ${Skill.dodge} against you as an opposed check.⟧`,
        `⟦Si lo prefieres, haz que el objetivo tire ${Skill.dodge} contra ti en una tirada enfrentada.⟧`,
      ),
      t(
        `⟦Nobody grapples something more than ${GRAPPLE_RATIO} times their own ${Characteristic.size}.⟧`,
        `⟦Nadie puede enzarzarse con algo de más de ${GRAPPLE_RATIO} veces su ${Characteristic.size}.⟧`,
      ),
    ),
    heading("Damage", "Daño"),
    p(
      `⟦On a hit, roll the weapon's dice, with nothing added for characteristics. They always give at least a point. Subtract the target's Protection, and whatever is left comes off Stamina.⟧ Flames or a blast add a level of damage. ⟦That is ${LEVEL}, on a single blow; standing in a fire is a hazard, with other dice.⟧`,
      `⟦Si aciertas, tira los dados del arma, sin sumar nada por características. Siempre dan al menos un punto. Resta la Protección del objetivo, y lo que quede sale de su Aguante.⟧ Las llamas o una explosión añaden un nivel de daño. ⟦Es ${LEVEL}, en un golpe suelto; estar dentro de un fuego es un peligro, con otros dados.⟧`,
    ),
    p(
      `Heavy blows stun. ⟦An attack or a fall that takes at least the victim's ${Characteristic.constitution} in Stamina leaves them ${Status.stunned}; on a Critical, also ${Status.confused} for ${CONFUSED_TURNS} turns.⟧`,
      `Los golpes fuertes aturden. ⟦Un ataque o una caída que quite al menos tanto Aguante como la ${Characteristic.constitution} de la víctima la deja en estado ${Status.stunned}; con un Crítico, también ${Status.confused} durante ${CONFUSED_TURNS} turnos.⟧`,
    ),
    heading("Beasts", "Bestias"),
    list(
      t(
        `⟦A <strong>pounce</strong> or a <strong>charge</strong> needs its run-up, and a hit leaves the target ${Status.prone}. Some attacks do more damage to whoever is down.⟧`,
        `⟦Un <strong>salto</strong> o una <strong>embestida</strong> necesita carrerilla y, si acierta, deja al objetivo ${Status.prone}. Algunos ataques hacen más daño a quien está en el suelo.⟧`,
      ),
      t(
        `⟦A <strong>roar</strong> takes the beast's action. Whoever fails ${Skill.courage} is ${Status.terrified}.⟧`,
        `⟦Un <strong>rugido</strong> ocupa la acción de la bestia. Quien falle ${Skill.courage} queda ${Status.terrified}.⟧`,
      ),
      t(
        `⟦In a <strong>pack</strong>, each packmate within ${REACH} m of the target helps the attack, up to ${MAX_PACKMATES}.⟧`,
        `⟦En <strong>manada</strong>, cada compañero a ${REACH} m o menos del objetivo ayuda al ataque, hasta un máximo de ${MAX_PACKMATES}.⟧`,
      ),
      t(
        `⟦A <strong>venomous</strong> bite that gets through Protection leaves the target ${Status.poisoned}.⟧`,
        `⟦Un mordisco <strong>venenoso</strong> que atraviese la Protección deja al objetivo ${Status.poisoned}.⟧`,
      ),
    ),
    heading("Broken weapons", "Armas rotas"),
    p(
      `Weapons differ in durability. ⟦After a Catastrophe in an attack, ${BREAKAGE_DICE} tells whether yours survives. If not, it is useless until someone passes ${link("check crafting")}. The setting “${Setting.breakage.name}” can switch this off.⟧`,
      `No todas las armas tienen la misma resistencia. ⟦Tras una Catástrofe al atacar, ${BREAKAGE_DICE} decide si la tuya aguanta. Si no, queda inservible hasta que alguien supere ${link("check crafting")}. El ajuste «${Setting.breakage.name}» permite desactivarlo.⟧`,
    ),
    table(
      [pen.Field.durability, t("Breaks on", "Se rompe con")],
      DURABILITIES.map((id) => [Durability[id], `⟦${BREAKS_ON[id] ? `≤ ${BREAKS_ON[id]}` : t("Never", "Nunca")}⟧`]),
    ),
  ];
});

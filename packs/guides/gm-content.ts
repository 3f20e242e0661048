/** The GM's guide to making things without code. */
import { bullets, section } from "./guide.ts";

export const results = section("Make things that act", "Crea cosas que actúan", ({ t, Card, Section }) => [
  t(
    `The sheet of a weapon, a power or a piece of gear has a list of **${Section.results}**. Add one, and choose when it happens, to whom, and what it does: damage, healing, a reserve, or a condition given or ended. It reads back as a sentence, and goes on the item's own card, with its **${Card.Apply}** and **${Card.Undo}**.`,
    `La ficha de un arma, un poder o un objeto tiene una lista de **${Section.results}**. Añade uno y elige cuándo ocurre, a quién y qué hace: daño, curación, una reserva, o dar o quitar un estado. Se lee como una frase y va en la tarjeta del propio objeto, con su **${Card.Apply}** y su **${Card.Undo}**.`,
  ),
  bullets(
    t(
      "Choose a skill or a characteristic to resist with, and the card asks each target for that check. Whoever passes is spared.",
      "Si eliges una habilidad o una característica para resistirse, la tarjeta pide esa tirada a cada objetivo. Quien la supera se libra.",
    ),
    t(
      "⟦A result's damage ignores Protection, and a weapon poisons only if its own damage gets past it.⟧",
      "⟦El daño de un resultado ignora la Protección, y un arma solo envenena si su propio daño la atraviesa.⟧",
    ),
    t(
      "Gear spends a dose at each use. For examples, open the compendiums of powers and of natural attacks.",
      "Los objetos gastan una dosis con cada uso. Tienes ejemplos en los compendios de poderes y de ataques naturales.",
    ),
  ),
]);

export const conditions = section("Make your own conditions", "Crea estados propios", ({ t }) => [
  t(
    "Create an item of type **Condition** in the sidebar. Give it modifiers, damage each turn, a duration, what it forbids and includes, a way out, and phases if it is a sickness. It is in play at once, for everyone: on the token HUD, on sheets, in results and in links. Drop it on a sheet or a token to give it.",
    "Crea un objeto de tipo **Estado** en la barra lateral. Dale modificadores, daño por turno, una duración, lo que impide e incluye, una forma de librarse y, si es una enfermedad, fases. Entra en juego al momento y para todos: en el menú del token, las fichas, los resultados y los enlaces. Suéltalo sobre una ficha o un token para ponerlo.",
  ),
  bullets(
    t(
      "Everyone reads its description's first paragraph, without secrets. Give it a name for a woman if that differs.",
      "Todos leen el primer párrafo de su descripción, sin los secretos. Ponle un nombre en femenino si es distinto.",
    ),
    t(
      "Edits reach its bearers at once. If you delete it, they keep a condition that does nothing and can be removed.",
      "Los cambios llegan al momento a quienes lo tienen. Si lo borras, conservan un estado que no hace nada y se puede quitar.",
    ),
    t(
      "The compendium of example conditions has some to start from, among them a sickness with phases.",
      "El compendio de estados de ejemplo trae varios de los que partir, entre ellos una enfermedad con fases.",
    ),
  ),
]);

export const skills = section("Add your own skills", "Añade habilidades propias", ({ t, Skills }) => [
  t(
    `In Foundry's settings, choose **${Skills.Open}**. Give each skill a name and the characteristic that it rolls, and save. Everyone has it at once, at 0, with no reload: on sheets, in dialogs, guided creation, traits, results and links.`,
    `En los ajustes de Foundry, elige **${Skills.Open}**. Dale a cada una un nombre y la característica con la que se tira, y guarda. Todos la tienen al momento, a 0 y sin recargar: en las fichas, los diálogos, la creación guiada, los rasgos, los resultados y los enlaces.`,
  ),
  bullets(
    t(
      "Under each skill, the menu names the items and conditions that use it. It does not search compendiums or Active Effects.",
      "Bajo cada habilidad, el menú nombra los objetos y estados que la usan. No busca en los compendios ni en los efectos activos.",
    ),
    t(
      "Renaming a skill keeps everyone's points, and links that use its first name go on working.",
      "Si le cambias el nombre, nadie pierde sus puntos, y los enlaces con su primer nombre siguen funcionando.",
    ),
    t(
      "Removing one hides it and keeps the points, which return if you bring it back or add its name again. Until then, a result that is resisted with it is skipped.",
      "Si la quitas, se oculta, pero los puntos se guardan y vuelven si la recuperas o añades otra vez su nombre. Mientras tanto, se omiten los resultados que se resistían con ella.",
    ),
    t(
      "A name has at most 40 characters, at least one letter and no square brackets. It may not be that of a skill or a characteristic in either language, and it reads the same in every language.",
      "El nombre admite hasta 40 caracteres, con alguna letra y sin corchetes. No puede ser el de una habilidad o una característica en ninguno de los dos idiomas, y se lee igual en todos.",
    ),
  ),
]);

export const dragging = section("Drag and import", "Arrastra e importa", ({ t, Skill }) => [
  bullets(
    t(
      `Traits, powers and natural attacks are copied, not moved, and a second identical copy is refused. A natural attack is a weapon with no durability that uses ${Skill.brawl}; between two creatures, any weapon with no durability counts. A creature's other things are moved, as loot.`,
      `Los rasgos, los poderes y los ataques naturales se copian en lugar de moverse, y no se admite una segunda copia idéntica. Un ataque natural es un arma sin resistencia que usa ${Skill.brawl}; entre dos criaturas, vale cualquier arma sin resistencia. Lo demás que lleve una criatura cambia de manos, como botín.`,
    ),
    t(
      "The ready tribe and its people can be imported one by one, in any order and from either language's compendium: they find each other. The welcome card then brings in only those who are missing.",
      "La tribu de ejemplo y su gente se pueden importar por separado, en cualquier orden y desde el compendio de cualquier idioma: se reúnen solos. La tarjeta de bienvenida trae después solo a quienes falten.",
    ),
    t(
      "Renaming an actor renames the tokens that had the old name. A token with a name of its own keeps it.",
      "Al cambiar el nombre de un actor, cambian con él los tokens que llevaban el antiguo. Un token con nombre propio lo conserva.",
    ),
    t(
      "A new character gets the least used of twelve portraits, on its token too. A picture that somebody chose is never replaced.",
      "Un personaje nuevo recibe el menos usado de doce retratos, también en su token. Una imagen que alguien haya elegido nunca se sustituye.",
    ),
  ),
]);

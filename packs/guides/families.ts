/** What each guide says about families, prestige and practice. */
import { ADULT_AGE, MARRIAGE_PRESTIGE } from "../../src/rules/activities/family.ts";
import { PRACTICE } from "../../src/rules/deeds/practice.ts";
import { FOOD_PER_PRESTIGE } from "../../src/rules/deeds/prestige.ts";
import { GROWTH } from "../../src/rules/growth.ts";
import { SKILL_MAX } from "../../src/rules/scores.ts";
import { AGEING } from "../../src/rules/time/ageing.ts";
import { bullets, section } from "./guide.ts";

export const leavingAMark = section("Practise, marry and raise children", "Practica, cásate y ten hijos", (pen) => {
  const { t, Activity, Deed, Family, Tab } = pen;
  return [
    bullets(
      t(
        `When a season ends in a tribe with a land, click **${Deed.practise}** on its card or on your ${Tab.life} tab, and choose two skills. ⟦Each rises by 1 if ${PRACTICE.dice} reaches ${PRACTICE.ud} + the skill, up to ${SKILL_MAX.practice}. Practice is kept until you use it.⟧`,
        `Cuando acabe una estación en una tribu con territorio, pulsa **${Deed.practise}** en su tarjeta o en tu pestaña ${Tab.life}, y elige dos habilidades. ⟦Cada una sube 1 si ${PRACTICE.dice} llega a ${PRACTICE.ud} + la habilidad, hasta ${SKILL_MAX.practice}. La práctica se guarda hasta que la uses.⟧`,
      ),
      t(
        `⟦The GM awards prestige⟧, and the same tab shows what for. With ${MARRIAGE_PRESTIGE}, you can propose marriage in a **${Activity.courtship}**.`,
        `⟦El prestigio lo otorga el DJ⟧, y esa misma pestaña muestra los motivos. Con ${MARRIAGE_PRESTIGE} puedes proponer matrimonio en un **${Activity.courtship}**.`,
      ),
      t(
        `Your ${Tab.story} tab shows your kin. ⟦If you and your spouse both tick **${Family.Wish.label}** there, conception is rolled at each season's end, until she is ${AGEING.from}.⟧ You must live in the same tribe, and it must have a land.`,
        `Tu pestaña ${Tab.story} muestra a tus parientes. ⟦Si tu cónyuge y tú marcáis allí **${Family.Wish.label}**, se tira procreación al final de cada estación, hasta que ella cumpla ${AGEING.from}.⟧ Tenéis que vivir en la misma tribu, y que esta tenga territorio.`,
      ),
      t(
        `⟦A child takes after its parents, and grows until it is ${GROWTH.grownAt}.⟧ The tribe's ${Tab.family} tab has the family tree, and its ${Tab.chronicle} tab what the years have brought.`,
        `⟦Los hijos salen a sus padres y crecen hasta los ${GROWTH.grownAt}.⟧ En la ficha de la tribu, la pestaña ${Tab.family} tiene el árbol familiar, y la pestaña ${Tab.chronicle}, lo que han traído los años.`,
      ),
    ),
  ];
});

export const runningGenerations = section("Follow the generations", "Sigue a las generaciones", (pen) => {
  const { t, Activity, Chronicle, Deed, Family, Field, Heir, Tab } = pen;
  return [
    bullets(
      t(
        `⟦To give or take prestige⟧, click **${Field.prestige}** on the tribe's sheet, or **${Deed.award}** on a character's ${Tab.life} tab. A butchering's card offers 1 for each ${FOOD_PER_PRESTIGE} food to those who fought.`,
        `⟦Para dar o quitar prestigio⟧, pulsa **${Field.prestige}** en la ficha de la tribu, o **${Deed.award}** en la pestaña ${Tab.life} de un personaje. La tarjeta de un despiece ofrece 1 por cada ${FOOD_PER_PRESTIGE} de comida a quienes lucharon.`,
      ),
      t(
        `**${Family.Edit}**, on a character's ${Tab.story} tab, sets parents and a spouse, or parts a couple. For a couple of yours to have children, tick **${Family.Wish.label}** there.`,
        `**${Family.Edit}**, en la pestaña ${Tab.story} de un personaje, le pone padres y cónyuge, o separa a una pareja. Para que una pareja de las tuyas tenga hijos, marca allí **${Family.Wish.label}**.`,
      ),
      t(
        `**${Activity.childbirth}** makes a new character, so it needs a GM online. ⟦In a tribe with a land, a birth that nobody stops for happens at the midnight that ends its day.⟧ Only a GM undoes a birth. That deletes the child, and asks first if it has been edited or played.`,
        `El **${Activity.childbirth}** crea un personaje, así que tiene que haber un DJ conectado. ⟦En una tribu con territorio, el parto por el que nadie se detiene ocurre en la medianoche que cierra su día.⟧ Solo el DJ deshace un nacimiento. Eso borra al bebé, y antes se te pregunta si alguien lo ha editado o jugado.`,
      ),
      t(
        `⟦The dead move to the ancestors⟧, on the tribe's ${Tab.family} tab. There, **${Heir.Title}** hands over anyone of ${ADULT_AGE} or more who has no player.`,
        `⟦Los muertos pasan a los antepasados⟧, en la pestaña ${Tab.family} de la tribu. Allí, **${Heir.Title}** entrega a cualquiera de ${ADULT_AGE} años o más que no tenga jugador.`,
      ),
      t(
        `The tribe's ${Tab.chronicle} tab writes itself. **${Chronicle.Add}** adds your own, and **${Chronicle.Strike}** removes one.`,
        `La pestaña ${Tab.chronicle} de la tribu se escribe sola. **${Chronicle.Add}** suma las tuyas, y **${Chronicle.Strike}** quita una.`,
      ),
    ),
  ];
});

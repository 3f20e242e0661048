import { MARRIAGE_PRESTIGE } from "../../src/rules/activities/family.ts";
import { GREAT_KILL } from "../../src/rules/chronicle.ts";
import { FOOD_PER_PRESTIGE } from "../../src/rules/deeds/prestige.ts";
import { WORKING_AGE } from "../../src/rules/year/tables.ts";
import { bullets, type Guide, section, steps } from "../guides/guide.ts";
import { SURE_AWARDS } from "./awards.ts";

const sewing = section("1. Needles", "1. Agujas", ({ t, Field, Tab, Task }) => [
  t(
    "> There is ice on the waterskins. Nara goes from sleeper to sleeper, poking her finger through the holes in things and saying what she thinks. Pim announces that he is big now, and will have a bed of his own.",
    "> Los odres amanecen con escarcha. Nara va de lecho en lecho, metiendo el dedo por todos los agujeros y diciendo lo que opina. Pim anuncia que ya es mayor y que piensa dormir solo.",
  ),
  t(
    `He is right: he has turned ${WORKING_AGE}, and from that age a child faces the cold alone. He needs @Entry[clothing.hare-mittens]{mittens}, Yaga has no @Entry[clothing.fur-leggings]{leggings}, and Sela and Tiko would be glad of a @Entry[clothing.bearskin-cloak]{cloak}. The summer's hunting has left hides enough. **Who stops finding food in order to sew?**`,
    `Y tiene razón: ha cumplido ${WORKING_AGE} años, y a esa edad un niño ya se enfrenta solo al frío. Le hacen falta unas @Entry[clothing.hare-mittens]{manoplas}, Yaga no tiene @Entry[clothing.fur-leggings]{calzas}, y a Sela y a Tiko les vendría bien un @Entry[clothing.bearskin-cloak]{manto}. La caza del verano ha dejado pieles de sobra. **¿Quién deja de buscar comida para coser?**`,
  ),
  steps(
    t(
      `Give each of them the task **${Task.craft}**, and choose the thing in their row. Nara and Tiko are best at it. Pass 10 days. After a failure they begin again by themselves.`,
      `Dale a cada uno la tarea **${Task.craft}** y elige el objeto en su fila. Nara y Tiko son quienes mejor cosen. Deja pasar 10 días. Si fallan, vuelven a empezar solos.`,
    ),
    t(
      `What they make goes to the tribe's **${Tab.belongings}**. Drag it to its wearer's sheet, see that it is **${Field.equipped}**, and give the maker another task.`,
      `Lo que fabrican va a las **${Tab.belongings}** de la tribu. Arrástralo a la ficha de quien vaya a llevarlo, comprueba que está **${Field.equipped}** y da otra tarea a quien lo cosió.`,
    ),
    t(
      `Tiko secretly [[/activity make]]{makes mittens} for Ila. A thing made this way goes to its maker, who can give it away. If he fails, he hands her one mitten and a song about the other. Either way he gains [[/prestige ${SURE_AWARDS.gift} A gift of his own making]].`,
      `A escondidas, Tiko [[/activity make]]{cose unas manoplas} para Ila. Lo que se fabrica así es para quien lo hace, que puede regalarlo. Si falla, le entrega una manopla y una canción sobre la otra. En ambos casos gana [[/prestige ${SURE_AWARDS.gift} Un regalo hecho a mano]].`,
    ),
  ),
]);

const choice = section("2. Broken Tusk", "2. Colmillo Roto", ({ t }) => [
  t(
    "Pass 50 days. The tribe's rounds have brought it near the ford again.",
    "Deja pasar 50 días. La tribu vuelve a andar cerca del vado.",
  ),
  t(
    "> The birches have turned. In the mud by the salt bog is a row of round pits, each big enough for Ulu to sit in. A thin man is standing beside them. Oren looks at him, and at his hand, and starts to sharpen his spear.",
    "> Los abedules se han puesto amarillos. En el barro de la ciénaga salada hay una hilera de hoyos redondos, y en cualquiera cabría Ulu sentada. Junto a ellos espera un hombre flaco. Oren lo mira, le mira la mano y se pone a afilar la lanza.",
  ),
  t(
    "Daro has come, asked or not, and tells Oren everything. If the players lied, Oren now knows that too. He wants the mammoth. Ama wants everyone alive, and has seen bison on the terrace. Tell them the odds honestly. **Which do they hunt?**",
    "Daro ha venido, se lo pidieran o no, y se lo cuenta todo a Oren. Si los jugadores le mintieron, ahora también sabe eso. Oren quiere el mamut. Ama los quiere a todos vivos, y ha visto bisontes en la terraza del río. Diles con franqueza lo que arriesgan. **¿A por cuál van?**",
  ),
  bullets(
    t(
      "**The @Entry[creatures.woolly-mammoth]{mammoth}** is a winter's safety. In an open fight it beats four hunters about half the time, so they need the bog.",
      "**El @Entry[creatures.woolly-mammoth]{mamut}** asegura el invierno. En campo abierto vence a cuatro cazadores la mitad de las veces, así que necesitan la ciénaga.",
    ),
    t(
      "**A @Entry[creatures.steppe-bison]{bison}** is far safer, and less than a third of the meat. Creeping up is [[/check stealth 7]]. If most succeed, it begins [[/condition surprised]]; if not, it charges. Daro is left with no way to make amends.",
      "**Un @Entry[creatures.steppe-bison]{bisonte}** es mucho menos peligroso, y no da ni un tercio de la carne. Acercarse pide [[/check stealth 7]]. Si lo logra la mayoría, empieza [[/condition surprised]]; si no, embiste. Daro se queda sin ocasión de enmendarse.",
    ),
  ),
]);

const hunt = section("3. The bog", "3. La ciénaga", ({ t, Deed }) => [
  t(
    "Drag the beast they chose onto the scene. The night before, Yaga may [[/activity ceremony]]{hold a ceremony} for one more die, which each keeps until they use it. For the mammoth, read on:",
    "Arrastra a la escena la pieza que hayan elegido. La víspera, Yaga puede [[/activity ceremony]]{celebrar una ceremonia} para darles un dado más, que cada cual conserva hasta que lo use. Si van a por el mamut, sigue leyendo:",
  ),
  t(
    "> What you took for a hill in the mist lifts its trunk. One tusk sweeps the reeds; the other ends at the length of an arm. Somebody has to stand on the far side of the soft ground, be seen, and not move.",
    "> Lo que tomabais por una loma entre la niebla levanta la trompa. Un colmillo barre los juncos; el otro se acaba a un brazo de la boca. Alguien tiene que ponerse al otro lado del terreno blando, dejarse ver y no moverse.",
  ),
  t(
    "The plan has three parts, and one hunter rolls for each:",
    "El plan tiene tres partes, y por cada una tira un solo cazador:",
  ),
  steps(
    t("Finding the softest ground: [[/check tracking 9]].", "Dar con el suelo más blando: [[/check tracking 9]]."),
    t(
      `Firing the reeds behind it: [[/check firemaking 7]]. A failure blows back: [[/fire torch rightArm]]. Apply it, and then click **${Deed.getClear}**, or it will go on burning them.`,
      `Prender los juncos a su espalda: [[/check firemaking 7]]. Si falla, las llamas se le vuelven: [[/fire torch rightArm]]. Aplícalo y pulsa después **${Deed.getClear}**, o seguirá quemándose.`,
    ),
    t(
      "Standing still: [[/check courage 9]]. Daro asks for this place. If he promised to come home, he stands, with no roll. If not, and they trust him anyway, throw [[/r 1d6]] in the open: he stands on 3 or more.",
      "No moverse: [[/check courage 9]]. Daro pide ese puesto. Si prometió volver, aguanta sin tirar. Si no, y aun así se fían de él, tira [[/r 1d6]] a la vista: aguanta con 3 o más.",
    ),
  ),
  t(
    "With two successes it goes in to the chest: select it, and click [[/condition trapped]] and [[/damage 6d6]]. It can strike only those who come close, so pass its turn when nobody is beside it. With fewer, it stays on firm ground and charges. Roll initiative. It lets go whoever flees, and the bison are still there tomorrow.",
    "Con dos éxitos se hunde hasta el pecho: selecciónalo y pulsa [[/condition trapped]] y [[/damage 6d6]]. Solo alcanza a quien se le acerque, así que pasa su turno si no tiene a nadie al lado. Con menos, se queda en firme y embiste. Tirad iniciativa. No persigue a quien huye, y mañana los bisontes seguirán ahí.",
  ),
]);

const butchering = section("4. Meat and honour", "4. Carne y honra", ({ t, Activity, Card, Field, Roster }) => [
  steps(
    t(
      `Click **${Activity.butcher}** on the card that ends the fight, or [[/activity butcher]]{here}. On the tribe's sheet, that activity's **${Roster.Suggested}** button gives it to the surest hand, and a failure wastes half. **${Card.Apply}** fills the stores.`,
      `Pulsa **${Activity.butcher}** en la tarjeta que cierra el combate, o [[/activity butcher]]{aquí}. En la ficha de la tribu, el botón **${Roster.Suggested}** de esa actividad se la encarga a la mano más diestra: un fallo echa a perder la mitad. **${Card.Apply}** llena las provisiones.`,
    ),
    t(
      `The card offers 1 prestige for each ${FOOD_PER_PRESTIGE} food. Click that offer, and check the names under **${Field.fighters}**. A kill of ${GREAT_KILL} food or more enters the chronicle by itself.`,
      `La tarjeta ofrece 1 de prestigio por cada ${FOOD_PER_PRESTIGE} de comida. Pulsa ese botón y revisa los nombres en **${Field.fighters}**. Una pieza de ${GREAT_KILL} de comida o más entra sola en la crónica.`,
    ),
    t(
      `Kill or no kill, all who went out, Tiko among them, also gain [[/prestige ${SURE_AWARDS.hunt} The autumn hunt]]. There is time to [[/activity healing]]{tend the wounded}.`,
      `Haya pieza o no, todos los que salieron, Tiko incluido, ganan además [[/prestige ${SURE_AWARDS.hunt} La cacería de otoño]]. Hay tiempo para [[/activity healing]]{atender a los heridos}.`,
    ),
  ),
  t(
    "**Will anyone speak for Daro?** Moving Oren is [[/check presence 11]], or [[/check presence 7]] if Daro stood. On a success, Daro may sleep at the edge of the camp, though not paint his hand among the others. If not, he builds a hut across the river, where they can see his smoke. He feeds himself, and needs no sheet yet.",
    "**¿Habla alguien en favor de Daro?** Ablandar a Oren pide [[/check presence 11]], o [[/check presence 7]] si Daro aguantó. Con un éxito, podrá dormir en la linde del campamento, aunque no poner su mano entre las demás. Si no, levanta una choza al otro lado del río, desde donde se ve su humo. Se busca su propia comida y aún no necesita ficha.",
  ),
]);

const proposal = section("5. The asking", "5. La pedida", ({ t, Card, Dialog, Field, Tab, TimeUnit }) => [
  t(
    "> The fire is as tall as Brun, who is very happy. Tiko stands up with his flute. He has had the ending ready since spring, and now he cannot remember how it begins.",
    "> La hoguera es tan alta como Brun, que no cabe en sí de gozo. Tiko se levanta con la flauta. Tiene compuesto el final desde la primavera, y ahora no se acuerda de cómo empieza.",
  ),
  t(
    `Asking takes ${MARRIAGE_PRESTIGE} prestige, and his sheet shows what he has. If he is short, let the players tell of deeds of his that went unrewarded, for [[/prestige 5 His friends spoke for him]] each. Ila has one condition: to see the sea every summer. **Does he promise, and does the tribe?**`,
    `Para pedirlo hacen falta ${MARRIAGE_PRESTIGE} de prestigio, y su ficha dice cuánto tiene. Si no le llega, que los jugadores recuerden méritos suyos que quedaron sin premio: cada uno vale [[/prestige 5 Sus amigos hablaron por él]]. Ila pone una condición: ver el mar todos los veranos. **¿Se lo promete él? ¿Y la tribu?**`,
  ),
  t(
    `Click [[/activity courtship]] for Tiko. Choose Ila as the **${Field.target}**, tick **${Field.marriage}**, give a **${Field.bonus}** of 2 for the promise, and click **${Dialog.Roll}**. If a player has Ila, roll only if they want to be won.`,
    `Pulsa [[/activity courtship]] por Tiko. Elige a Ila como **${Field.target}**, marca **${Field.marriage}**, pon un **${Field.bonus}** de 2 por la promesa y pulsa **${Dialog.Roll}**. Si a Ila la lleva un jugador, tirad solo si quiere dejarse conquistar.`,
  ),
  bullets(
    t(
      `**Yes.** **${Card.Apply}** marries them. Show the new couple on the tribe's **${Tab.family}** tab, and ask each player for a wedding gift.`,
      `**Sí.** Al pulsar **${Card.Apply}** quedan casados. Enseña la nueva pareja en la pestaña **${Tab.family}** de la tribu y pregunta a cada jugador qué les regala.`,
    ),
    t(
      "**Not yet.** “Anyone is charming beside a heap of meat,” says Ila. “Ask me in the snow.”",
      "**Todavía no.** «Con la tripa llena, cualquiera tiene gracia —dice Ila—. Pídemelo cuando nieve».",
    ),
  ),
  t(
    `Pass time with **${TimeUnit.seasonEnd}**, and let them practise.`,
    `Deja pasar el **${TimeUnit.seasonEnd}**, y a practicar.`,
  ),
]);

export const autumn: Guide = {
  slug: "autumn",
  name: { en: "Autumn: the debt", es: "Otoño: la deuda" },
  sections: [sewing, choice, hunt, butchering, proposal],
};

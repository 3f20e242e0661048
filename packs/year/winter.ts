import { CHILDBIRTH } from "../../src/rules/activities/birth.ts";
import { FIRE, SHELTER } from "../../src/rules/activities/camp.ts";
import { WEATHER_TABLE } from "../../src/rules/year/tables.ts";
import { bullets, type Guide, section, steps } from "../guides/guide.ts";

const cold = section("1. Under the rock", "1. Bajo la roca", ({ t, Card, Status }) => [
  t(
    "> The ford closes in one night, with a sound like teeth. You are back under the rock, and the hands look down at you. Ama counts the stores. For once she does not sing.",
    "> El vado se cierra en una sola noche, con un crujir de dientes. Estáis otra vez bajo la roca, y las manos os miran desde arriba. Ama cuenta las provisiones. Por una vez, no canta.",
  ),
  t(
    `Nothing grows now, so the gatherers fish, and little is caught; but nothing spoils. On every night that is not mild, everyone rolls against the cold. Clothes help, the camp's shelter gives +${SHELTER.bonus}, and a kept fire +${FIRE.bonus}. A failure leaves them **${Status.chilled}**, which stops healing, and further failures cost Stamina.`,
    `Ya no crece nada, así que quienes recolectaban pescan, y sacan poco; a cambio, nada se estropea. Cada noche que no sea templada, todos tiran contra el frío. Cuenta la ropa, el refugio del campamento da +${SHELTER.bonus} y el fuego, si alguien lo cuida, +${FIRE.bonus}. Quien falla queda **${Status.chilled}** y deja de sanar, y los fallos siguientes le cuestan Aguante.`,
  ),
  t(
    `Pass 10 days, and open **${Card.OneByOne}** on the card to see who felt the cold. **Will anyone give up a cloak?**`,
    `Deja pasar 10 días y abre **${Card.OneByOne}** en la tarjeta para ver quién ha pasado frío. **¿Cede alguien su manto?**`,
  ),
]);

const loss = section("2. The bank gives way", "2. Se hunde la orilla", ({ t, Roster, Task }) => [
  t(
    "> A crack wakes you. The ice has heaved, and the bank with the meat pits in it is leaning slowly out over black water. One pit is gone already. On the ice below, something laughs.",
    "> Os despierta un chasquido. El hielo ha empujado, y la orilla donde están los hoyos de la carne se vence despacio sobre el agua negra. Uno ya ha desaparecido. Abajo, en el hielo, algo se ríe.",
  ),
  t(
    "The first pit is lost: [[/food -300]]. **Do they risk the second?** Emptying it in time takes two successes at [[/check strength 7]], with one try each, and whoever fails goes down with the bank: [[/fall 3]]. Below wait two @Entry[creatures.cave-hyena]{cave hyenas}, which attack anyone who falls, and run from a torch. If it is not emptied: [[/food -200]].",
    "El primer hoyo se ha perdido: [[/food -300]]. **¿Se la juegan por el segundo?** Vaciarlo a tiempo exige dos éxitos en [[/check strength 7]], con un intento por cabeza, y quien falle se viene abajo con el talud: [[/fall 3]]. Allí esperan dos @Entry[creatures.cave-hyena]{hienas de las cavernas}, que atacan a quien caiga y huyen de una antorcha. Si no lo vacían: [[/food -200]].",
  ),
  t(
    `Now read the forecast together: this is where the year's choices are paid for. If it looks bad, more can **${Task.hunt}**, and adults can take turns to fast, under **${Roster.Without}**, though hunger tells after two days. Short rations go down the list of members, so those at its end go without first: whoever last came home from a journey, and then the children. If the stores do run out, Daro leaves all that he has at the rock, once: [[/food 40]].`,
    `Leed ahora juntos la previsión: aquí se pagan las decisiones de todo el año. Si pinta mal, pueden salir más a **${Task.hunt}**, y los adultos pueden turnarse para ayunar, en **${Roster.Without}**, aunque el hambre se nota a los dos días. Cuando no hay para todos se reparte por orden de lista, y los del final son los primeros en quedarse sin nada: quienes volvieron del último viaje, y después los niños. Si llega a faltar, Daro deja al pie de la roca todo lo que tiene, una sola vez: [[/food 40]].`,
  ),
]);

const storm = section("3. The longest night", "3. La noche más larga", ({ t, Sky, TimeUnit, Weather }) => [
  t(
    `If Nara conceived in spring, pass time with **${TimeUnit.seasonEnd}**: it stops when her hour comes. If not, pass 20 days, and let it be Ulu who needs help, with a fever. Click **${Sky.Set}** and choose **${Weather.blizzard}**. Leave the clock alone until the next scene is over, or the child will be born without you.`,
    `Si Nara se quedó embarazada en primavera, deja pasar el **${TimeUnit.seasonEnd}**: el tiempo se detendrá cuando le llegue la hora. Si no, deja pasar 20 días, y que sea Ulu quien necesite ayuda, ardiendo de fiebre. Pulsa **${Sky.Set}** y elige **${Weather.blizzard}**. No toques el reloj hasta acabar la escena siguiente, o la criatura nacerá sin esperaros.`,
  ),
  t(
    "> The wind has been rising since noon, and for the first time that anyone can remember, Nara has stopped talking. Yaga wanted willow bark, and there was none. Then Runa tugs at your sleeve. “Daro heard. He went to the willows. That was before it got dark.”",
    "> El viento no para de crecer desde el mediodía y, por primera vez desde que hay memoria, Nara se ha callado. Yaga ha pedido corteza de sauce, y no quedaba. Entonces Runa os tira de la manga. «Daro lo ha oído. Se ha ido a los sauces. Todavía era de día».",
  ),
  t(
    "Wherever he was sleeping, he has come by every day. **Who goes out, and who stays with Nara?** Cut between the two groups after each roll.",
    "Durmiera donde durmiera, no ha dejado de acercarse ni un día. **¿Quién sale y quién se queda con Nara?** Salta de un grupo a otro después de cada tirada.",
  ),
  bullets(
    t(
      `**Outside,** each try at [[/check tracking 9]] costs every searcher [[/cold ${WEATHER_TABLE.blizzard.ud}]]. If Oren was moved in autumn he goes too, and his voice makes it [[/check tracking 7]]. Three tries in this cold can fell a hunter, so say so, and let anyone turn back; the others carry whoever falls. With one success they find Daro under a drift, with the bark inside his tunic. After three failed tries, or if nobody goes, he is found at dawn, dead, twenty steps from the fire and facing it.`,
      `**Fuera,** cada intento de [[/check tracking 9]] le cuesta [[/cold ${WEATHER_TABLE.blizzard.ud}]] a todo el que busque. Si Oren se ablandó en otoño, sale también, y con sus voces basta [[/check tracking 7]]. Tres intentos con este frío pueden tumbar a un cazador: avísales, y deja que cualquiera se dé la vuelta; a quien caiga lo cargan los demás. Con un solo éxito encuentran a Daro bajo un ventisquero, con la corteza metida en la túnica. Tras tres intentos fallidos, o si no sale nadie, aparece al alba, muerto, a veinte pasos del fuego y de cara a él.`,
    ),
    t(
      "**Inside,** the wind is tearing the hides loose, and holding them is [[/check shelter 9]]. On a failure the fire is smothered: [[/cold 9]] for those who stayed, and somebody must [[/activity fire]]{light it again}.",
      "**Dentro,** el viento arranca las pieles de la entrada, y sujetarlas pide [[/check shelter 9]]. Si fallan, la nieve ahoga el fuego: [[/cold 9]] para quienes se quedaron, y alguien tendrá que [[/activity fire]]{volver a encenderlo}.",
    ),
  ),
  t(
    "Whoever went out or held the hides gains [[/prestige 10 The longest night]].",
    "Quien saliera a buscar o sujetara las pieles gana [[/prestige 10 La noche más larga]].",
  ),
]);

const birth = section("4. Thirteen", "4. Trece", ({ t, Card, Creation, Deed, Field, Tab }) => [
  steps(
    t(
      `A birth costs the mother ${CHILDBIRTH.usual} Stamina. If she is unhurt, she may faint, but is very unlikely to die. If she is hurt, [[/activity healing]]{tend her} first.`,
      `Un parto le cuesta a la madre ${CHILDBIRTH.usual} de Aguante. Si llega entera, puede desmayarse, pero es muy raro que muera. Si está herida, [[/activity healing]]{atendedla} antes.`,
    ),
    t(
      `Click **${Deed.childbirth}** on the card that stopped time, or [[/activity childbirth]] for Yaga. Let the players choose **${Field.childName}**; Oren will not ask for Haru, but he hopes. Roll, and click **${Card.Apply}**. The child joins the tribe, with a sheet of its own.`,
      `Pulsa **${Deed.childbirth}** en la tarjeta que detuvo el tiempo, o [[/activity childbirth]] por Yaga. Deja a los jugadores el **${Field.childName}**; Oren no va a pedir que sea Haru, pero lo está deseando. Tirad y pulsa **${Card.Apply}**. La criatura entra en la tribu con su propia ficha.`,
    ),
    t(
      "If the bark came in time, Nara gets [[/heal 2d6]]. With no birth, it breaks Ulu's fever; without it, that takes [[/check healing 9]], or she is left [[/condition sick 1]].",
      "Si la corteza llegó a tiempo, Nara recibe [[/heal 2d6]]. Si no hay parto, le corta la fiebre a Ulu; sin corteza hace falta [[/check healing 9]], o la niña queda con el estado [[/condition sick 1]].",
    ),
  ),
  t("If Daro lives:", "Si Daro vive:"),
  t(
    "> He has stopped where the firelight ends. Oren looks at the bark, and at Nara, and at the fingers that the frost has turned white. He has saved all ten of today's words. “You are letting the cold in,” he says. “Come, sit by me.”",
    "> Se ha parado donde acaba la luz del fuego. Oren mira la corteza, mira a Nara, mira esos dedos blancos de escarcha. Hoy no ha gastado ninguna de sus diez palabras. «Entra, que se escapa el calor —dice—. Siéntate a mi lado».",
  ),
  t(
    `Give him a sheet with **${Creation.Title}**, on the welcome card, and drag him from the Actors tab to the tribe's **${Tab.members}**. If he died, Oren carries him in, and nobody is allowed to help.`,
    `Hazle una ficha con **${Creation.Title}**, en la tarjeta de bienvenida, y arrástralo de la pestaña de actores a los **${Tab.members}** de la tribu. Si ha muerto, Oren lo trae en brazos y no consiente que nadie lo ayude.`,
  ),
  t(
    "If Ila said “in the snow”, it is snowing: [[/activity courtship]], as in autumn.",
    "Si Ila dijo «cuando nieve», está nevando: [[/activity courtship]], igual que en otoño.",
  ),
]);

const thaw = section("5. The thaw", "5. El deshielo", ({ t, Chronicle, Family, Heir, Tab, TimeUnit }) => [
  t(
    `Pass time with **${TimeUnit.seasonEnd}**, playing whatever stops it, and let them practise. Then close the year on the tribe's sheet.`,
    `Deja pasar el **${TimeUnit.seasonEnd}**, jugad lo que lo interrumpa y que practiquen. Después, cerrad el año en la ficha de la tribu.`,
  ),
  steps(
    t(
      `Open **${Tab.family}**. The **${Family.Tree}** shows the year's marriage and birth. Any members who died are under **${Family.Ancestors}**: ask what the tribe now says or does because of each.`,
      `Abre **${Tab.family}**. El **${Family.Tree}** recoge la boda y el nacimiento de este año. Los miembros que hayan muerto figuran en **${Family.Ancestors}**: pregunta qué dicho o qué costumbre ha dejado cada uno.`,
    ),
    t(
      `If a player has lost their character, click **${Heir.Title}** there. Daro can be chosen too, once he is a member.`,
      `Si algún jugador se ha quedado sin personaje, pulsa allí **${Heir.Title}**. También se puede elegir a Daro, si ya es de la tribu.`,
    ),
    t(
      `Open **${Tab.chronicle}**, and have Yaga read the year aloud. Each player then gives you a sentence for **${Chronicle.Add}**.`,
      `Abre **${Tab.chronicle}** y que Yaga recite el año. Luego, cada jugador te dicta una frase para **${Chronicle.Add}**.`,
    ),
  ),
  t(
    "> The ice slides off the rock. Pim has the ochre ready, and is wearing most of it. He counts the hands, and he counts the people, and he turns round to tell you.",
    "> El hielo se desprende de la roca. Pim tiene listo el ocre, y casi todo lo lleva puesto. Cuenta las manos, cuenta a la gente y se vuelve para decíroslo.",
  ),
  t(
    "Count the living. If they are thirteen, Yaga told you so. If they are more, she says that the rock ran out of room. If they are fewer, she says that the rock counts the dead too, and nobody argues. Then Ama lifts the stone off the meat pit, and begins to sing.",
    "Cuenta a los vivos. Si son trece, ya lo decía Yaga. Si son más, dice que a la roca le faltó sitio. Si son menos, dice que la roca también cuenta a los muertos, y nadie se lo discute. Entonces Ama levanta la losa del hoyo de la carne y se pone a cantar.",
  ),
]);

export const winter: Guide = {
  slug: "winter",
  name: { en: "Winter: the count", es: "Invierno: la cuenta" },
  sections: [cold, loss, storm, birth, thaw],
};

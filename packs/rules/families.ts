import { ADULT_AGE } from "../../src/rules/activities/family.ts";
import { SWADDLING } from "../../src/rules/activities/child.ts";
import { GREAT_KILL, HARD_WINTER, RECURRING_KEPT } from "../../src/rules/chronicle.ts";
import { GROWTH, grownTo } from "../../src/rules/growth.ts";
import { SCORE, USUAL_STAMINA } from "../../src/rules/scores.ts";
import { AGEING } from "../../src/rules/time/ageing.ts";
import { WORKING_AGE } from "../../src/rules/year/tables.ts";
import { EXAMPLES } from "./examples.ts";
import { link, list, page, type Pen, table } from "./page.ts";
import { INHERITANCE_DIE } from "./readings.ts";

function marriage({ t, heading, Family, Tab }: Pen): string[] {
  return [
    heading("Marriage and kin", "Matrimonio y parentesco"),
    list(
      t(
        `A proposal that succeeds in ${link("activity courtship")} marries the two. Nobody has a second spouse while the first lives.`,
        `Si la petición de matrimonio sale bien en ${link("activity courtship")}, los dos quedan casados. Nadie tiene un segundo cónyuge mientras viva el primero.`,
      ),
      t(
        `Close kin never court, marry or conceive together, and neither does anyone under ${ADULT_AGE}. Your close kin are those you descend from, those who descend from you, and anyone with whom you share a parent or a grandparent.`,
        `Los parientes cercanos no se cortejan, no se casan ni procrean entre sí, y tampoco lo hace nadie menor de ${ADULT_AGE} años. Son parientes cercanos tus ascendientes, tus descendientes y cualquiera con quien compartas un progenitor o un abuelo.`,
      ),
      t(
        `“${Family.Edit}”, on the ${Tab.story} tab, names a mother, a father and a spouse, or parts a couple.`,
        `Con «${Family.Edit}», en la pestaña ${Tab.story}, se anotan la madre, el padre y el cónyuge, o se separa a una pareja.`,
      ),
    ),
  ];
}

function children({ t, p, heading, Family, Task }: Pen): string[] {
  const clothes = SWADDLING.map((slug) => `@Entry[clothing.${slug}]`).join(t(" and ", " y "));
  const swing = `${INHERITANCE_DIE} − ${INHERITANCE_DIE}`;
  return [
    heading("Children", "Los hijos"),
    p(
      `In a tribe with a land, spouses who live in the same camp and have both ticked “${Family.Wish.label}” roll ${link("activity conception")} at each season's end, until she turns ${AGEING.from}. If nobody stops to play the ${link("activity childbirth")}, it happens by itself at the midnight that ends its day, with its usual damage.`,
      `En una tribu con territorio, los cónyuges que viven en el mismo campamento y han marcado los dos «${Family.Wish.label}» tiran ${link("activity conception")} al final de cada estación, hasta que ella cumple ${AGEING.from}. Si nadie se detiene a jugar el ${link("activity childbirth")}, ocurre por sí solo en la medianoche que cierra su día, con el daño de siempre.`,
    ),
    list(
      t(
        "The child is a new character in the mother's tribe. Chance picks its sex, and which parent's people it belongs to.",
        "El bebé es un personaje nuevo de la tribu de la madre. El azar decide su sexo y de cuál de sus padres hereda el pueblo.",
      ),
      t(
        `Each of its adult characteristics is its parents' average + ${swing}, from ${SCORE.peopleMin} to ${SCORE.peopleMax}. Its adult Stamina is their average. If the father is unknown, only the mother counts. It has no skills.`,
        `Cada una de sus características de adulto es la media de sus padres + ${swing}, entre ${SCORE.peopleMin} y ${SCORE.peopleMax}. Su Aguante de adulto es la media de ambos. Si no se conoce al padre, solo cuenta la madre. Nace sin habilidades.`,
      ),
      t(
        `It is wrapped in ${clothes}. Its task is “${Task.gather}”, which it takes up at ${WORKING_AGE}.`,
        `Lo envuelven en ${clothes}. Su tarea es «${Task.gather}», y empieza a hacerla a los ${WORKING_AGE} años.`,
      ),
    ),
  ];
}

function growing({ t, p, heading, percent, Characteristic: C }: Pen): string[] {
  const row = (name: string, adult: number): (string | number)[] => [
    name,
    ...EXAMPLES.childhood.map((age) => grownTo(adult, age)),
  ];
  return [
    heading("Growing up", "Crecer"),
    p(
      `${C.strength}, ${C.size}, ${C.constitution} and maximum Stamina begin at ${percent(GROWTH.atBirth)} of the adult's. They rise evenly, each birthday, and are whole at ${GROWTH.grownAt}. The other characteristics are whole from birth. An average child grows like this:`,
      `${C.strength}, ${C.size}, ${C.constitution} y el Aguante máximo empiezan en un ${percent(GROWTH.atBirth)} de su valor adulto. Suben por igual en cada cumpleaños y se completan a los ${GROWTH.grownAt}. Las demás características están completas desde el nacimiento. Así crece un niño corriente:`,
    ),
    table(
      [t("Age", "Edad"), ...EXAMPLES.childhood],
      [row([C.strength, C.size, C.constitution].join(", "), SCORE.usual), row(t("Stamina", "Aguante"), USUAL_STAMINA)],
    ),
  ];
}

function remembering({ t, p, heading, Chronicle, Heir, Tab }: Pen): string[] {
  return [
    heading("Ancestors", "Los antepasados"),
    p(
      `A tribe's dead are its ancestors. They leave its list of members for its ${Tab.family} tab, and take no further part. With “${Heir.Title}”, the GM lets a player go on with any adult of the tribe whom nobody plays.`,
      `Los muertos de una tribu son sus antepasados. Pasan de la lista de miembros a la pestaña ${Tab.family}, y ya no participan en nada. Con «${Heir.Title}», el DJ permite seguir jugando con cualquier adulto de la tribu que no lleve nadie.`,
    ),
    heading("The chronicle", "La crónica"),
    p(
      `A tribe's ${Tab.chronicle} tab keeps every birth, marriage and death, and whatever the GM writes with “${Chronicle.Add}”. It also keeps the latest ${RECURRING_KEPT} of each of these:`,
      `La pestaña ${Tab.chronicle} de una tribu guarda todos los nacimientos, matrimonios y muertes, y lo que el DJ escriba con «${Chronicle.Add}». También guarda lo siguiente, pero solo los ${RECURRING_KEPT} últimos de cada clase:`,
    ),
    list(
      t(
        `Great kills, which give ${GREAT_KILL} food or more.`,
        `Las grandes piezas, que dan ${GREAT_KILL} de comida o más.`,
      ),
      t(
        `Hard winters, with ${HARD_WINTER} days or more of hunger or blizzard.`,
        `Los inviernos duros, con ${HARD_WINTER} días o más de hambre o ventisca.`,
      ),
      t("Moves of camp, and journeys to fresh land.", "Los traslados del campamento y los viajes a tierra fresca."),
    ),
  ];
}

export const families = page("families", { en: "Families and generations", es: "Familias y generaciones" }, (pen) => [
  pen.p(
    `⟦This whole page is house ruling. The setting “${pen.Setting.family.name}” can hide it, all but the chronicle.⟧`,
    `⟦Toda esta página son reglas de la casa. El ajuste «${pen.Setting.family.name}» permite ocultarlas, salvo la crónica.⟧`,
  ),
  ...marriage(pen),
  ...children(pen),
  ...growing(pen),
  ...remembering(pen),
]);

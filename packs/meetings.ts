/** What travellers meet in each land. A table is rolled with one die, with a face for each row. */
import type { Pack, TableEntry } from "./types.ts";

type Row = TableEntry["results"][number];

function row(slug: string, [nameEn, en]: [string, string], [nameEs, es]: [string, string]): Row {
  return { slug, name: { en: nameEn, es: nameEs }, description: { en, es } };
}

const wolves = row(
  "wolves",
  [
    "Wolves",
    "[[/r 1d4+2]] @Entry[creatures.wolf]{wolves} keep pace, just out of a spear's reach. They are waiting for someone to limp.",
  ],
  [
    "Lobos",
    "[[/r 1d4+2]] @Entry[creatures.wolf]{lobos} siguen al grupo, justo fuera del alcance de una lanza. Esperan a que alguien cojee.",
  ],
);
const hyenas = row(
  "hyenas",
  [
    "Hyenas at a kill",
    "[[/r 1d3+1]] @Entry[creatures.cave-hyena]{cave hyenas} squabble over a fresh carcass. Whoever drives them off finds [[/food 20]]{20 food} on it.",
  ],
  [
    "Hienas con su presa",
    "[[/r 1d3+1]] @Entry[creatures.cave-hyena]{hienas de las cavernas} se disputan un animal recién muerto. Quien las espante le saca [[/food 20]]{20 de comida}.",
  ],
);
const hare = row(
  "hare",
  [
    "A hare",
    "A @Entry[creatures.hare]{hare} crouches with its ears flat, sure that it has not been seen. There is time for one throw.",
  ],
  [
    "Una liebre",
    "Una @Entry[creatures.hare]{liebre} se agazapa con las orejas gachas, convencida de que nadie la ha visto. Da tiempo a un solo lanzamiento.",
  ],
);
const adder = row(
  "adder",
  [
    "An adder in the bedding",
    "An @Entry[creatures.adder]{adder} has crept in among the furs. In winter it is stiff with cold, and wakes only beside the fire.",
  ],
  [
    "Una víbora entre las pieles",
    "Una @Entry[creatures.adder]{víbora} se ha colado entre las pieles. En invierno está yerta y solo despierta junto al fuego.",
  ],
);
const reindeer = row(
  "reindeer",
  [
    "Reindeer on the move",
    "[[/r 3d6]] @Entry[creatures.reindeer]{reindeer} pass in single file, heels clicking. One shout will scatter them.",
  ],
  [
    "Renos de paso",
    "[[/r 3d6]] @Entry[creatures.reindeer]{renos} pasan en fila, entre chasquidos de pezuñas. Un solo grito los dispersará.",
  ],
);

function table(entry: Pick<TableEntry, "slug" | "icon" | "name">, results: Row[]): TableEntry {
  const description = {
    en: "House content. A journey through this land draws its meetings here. A copy in your world is used in its place.",
    es: "Contenido de la casa. Los viajes por esta tierra sacan de aquí sus encuentros. Si hay una copia en tu mundo, se usa esa.",
  };
  return { ...entry, description, results };
}

const valley = table({ slug: "valley", icon: "valley", name: { en: "Meetings: valley", es: "Encuentros: valle" } }, [
  row(
    "lion",
    [
      "A lion at the water",
      "A @Entry[creatures.cave-lion]{cave lion} lies in the reeds beside the only place to drink. It has not eaten for days.",
    ],
    [
      "Un león en el abrevadero",
      "Un @Entry[creatures.cave-lion]{león de las cavernas} aguarda entre los juncos, junto al único sitio donde beber. Lleva días sin comer.",
    ],
  ),
  wolves,
  hyenas,
  row(
    "deer",
    [
      "A stag in the mire",
      "A @Entry[creatures.giant-deer]{giant deer} is stuck to the knees at the river's edge. The mud will not hold a hunter either: [[/check athletics 7]].",
    ],
    [
      "Un ciervo en el fango",
      "Un @Entry[creatures.giant-deer]{ciervo gigante} se ha hundido hasta las rodillas en la orilla. El barro tampoco aguanta a un cazador: [[/check athletics 7]].",
    ],
  ),
  reindeer,
  hare,
  row(
    "neighbours",
    [
      "Another people's fire",
      "[[/r 1d6+2]] strangers are drying fish. They say that this bank has always been theirs, and wait to see what gift is offered.",
    ],
    [
      "El fuego de otra gente",
      "[[/r 1d6+2]] desconocidos secan pescado. Dicen que esta orilla siempre ha sido suya y esperan a ver qué regalo se les ofrece.",
    ],
  ),
  row(
    "mammoth",
    [
      "A mammoth at the ford",
      "An old @Entry[creatures.woolly-mammoth]{mammoth} stands in the ford and will not be hurried. The next crossing is a day upstream.",
    ],
    [
      "Un mamut en el vado",
      "Un viejo @Entry[creatures.woolly-mammoth]{mamut} se ha plantado en el vado y no tiene prisa. El siguiente paso queda a un día río arriba.",
    ],
  ),
]);

const steppe = table(
  { slug: "steppe", icon: "high-grass", name: { en: "Meetings: steppe", es: "Encuentros: estepa" } },
  [
    row(
      "rhinoceros",
      [
        "A boulder that breathes",
        "What looked like a windbreak is a sleeping @Entry[creatures.woolly-rhinoceros]{woolly rhinoceros}. It sees badly, and charges at noises.",
      ],
      [
        "Una roca que respira",
        "Lo que parecía un abrigo contra el viento es un @Entry[creatures.woolly-rhinoceros]{rinoceronte lanudo} dormido. Ve mal y embiste a los ruidos.",
      ],
    ),
    row(
      "lions",
      ["Two lions", "One @Entry[creatures.cave-lion]{cave lion} lets itself be seen. The other is already downwind."],
      ["Dos leones", "Un @Entry[creatures.cave-lion]{león de las cavernas} se deja ver. El otro ya está a sotavento."],
    ),
    wolves,
    row(
      "stampede",
      [
        "The ground shakes",
        "A herd of @Entry[creatures.steppe-bison]{bison} is running this way. Getting clear is [[/check athletics 7]], or else [[/damage 1d6]]. A lame one trails behind.",
      ],
      [
        "Tiembla el suelo",
        "Una manada de @Entry[creatures.steppe-bison]{bisontes} viene a la carrera. Apartarse pide [[/check athletics 7]]; si no, [[/damage 1d6]]. Uno cojo se queda atrás.",
      ],
    ),
    reindeer,
    hare,
    row(
      "mammoths",
      [
        "Mammoths in mourning",
        "[[/r 1d4+1]] @Entry[creatures.woolly-mammoth]{mammoths} turn over the bones of one of their own. When they leave, there is ivory for the taking.",
      ],
      [
        "Mamuts de duelo",
        "[[/r 1d4+1]] @Entry[creatures.woolly-mammoth]{mamuts} remueven los huesos de uno de los suyos. Cuando se vayan, el marfil será de quien lo coja.",
      ],
    ),
    row(
      "drive",
      [
        "Hunters short of hands",
        "[[/r 1d4+1]] hunters of another band need beaters for a drive, and promise a third of the meat. Their eldest does not mean to pay.",
      ],
      [
        "Faltan brazos",
        "[[/r 1d4+1]] cazadores de otra banda buscan ojeadores para una batida y prometen un tercio de la carne. El más viejo no piensa pagar.",
      ],
    ),
  ],
);

const forest = table({ slug: "forest", icon: "forest", name: { en: "Meetings: forest", es: "Encuentros: bosque" } }, [
  row(
    "bear",
    [
      "A cub, alone",
      "A cub comes up to sniff the packs. Its mother, a @Entry[creatures.cave-bear]{cave bear}, is on the other side of the camp.",
    ],
    [
      "Un osezno solo",
      "Un osezno se acerca a olisquear los fardos. Su madre, una @Entry[creatures.cave-bear]{osa de las cavernas}, está al otro lado del campamento.",
    ],
  ),
  wolves,
  adder,
  row(
    "antlers",
    [
      "Locked antlers",
      "Two @Entry[creatures.giant-deer]{giant deer} have locked antlers. One is dead, and the other is mad with fear.",
    ],
    [
      "Astas trabadas",
      "Dos @Entry[creatures.giant-deer]{ciervos gigantes} se han trabado por las astas. Uno ha muerto y el otro está loco de miedo.",
    ],
  ),
  hare,
  row(
    "pit",
    [
      "Somebody's pit",
      "The path has been dug out and covered with branches. The first in line needs [[/check notice 9]], or it is [[/fall 3]]. Its owners come at dawn.",
    ],
    [
      "Una trampa ajena",
      "Han cavado la senda y la han tapado con ramas. Quien vaya delante necesita [[/check notice 9]]; si no, [[/fall 3]]. Sus dueños vienen al alba.",
    ],
  ),
  row(
    "child",
    [
      "A lost child",
      "A child with a stranger's markings has been following the smoke. Somebody is searching, and may think the worst.",
    ],
    [
      "Una criatura perdida",
      "Una criatura con marcas de otra gente viene siguiendo el humo. Alguien la busca, y puede pensar lo peor.",
    ],
  ),
  row(
    "hoard",
    [
      "A hollow oak",
      "High in a dead oak, something has hoarded nuts worth [[/food 10]]{10 food}. The climb is [[/check athletics 7]], and a slip is [[/fall 4]].",
    ],
    [
      "Un roble hueco",
      "En lo alto de un roble seco hay una despensa de avellanas que vale [[/food 10]]{10 de comida}. Trepar pide [[/check athletics 7]], y un resbalón es [[/fall 4]].",
    ],
  ),
]);

const coast = table({ slug: "coast", icon: "wave-crest", name: { en: "Meetings: coast", es: "Encuentros: costa" } }, [
  row(
    "tide",
    [
      "The tide",
      "The sea has come round behind the camp. Wading out is [[/check athletics 7]], and whoever fails goes under: [[/asphyxia water]].",
    ],
    [
      "La marea",
      "El mar ha rodeado el campamento. Salir vadeando pide [[/check athletics 7]], y quien falle se hunde: [[/asphyxia water]].",
    ],
  ),
  row(
    "whale",
    [
      "A stranded whale",
      "There is [[/food 100]]{100 food} on it that is still sound, and a @Entry[creatures.cave-bear]{cave bear} asleep against its ribs.",
    ],
    [
      "Una ballena varada",
      "Aún se le pueden sacar [[/food 100]]{100 de comida}, pero un @Entry[creatures.cave-bear]{oso de las cavernas} duerme contra sus costillas.",
    ],
  ),
  hyenas,
  adder,
  row(
    "swimmers",
    [
      "Antlers in the water",
      "[[/r 2d6]] @Entry[creatures.reindeer]{reindeer} are swimming the estuary. They will come ashore worn out, a stone's throw from here.",
    ],
    [
      "Astas en el agua",
      "[[/r 2d6]] @Entry[creatures.reindeer]{renos} cruzan la ría a nado. Saldrán agotados, a un tiro de piedra de aquí.",
    ],
  ),
  hare,
  row(
    "shells",
    [
      "The shell people",
      "[[/r 1d6+3]] strangers, hung with shells, live on a mound of their own leavings. They will give 10 food for each hide.",
    ],
    [
      "La gente de las conchas",
      "[[/r 1d6+3]] desconocidos cubiertos de conchas viven sobre un montón de sus propios restos. Dan 10 de comida por cada piel.",
    ],
  ),
  row(
    "castaway",
    [
      "Washed ashore",
      "Someone lies in the weed, tied to a log and barely alive. Nobody here knows their words, but they keep pointing out to sea.",
    ],
    [
      "Lo que trae el mar",
      "Alguien yace entre las algas, con una cuerda que lo ata a un tronco y un hilo de vida. Nadie entiende sus palabras, pero no deja de señalar al mar.",
    ],
  ),
]);

const mountains = table(
  { slug: "mountains", icon: "mountains", name: { en: "Meetings: mountains", es: "Encuentros: montaña" } },
  [
    row(
      "den",
      [
        "The cave is taken",
        "The only dry place on the slope belongs to a @Entry[creatures.cave-bear]{cave bear}. In winter it sleeps, though lightly.",
      ],
      [
        "La cueva tiene dueño",
        "El único sitio seco de la ladera es de un @Entry[creatures.cave-bear]{oso de las cavernas}. En invierno duerme, pero con el sueño ligero.",
      ],
    ),
    row(
      "lion",
      [
        "Eyes on the ledge",
        "A @Entry[creatures.cave-lion]{cave lion} follows along the ledge above, to where the path is one person wide.",
      ],
      [
        "Ojos en la cornisa",
        "Un @Entry[creatures.cave-lion]{león de las cavernas} sigue al grupo por la cornisa de arriba, hasta donde la senda solo deja pasar de uno en uno.",
      ],
    ),
    wolves,
    row(
      "rockfall",
      [
        "Rockfall",
        "The frost has split the crag overhead. Reaching cover is [[/check athletics 7]], or else [[/damage 2d6]].",
      ],
      [
        "Desprendimiento",
        "La helada ha rajado el risco. Ponerse a cubierto pide [[/check athletics 7]]; si no, [[/damage 2d6]].",
      ],
    ),
    reindeer,
    hare,
    row(
      "frozen",
      [
        "A traveller in the ice",
        "A dead hunter sits against a rock, in good furs and with a good spear. Taking them is [[/check courage 7]], and the hunter's kin would know them.",
      ],
      [
        "Un viajero en el hielo",
        "Un cazador muerto descansa contra una roca, con buenas pieles y una buena lanza. Quitárselas pide [[/check courage 7]], y su gente las reconocería.",
      ],
    ),
    row(
      "painter",
      [
        "The painter",
        "An old woman, red to the elbows, is grinding ochre. She knows a lower pass, and will show it to whoever [[/activity music]]{plays} for her.",
      ],
      [
        "La pintora",
        "Una anciana, roja hasta los codos, muele ocre. Conoce un paso más bajo y se lo enseñará a quien [[/activity music]]{toque} para ella.",
      ],
    ),
  ],
);

export const meetings: Pack = {
  name: "meetings",
  label: { en: "Meetings", es: "Encuentros" },
  type: "RollTable",
  gmOnly: true,
  entries: [valley, steppe, forest, coast, mountains],
};

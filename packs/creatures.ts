import { houseContent } from "./house-content.ts";
import { attacks, KNOCKS_DOWN, PACK, roar, rush, VENOM } from "./natural-weapons.ts";
import type { Pack } from "./types.ts";

/** What beasts have in common. */
const BEAST = { dexterity: 4, culture: 1, intelligence: 5 };

export const creatures: Pack = {
  name: "creatures",
  label: { en: "Creatures", es: "Criaturas" },
  type: "Actor",
  gmOnly: true,
  entries: [
    {
      slug: "wolf",
      type: "creature",
      icon: "wolf-head",
      name: { en: "Wolf", es: "Lobo" },
      description: houseContent({
        en: "The one you see is there to be seen. The pack tires its prey, pulls down the last in line, and leaves when two of its own bleed.",
        es: "El que ves está ahí para que lo veas. La manada cansa a su presa, derriba al último de la fila y se retira cuando sangran dos de los suyos.",
      }),
      squares: 1,
      system: {
        characteristics: { ...BEAST, strength: 11, agility: 14, constitution: 11, size: 8, perception: 17, will: 10 },
        skills: { brawl: 1, notice: 2, stealth: 1, tracking: 3 },
        stamina: 14,
        protection: 0,
        movement: { walk: 12, run: 36 },
      },
      items: [...attacks({ bite: "1d6+1" }), PACK],
      tactics: {
        en: "They all close on one straggler, since each packmate beside the prey helps the bite. They leave when two are hurt.",
        es: "Se echan todos sobre un rezagado, porque cada compañero junto a la presa ayuda a morder. Se retiran cuando hay dos heridos.",
      },
    },
    {
      slug: "cave-hyena",
      type: "creature",
      icon: "hyena-head",
      name: { en: "Cave hyena", es: "Hiena de las cavernas" },
      description: houseContent({
        en: "It wants your cave, your kill and, in time, your bones. A bite left untended makes the victim [[/condition sick]].",
        es: "Quiere tu cueva, tu caza y, con el tiempo, tus huesos. Un mordisco sin curar deja a la víctima [[/condition sick]].",
      }),
      squares: 1,
      system: {
        characteristics: { ...BEAST, strength: 14, agility: 11, constitution: 16, size: 11, perception: 15, will: 8 },
        skills: { brawl: 1, notice: 1, tracking: 2, intoxication: 3 },
        stamina: 20,
        protection: 0,
        movement: { walk: 12, run: 30 },
      },
      items: [...attacks({ bite: { damage: "1d6+2", againstProne: 2 } }), PACK],
      tactics: {
        en: "They circle, and go together for whoever is down or alone. Fire, or the first death, scatters them.",
        es: "Rondan, y van juntas a por quien esté en el suelo o a solas. El fuego, o la primera muerte, las dispersa.",
      },
    },
    {
      slug: "cave-lion",
      type: "creature",
      icon: "feline",
      name: { en: "Cave lion", es: "León de las cavernas" },
      description: houseContent({
        en: "Maneless, pale as dead grass, and nearer than you think. Its first leap knocks the prey flat, and its roar freezes the rest.",
        es: "Sin melena, pálido como la hierba seca y más cerca de lo que crees. Su primer salto tumba a la presa, y su rugido paraliza a los demás.",
      }),
      squares: 2,
      system: {
        characteristics: { ...BEAST, strength: 20, agility: 15, constitution: 16, size: 20, perception: 15, will: 14 },
        skills: { brawl: 2, stealth: 3, notice: 2, athletics: 2, courage: 2 },
        stamina: 46,
        protection: 1,
        movement: { walk: 12, run: 40 },
      },
      items: [
        ...attacks({ bite: { damage: "2d6", againstProne: 5 }, claws: "2d6+3", pounce: rush("2d6+2", 4) }),
        roar(7),
      ],
      tactics: {
        en: "It pounces from cover, then roars once to scatter the rest. It stays on one victim: bite while they are down, claws if they get up.",
        es: "Salta desde su escondite y luego ruge una vez para espantar a los demás. No suelta a su víctima: la muerde si está en el suelo y le da zarpazos si se levanta.",
      },
    },
    {
      slug: "cave-bear",
      type: "creature",
      icon: "bear-head",
      name: { en: "Cave bear", es: "Oso de las cavernas" },
      description: houseContent({
        en: "It eats roots and asks only to sleep. Woken, it stands as high as two hunters.",
        es: "Come raíces y solo pide dormir. Si lo despiertan, se alza tanto como dos cazadores.",
      }),
      squares: 2,
      system: {
        characteristics: { ...BEAST, strength: 26, agility: 8, constitution: 24, size: 26, perception: 11, will: 14 },
        skills: { notice: 1, cold: 3, courage: 2 },
        stamina: 50,
        protection: 2,
        movement: { walk: 10, run: 28 },
      },
      items: [
        ...attacks({ claws: { damage: "2d6+1", results: [KNOCKS_DOWN] }, bite: { damage: "1d6+3", againstProne: 6 } }),
        roar(7),
      ],
      tactics: {
        en: "It rears and roars first, and lets go whoever runs. Then it swats one hunter down, and bites while they lie there.",
        es: "Primero se yergue y ruge, y deja marchar a quien huya. Después tumba a un cazador de un zarpazo y lo muerde mientras siga en el suelo.",
      },
    },
    {
      slug: "giant-deer",
      type: "creature",
      icon: "stag-head",
      name: { en: "Giant deer", es: "Megalócero" },
      description: houseContent({
        en: "It wears a winter tree on its head and shuns the woods. It fights only when cornered. Meat for 40 person-days.",
        es: "Lleva un árbol de invierno en la cabeza y rehúye el bosque. Solo pelea si lo acorralan. Da carne para 40 raciones diarias.",
      }),
      squares: 2,
      system: {
        characteristics: { ...BEAST, strength: 19, agility: 15, constitution: 15, size: 24, perception: 17, will: 7 },
        skills: { notice: 2, athletics: 2, dodge: 1 },
        stamina: 30,
        protection: 0,
        movement: { walk: 14, run: 48 },
      },
      items: attacks({ antlers: "1d6+3", trample: { damage: "1d6", againstProne: 4 }, charge: rush("2d6", 6) }),
      tactics: {
        en: "It runs. Cornered, it charges whoever blocks the way out, and keeps going.",
        es: "Huye. Si lo acorralan, embiste a quien le cierre el paso y sigue corriendo.",
      },
    },
    {
      slug: "steppe-bison",
      type: "creature",
      icon: "bison",
      name: { en: "Steppe bison", es: "Bisonte de estepa" },
      description: houseContent({
        en: "One is a feast; a thousand are weather. Getting clear of a stampede is [[/check athletics 9]], or [[/damage 3d6]]. Meat for 80 person-days.",
        es: "Uno es un festín; mil son una tormenta. Apartarse de una estampida pide [[/check athletics 9]], o [[/damage 3d6]]. Da carne para 80 raciones diarias.",
      }),
      squares: 2,
      system: {
        characteristics: { ...BEAST, strength: 25, agility: 9, constitution: 22, size: 28, perception: 11, will: 10 },
        skills: { notice: 1, cold: 3 },
        stamina: 44,
        protection: 1,
        movement: { walk: 10, run: 34 },
      },
      items: attacks({ gore: "2d6", trample: { damage: "1d6+2", againstProne: 4 }, charge: rush("2d6+2", 6) }),
      tactics: {
        en: "It charges the nearest hunter and tramples the fallen. At half its Stamina it runs after the herd.",
        es: "Embiste al cazador más cercano y pisotea al caído. Con la mitad de su Aguante, huye tras la manada.",
      },
    },
    {
      slug: "woolly-rhinoceros",
      type: "creature",
      icon: "rhinoceros-horn",
      name: { en: "Woolly rhinoceros", es: "Rinoceronte lanudo" },
      description: houseContent({
        en: "Half blind and wholly furious, it charges first and never finds out what it hit. Whoever it gores is thrown: [[/fall 3]]. Meat for 150 person-days.",
        es: "Medio ciego y furioso del todo, embiste primero y nunca averigua a qué. Quien recibe la cornada sale por los aires: [[/fall 3]]. Da carne para 150 raciones diarias.",
      }),
      squares: 3,
      system: {
        characteristics: { ...BEAST, strength: 32, agility: 7, constitution: 28, size: 33, perception: 6, will: 16 },
        skills: { cold: 3, courage: 3 },
        stamina: 64,
        protection: 3,
        movement: { walk: 10, run: 28 },
      },
      items: attacks({ gore: "2d6+2", trample: { damage: "2d6", againstProne: 4 }, charge: rush("3d6+2", 6) }),
      tactics: {
        en: "It charges whatever moved last, runs on past, and turns to charge again. It loses anyone who keeps still downwind.",
        es: "Embiste a lo último que se haya movido, pasa de largo y se vuelve para embestir de nuevo. Pierde de vista a quien se quede quieto con el viento de cara.",
      },
    },
    {
      slug: "woolly-mammoth",
      type: "creature",
      icon: "mammoth",
      name: { en: "Woolly mammoth", es: "Mamut lanudo" },
      description: houseContent({
        en: "A hill that walks, remembers and mourns. The wise hunt it with a bog or a cliff. Meat for 400 person-days.",
        es: "Una colina que anda, recuerda y llora a sus muertos. Los sabios lo cazan con una ciénaga o un barranco. Da carne para 400 raciones diarias.",
      }),
      squares: 4,
      system: {
        characteristics: { ...BEAST, strength: 40, agility: 5, constitution: 36, size: 40, perception: 11, will: 16 },
        skills: { notice: 1, orientation: 3, cold: 3, courage: 2 },
        stamina: 80,
        protection: 3,
        movement: { walk: 10, run: 24 },
      },
      items: [
        ...attacks({
          tusks: "2d6+3",
          trample: { damage: "3d6", againstProne: 2 },
          charge: rush("3d6", 6),
        }),
        { ...roar(6), name: { en: "Trumpet", es: "Barrito" } },
      ],
      tactics: {
        en: "It charges, then trumpets once. It tramples one hunter until they stop moving before it turns to the next. No bolas hold it.",
        es: "Embiste y luego barrita una vez. Pisotea a un cazador hasta que deja de moverse, y solo entonces va a por el siguiente. No hay bolas que lo sujeten.",
      },
    },
    {
      slug: "adder",
      type: "creature",
      icon: "snake",
      name: { en: "Adder", es: "Víbora" },
      description: houseContent({
        en: "A zigzag on a warm stone, just where a hand would go. Seeing it in time is [[/check notice 9]].",
        es: "Un zigzag sobre una piedra tibia, justo donde iría la mano. Verla a tiempo pide [[/check notice 9]].",
      }),
      squares: 1,
      system: {
        characteristics: { ...BEAST, strength: 2, agility: 15, constitution: 5, size: 1, perception: 11, will: 8 },
        skills: { brawl: 3, stealth: 3 },
        stamina: 4,
        protection: 0,
        movement: { walk: 4, run: 8 },
      },
      items: attacks({ "venomous-bite": { damage: "1d3", results: [VENOM] } }),
      tactics: {
        en: "It bites once, whoever treads or reaches too near, and slides away under the stones.",
        es: "Muerde una vez a quien pise o meta la mano demasiado cerca, y se escurre bajo las piedras.",
      },
    },
  ],
};

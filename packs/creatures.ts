import { houseContent } from "./house-content.ts";
import { attacks } from "./natural-weapons.ts";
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
      items: attacks({ bite: "1d6+1" }),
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
      items: attacks({ bite: "1d6+2" }),
    },
    {
      slug: "cave-lion",
      type: "creature",
      icon: "feline",
      name: { en: "Cave lion", es: "León de las cavernas" },
      description: houseContent({
        en: "Maneless, pale as dead grass, and nearer than you think. Its roar calls for [[/check courage 9]], and its first leap leaves the prey [[/condition prone]].",
        es: "Sin melena, pálido como la hierba seca y más cerca de lo que crees. Su rugido exige [[/check courage 9]], y su primer salto deja a la presa [[/condition prone]].",
      }),
      squares: 2,
      system: {
        characteristics: { ...BEAST, strength: 20, agility: 15, constitution: 16, size: 20, perception: 15, will: 14 },
        skills: { brawl: 1, stealth: 3, notice: 2, athletics: 2, courage: 2 },
        stamina: 36,
        protection: 1,
        movement: { walk: 12, run: 40 },
      },
      items: attacks({ bite: "2d6", claws: "1d6+2" }),
    },
    {
      slug: "cave-bear",
      type: "creature",
      icon: "bear-head",
      name: { en: "Cave bear", es: "Oso de las cavernas" },
      description: houseContent({
        en: "It eats roots and asks only to sleep. Woken, it stands as high as two hunters: [[/check courage 9]].",
        es: "Come raíces y solo pide dormir. Si lo despiertan, se alza tanto como dos cazadores: [[/check courage 9]].",
      }),
      squares: 2,
      system: {
        characteristics: { ...BEAST, strength: 26, agility: 8, constitution: 24, size: 26, perception: 11, will: 14 },
        skills: { notice: 1, cold: 3, courage: 2 },
        stamina: 50,
        protection: 2,
        movement: { walk: 10, run: 28 },
      },
      items: attacks({ claws: "2d6", bite: "1d6+3" }),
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
      items: attacks({ antlers: "1d6+3", trample: "1d6" }),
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
      items: attacks({ gore: "2d6", trample: "1d6+2" }),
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
      items: attacks({ gore: "2d6+2", trample: "2d6" }),
    },
    {
      slug: "woolly-mammoth",
      type: "creature",
      icon: "mammoth",
      name: { en: "Woolly mammoth", es: "Mamut lanudo" },
      description: houseContent({
        en: "A hill that walks, remembers and mourns. The wise hunt it with a bog or a cliff; to stand before it takes [[/check courage 11]]. Meat for 400 person-days.",
        es: "Una colina que anda, recuerda y llora a sus muertos. Los sabios lo cazan con una ciénaga o un barranco; plantarle cara exige [[/check courage 11]]. Da carne para 400 raciones diarias.",
      }),
      squares: 4,
      system: {
        characteristics: { ...BEAST, strength: 40, agility: 5, constitution: 36, size: 40, perception: 11, will: 16 },
        skills: { notice: 1, orientation: 3, cold: 3, courage: 2 },
        stamina: 90,
        protection: 3,
        movement: { walk: 10, run: 24 },
      },
      items: attacks({ tusks: "2d6+3", trample: "3d6" }),
    },
  ],
};

import { houseContent } from "./house-content.ts";
import type { ItemEntry } from "./types.ts";

export const weaknesses: ItemEntry[] = [
  {
    slug: "thin-blood",
    type: "trait",
    icon: "thermometer-cold",
    name: { en: "Thin blood", es: "Sangre aguada" },
    description: houseContent({
      en: "You were born in summer and have missed it ever since. Take −3 on Resist cold.",
      es: "Naciste en verano y no has dejado de echarlo de menos. Sufres −3 en Resistencia al frío.",
    }),
    system: { kind: "weakness", fits: ["skill.cold"] },
  },
  {
    slug: "hare-heart",
    type: "trait",
    icon: "rabbit",
    name: { en: "Hare's heart", es: "Corazón de liebre" },
    description: houseContent({
      en: "Your legs make up their mind before you do. Take −3 on Courage.",
      es: "Tus piernas deciden antes que tú. Sufres −3 en Coraje.",
    }),
    system: { kind: "weakness", fits: ["skill.courage"] },
  },
  {
    slug: "lame",
    type: "trait",
    icon: "knee-bandage",
    name: { en: "Lame leg", es: "Pierna coja" },
    description: houseContent({
      en: "The aurochs is long eaten, but your knee remembers it. Take −3 on Athletics.",
      es: "Del uro no quedan ni los huesos, pero tu rodilla lo recuerda. Sufres −3 en Atletismo.",
    }),
    system: { kind: "weakness", fits: ["skill.athletics"] },
  },
  {
    slug: "clouded-eyes",
    type: "trait",
    icon: "semi-closed-eye",
    name: { en: "Clouded eyes", es: "Ojos nublados" },
    description: houseContent({
      en: "Too many winters of smoke and glare. Take −3 on Notice and Tracking.",
      es: "Demasiados inviernos de humo y de nieve al sol. Sufres −3 en Advertir y Rastreo.",
    }),
    system: { kind: "weakness", fits: ["skill.notice", "skill.tracking"] },
  },
  {
    slug: "heavy-tread",
    type: "trait",
    icon: "footsteps",
    name: { en: "Heavy tread", es: "Paso pesado" },
    description: houseContent({
      en: "If the valley has one dry twig, you will find it. Take −3 on Stealth.",
      es: "Si hay una sola rama seca en el valle, la pisarás. Sufres −3 en Sigilo.",
    }),
    system: { kind: "weakness", fits: ["skill.stealth"] },
  },
  {
    slug: "frostbitten",
    type: "trait",
    icon: "hand-bandage",
    name: { en: "Frostbitten fingers", es: "Dedos helados" },
    description: houseContent({
      en: "The ice kept two of them and never quite gave back the rest. Take −3 on Crafting, Firemaking and Ropes.",
      es: "El hielo se quedó con dos y nunca devolvió del todo los demás. Sufres −3 en Artesanía, Hacer fuego y Uso de cuerdas.",
    }),
    system: { kind: "weakness", fits: ["skill.crafting", "skill.firemaking", "skill.ropes"] },
  },
  {
    slug: "blunt-tongue",
    type: "trait",
    icon: "lips",
    name: { en: "Blunt tongue", es: "Lengua sin tallar" },
    description: houseContent({
      en: "You say what you think, just as it comes off the rock. Take −3 on Courtship and Deception.",
      es: "Dices lo que piensas, tal como sale de la cantera. Sufres −3 en Cortejo y Engaño.",
    }),
    system: { kind: "weakness", fits: ["skill.courtship", "skill.deception"] },
  },
  {
    slug: "weak-belly",
    type: "trait",
    icon: "stomach",
    name: { en: "Weak belly", es: "Tripa delicada" },
    description: houseContent({
      en: "One doubtful berry and the whole camp hears of it. Take −3 on Resist intoxication.",
      es: "Una baya dudosa y se entera todo el campamento. Sufres −3 en Resistir intoxicación.",
    }),
    system: { kind: "weakness", fits: ["skill.intoxication"] },
  },
];

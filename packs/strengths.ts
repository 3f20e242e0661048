import { houseContent } from "./house-content.ts";
import type { ItemEntry } from "./types.ts";

export const houseStrengths: ItemEntry[] = [
  {
    slug: "wolf",
    type: "trait",
    icon: "wolf-howl",
    name: { en: "Nose of the Wolf", es: "Olfato del Lobo" },
    description: houseContent({
      en: "A trail three days cold still speaks to you. Roll one more die for Tracking.",
      es: "Un rastro de hace tres días todavía te habla. Tira un dado más en Rastreo.",
    }),
    system: { kind: "strength", fits: ["skill.tracking"] },
  },
  {
    slug: "owl",
    type: "trait",
    icon: "barn-owl",
    name: { en: "Eyes of the Owl", es: "Ojos de la Lechuza" },
    description: houseContent({
      en: "Nothing stirs at dusk without your leave. Roll one more die for Notice.",
      es: "Nada se mueve al anochecer sin que tú lo sepas. Tira un dado más en Advertir.",
    }),
    system: { kind: "strength", fits: ["skill.notice"] },
  },
  {
    slug: "lynx",
    type: "trait",
    icon: "lynx-head",
    name: { en: "Tread of the Lynx", es: "Paso del Lince" },
    description: houseContent({
      en: "The snow itself does not hear you pass. Roll one more die for Stealth.",
      es: "Ni la nieve te oye pasar. Tira un dado más en Sigilo.",
    }),
    system: { kind: "strength", fits: ["skill.stealth"] },
  },
  {
    slug: "bear",
    type: "trait",
    icon: "bear-head",
    name: { en: "Sleep of the Bear", es: "Letargo del Oso" },
    description: houseContent({
      en: "Your blood runs slow and warm, and neither frost nor venom can hurry it. Roll one more die for Resist cold and Resist intoxication.",
      es: "Tu sangre corre lenta y tibia, y ni la helada ni la ponzoña le meten prisa. Tira un dado más en Resistencia al frío y Resistir intoxicación.",
    }),
    system: { kind: "strength", fits: ["skill.cold", "skill.intoxication"] },
  },
  {
    slug: "lion",
    type: "trait",
    icon: "lion",
    name: { en: "Heart of the Lion", es: "Corazón del León" },
    description: houseContent({
      en: "When the dark roars, you roar back. Roll one more die for Courage.",
      es: "Cuando la oscuridad ruge, tú le contestas. Tira un dado más en Coraje.",
    }),
    system: { kind: "strength", fits: ["skill.courage"] },
  },
  {
    slug: "ibex",
    type: "trait",
    icon: "goat",
    name: { en: "Footing of the Ibex", es: "Pie del Íbice" },
    description: houseContent({
      en: "A crack in the cliff is a path to you. Roll one more die for Athletics.",
      es: "Para ti, una grieta en el risco es un sendero. Tira un dado más en Atletismo.",
    }),
    system: { kind: "strength", fits: ["skill.athletics"] },
  },
  {
    slug: "heron",
    type: "trait",
    icon: "heron",
    name: { en: "Patience of the Heron", es: "Paciencia de la Garza" },
    description: houseContent({
      en: "You stand so still that the river forgets you. Roll one more die for Fishing and Concentration.",
      es: "Esperas tan inmóvil que el río te olvida. Tira un dado más en Pesca y Concentración.",
    }),
    system: { kind: "strength", fits: ["skill.fishing", "skill.concentration"] },
  },
  {
    slug: "eagle",
    type: "trait",
    icon: "eagle-head",
    name: { en: "Stoop of the Eagle", es: "Picado del Águila" },
    description: houseContent({
      en: "What leaves your hand already knows where it will fall. Roll one more die for Throwing.",
      es: "Lo que sale de tu mano ya sabe dónde va a caer. Tira un dado más en Lanzar.",
    }),
    system: { kind: "strength", fits: ["skill.throwing"] },
  },
  {
    slug: "mammoth",
    type: "trait",
    icon: "mammoth",
    name: { en: "Memory of the Mammoth", es: "Memoria del Mamut" },
    description: houseContent({
      en: "You remember fords that only your grandmothers crossed. Roll one more die for Lore and Orientation.",
      es: "Recuerdas vados que solo cruzaron tus abuelas. Tira un dado más en Conocimiento y Orientación.",
    }),
    system: { kind: "strength", fits: ["skill.lore", "skill.orientation"] },
  },
  {
    slug: "raven",
    type: "trait",
    icon: "raven",
    name: { en: "Wit of the Raven", es: "Astucia del Cuervo" },
    description: houseContent({
      en: "You have told every lie, and so you know them all. Roll one more die for Deception and Detect lies.",
      es: "Has contado todas las mentiras, y por eso las reconoces. Tira un dado más en Engaño y Detectar mentiras.",
    }),
    system: { kind: "strength", fits: ["skill.deception", "skill.insight"] },
  },
  {
    slug: "adder",
    type: "trait",
    icon: "snake",
    name: { en: "Secret of the Adder", es: "Secreto de la Víbora" },
    description: houseContent({
      en: "She taught you to shed a wound like an old skin. Roll one more die for Healing.",
      es: "Ella te enseñó a mudar las heridas como una piel vieja. Tira un dado más en Curación.",
    }),
    system: { kind: "strength", fits: ["skill.healing"] },
  },
  {
    slug: "swan",
    type: "trait",
    icon: "swan",
    name: { en: "Song of the Swan", es: "Canto del Cisne" },
    description: houseContent({
      en: "The living hush to hear you, and so do the dead. Roll one more die for Music and Ceremony.",
      es: "Los vivos callan para oírte, y los muertos también. Tira un dado más en Música y Ceremonia.",
    }),
    system: { kind: "strength", fits: ["skill.music", "skill.ceremony"] },
  },
];

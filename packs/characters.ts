import { clothing } from "./clothing.ts";
import { gear } from "./gear.ts";
import { houseContent } from "./house-content.ts";
import { powers } from "./powers.ts";
import { traits } from "./traits.ts";
import type { ActorEntry, ItemEntry, Pack } from "./types.ts";
import { weapons } from "./weapons.ts";

const STOCK = [weapons, clothing, gear, traits, powers].flatMap((pack) => (pack.type === "Item" ? pack.entries : []));

/** Items of the other packs, by their slugs with spaces between. */
function carrying(slugs: string): ItemEntry[] {
  return slugs.split(" ").map((slug) => {
    const item = STOCK.find((entry) => entry.slug === slug);
    if (!item) throw new Error(`A ready character carries "${slug}", which is in no pack.`);
    return item;
  });
}

const PEOPLE: ActorEntry[] = [
  {
    slug: "sela",
    type: "character",
    icon: "spear-feather",
    name: { en: "Sela", es: "Sela" },
    description: houseContent({
      en: "She reads snow as others read faces, and trusts it more. She has never told anyone what she saw the night her brother did not come back.",
      es: "Lee la nieve como otros leen las caras, y se fía más de ella. Nunca ha contado lo que vio la noche en que su hermano no volvió.",
    }),
    system: {
      people: "sapiens",
      sex: "female",
      age: 22,
      birthday: 104,
      prestige: 20,
      characteristics: {
        agility: 14,
        dexterity: 14,
        size: 9,
        presence: 9,
        power: 9,
        culture: 9,
        intelligence: 11,
        perception: 17,
      },
      skills: { throwing: 3, tracking: 2, notice: 2, stealth: 2, melee: 1, dodge: 1, athletics: 1 },
    },
    items: carrying("stone-spear stone-javelin hide-tunic fur-leggings rope wolf eagle blunt-tongue"),
  },
  {
    slug: "brun",
    type: "character",
    icon: "caveman",
    name: { en: "Brun", es: "Brun" },
    description: houseContent({
      en: "He came over the ice alone, carrying a live ember in a horn. The tribe took in the ember, and then grew fond of him.",
      es: "Cruzó el hielo a solas, con una brasa viva dentro de un cuerno. La tribu acogió la brasa y luego le tomó cariño a él.",
    }),
    system: {
      people: "neanderthal",
      sex: "male",
      age: 29,
      birthday: 311,
      prestige: 35,
      characteristics: {
        strength: 17,
        agility: 9,
        constitution: 17,
        size: 14,
        presence: 9,
        appearance: 7,
        power: 9,
        culture: 8,
        intelligence: 9,
        will: 13,
      },
      skills: { melee: 3, brawl: 2, firemaking: 2, cold: 2, courage: 2, athletics: 1 },
    },
    items: carrying("heavy-club stone-axe bearskin-cloak fur-leggings fire-kit salamander bison heavy-tread old-roar"),
  },
  {
    slug: "yaga",
    type: "character",
    icon: "tribal-mask",
    name: { en: "Yaga", es: "Yaga" },
    description: houseContent({
      en: "She has brought half the tribe into the world and argued with the spirits over the rest. She usually wins.",
      es: "Ha traído al mundo a media tribu y ha discutido con los espíritus por la otra media. Suele ganar.",
    }),
    system: {
      people: "neanderthal",
      sex: "female",
      age: 43,
      birthday: 47,
      prestige: 55,
      characteristics: {
        strength: 9,
        agility: 7,
        dexterity: 9,
        size: 9,
        presence: 13,
        appearance: 8,
        power: 17,
        culture: 14,
        intelligence: 14,
        perception: 9,
        will: 13,
      },
      skills: { healing: 3, ceremony: 3, lore: 2, insight: 2, courage: 1, melee: 1 },
    },
    items: carrying(
      "bone-dagger fire-hardened-spear bearskin-cloak hare-mittens poultice adder mammoth lame call-back",
    ),
  },
  {
    slug: "tiko",
    type: "character",
    icon: "flute",
    name: { en: "Tiko", es: "Tiko" },
    description: houseContent({
      en: "He can make a roof out of anything and a song out of anyone. This is his first great hunt, and he has already composed the ending.",
      es: "Saca un techo de cualquier cosa y una canción de cualquiera. Es su primera gran cacería, y ya tiene compuesto el final.",
    }),
    system: {
      people: "sapiens",
      sex: "male",
      age: 18,
      birthday: 196,
      prestige: 5,
      characteristics: {
        strength: 9,
        agility: 13,
        dexterity: 13,
        constitution: 9,
        size: 9,
        presence: 13,
        appearance: 13,
        power: 9,
        culture: 13,
        intelligence: 13,
        perception: 9,
        will: 9,
      },
      skills: { music: 2, shelter: 2, crafting: 2, throwing: 2, dodge: 2, courtship: 1, deception: 1 },
    },
    items: carrying("bolas fishing-spear hide-tunic fur-leggings flute beaver swan hare-heart"),
  },
];

/** The welcome card imports this whole pack. */
export const characters: Pack = {
  name: "characters",
  label: { en: "Ready characters", es: "Personajes listos" },
  type: "Actor",
  entries: [
    ...PEOPLE,
    {
      slug: "tribe",
      type: "tribe",
      icon: "tipi",
      name: { en: "The People of the Ford", es: "La Gente del Vado" },
      description: houseContent({
        en: "Two peoples at one fire, wintering under the rock where the reindeer cross. This year the reindeer are late.",
        es: "Dos pueblos en torno a un mismo fuego, que invernan bajo la roca por donde cruzan los renos. Este año los renos se retrasan.",
      }),
      system: { members: PEOPLE.map(({ slug }) => slug), stores: { food: 12, water: 20 } },
      items: carrying("bone-spear javelin torch poultice antidote ochre"),
    },
  ],
};

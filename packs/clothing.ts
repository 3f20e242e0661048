import { houseContent } from "./house-content.ts";
import type { Pack } from "./types.ts";

export const clothing: Pack = {
  name: "clothing",
  label: { en: "Clothing", es: "Ropa" },
  type: "Item",
  entries: [
    {
      slug: "hide-tunic",
      type: "clothing",
      icon: "fur-shirt",
      name: { en: "Hide tunic", es: "Túnica de piel" },
      description: houseContent({
        en: "Reindeer hide, chewed soft and sewn with sinew. It smells of every fire it has sat beside.",
        es: "Piel de reno, ablandada a mordiscos y cosida con tendón. Huele a todas las hogueras que ha conocido.",
      }),
      system: {
        protection: 1,
        cold: 1,
        locations: ["chest", "abdomen", "leftArm", "rightArm"],
        recipe: { days: 3, hides: 2, bone: 0, ud: 7 },
      },
    },
    {
      slug: "bearskin-cloak",
      type: "clothing",
      icon: "animal-hide",
      name: { en: "Bearskin cloak", es: "Manto de piel de oso" },
      description: houseContent({
        en: "A coat by day and a bed by night. Its first owner did not part with it gladly.",
        es: "Abrigo de día y lecho de noche. Su primer dueño no lo cedió de buena gana.",
      }),
      system: {
        protection: 1,
        cold: 2,
        locations: ["head", "chest", "abdomen", "leftArm", "rightArm"],
        recipe: { days: 4, hides: 4, bone: 0, ud: 8 },
      },
    },
    {
      slug: "fur-leggings",
      type: "clothing",
      icon: "fur-boot",
      name: { en: "Fur leggings and boots", es: "Calzas y botas de piel" },
      description: houseContent({
        en: "Bound to the thigh and stuffed with dry grass, for days when the snow is deeper than the trail.",
        es: "Atadas hasta el muslo y rellenas de hierba seca, para los días en que la nieve borra el sendero.",
      }),
      system: {
        protection: 0,
        cold: 1,
        locations: ["leftLeg", "rightLeg"],
        recipe: { days: 3, hides: 2, bone: 0, ud: 7 },
      },
    },
    {
      slug: "hare-mittens",
      type: "clothing",
      icon: "winter-gloves",
      name: { en: "Hare-fur mittens", es: "Manoplas de liebre" },
      description: houseContent({
        en: "Worn with the fur inside. Numb fingers strike no sparks.",
        es: "Se llevan con el pelo hacia dentro. Unos dedos entumecidos no sacan chispas.",
      }),
      system: {
        protection: 0,
        cold: 1,
        locations: ["leftHand", "rightHand"],
        recipe: { days: 1, hides: 1, bone: 0, ud: 7 },
      },
    },
    {
      slug: "bone-breastplate",
      type: "clothing",
      icon: "ribcage",
      name: { en: "Bone breastplate", es: "Peto de hueso" },
      description: houseContent({
        en: "Split ribs laced edge to edge. It rattles and gives no warmth, but it turns a tusk and will not burn.",
        es: "Costillas hendidas y atadas unas a otras. Traquetea y no abriga, pero desvía un colmillo y no arde.",
      }),
      system: {
        protection: 2,
        cold: 0,
        locations: ["chest"],
        flammable: false,
        recipe: { days: 5, hides: 1, bone: 4, ud: 9 },
      },
    },
  ],
};

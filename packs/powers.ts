import { resultOf } from "../src/rules/results/result.ts";
import { houseContent } from "./house-content.ts";
import { frightening } from "./natural-weapons.ts";
import type { Pack } from "./types.ts";

const TELL = resultOf({ what: "tell" });

export const powers: Pack = {
  name: "powers",
  label: { en: "Special powers", es: "Poderes especiales" },
  type: "Item",
  entries: [
    {
      slug: "call-back",
      type: "power",
      icon: "spark-spirit",
      name: { en: "Call back the spirit", es: "Llamar al espíritu" },
      description: houseContent({
        en: "You hold a raving head between your hands and speak its secret name. Success ends a fit of madness or hysteria; a Catastrophe passes the fit to you.",
        es: "Sujetas entre las manos la cabeza de quien delira y dices su nombre secreto. Un éxito pone fin a la enajenación o a la histeria; una Catástrofe te la contagia.",
      }),
      system: { cost: 3, drain: 1, check: { skill: "ceremony", ud: 9 }, mindControl: true },
    },
    {
      slug: "raven-flight",
      type: "power",
      icon: "third-eye",
      name: { en: "Borrowed wings", es: "Alas prestadas" },
      description: houseContent({
        en: "Your eyes roll white and a bird lends you its own. On a success, the GM tells you what moves within an hour's walk.",
        es: "Pones los ojos en blanco y un ave te presta los suyos. Con un éxito, el DJ te cuenta qué se mueve a una hora de camino.",
      }),
      system: { cost: 4, check: { skill: "concentration", ud: 9 }, results: [TELL] },
    },
    {
      slug: "spirit-bite",
      type: "power",
      icon: "fangs-circle",
      name: { en: "Spirit bite", es: "Mordisco del espíritu" },
      description: houseContent({
        en: "Something unseen runs from your shadow and feeds. On a success the victim loses 4 Magic, or Effort once that is gone.",
        es: "Algo invisible salta de tu sombra y se alimenta. Con un éxito, la víctima pierde 4 de Magia, o de Esfuerzo si ya no le queda.",
      }),
      system: { cost: 3, drain: 4, check: { characteristic: "power", ud: 9 } },
    },
    {
      slug: "old-roar",
      type: "power",
      icon: "shouting",
      name: { en: "Roar of the Old Ones", es: "Rugido de los Antiguos" },
      description: houseContent({
        en: "Neanderthals only. All your ancestors shout through one throat. Each foe who hears it must pass Courage at UD 7 or be terrified.",
        es: "Solo neandertales. Todos tus antepasados gritan por una sola garganta. Cada enemigo que lo oiga debe superar Coraje a UD 7 o quedará aterrorizado.",
      }),
      system: { cost: 4, racial: true, ...frightening(7) },
    },
    {
      slug: "painted-prey",
      type: "power",
      icon: "deer",
      name: { en: "The painted prey", es: "La presa pintada" },
      description: houseContent({
        en: "Sapiens only. You draw a beast on the rock and it cannot help but answer. On a success, you know which way the nearest one lies until sunset.",
        es: "Solo sapiens. Dibujas una bestia en la roca y ella no puede evitar responder. Con un éxito, sabes hasta el ocaso por dónde anda la más cercana.",
      }),
      system: {
        cost: 2,
        check: { skill: "lore", ud: 7 },
        racial: true,
        results: [TELL, resultOf({ on: "self", what: "gain", status: "guided", duration: { unit: "sunset" } })],
      },
    },
  ],
};

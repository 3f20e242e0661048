import { CONDITIONS } from "../../src/rules/statuses/conditions.ts";
import { STATUS_IDS, STATUSES } from "../../src/rules/statuses/table.ts";
import { keysOf } from "../../src/rules/vocabulary.ts";
import { conditionRules } from "./condition-rules.ts";
import { link, list, page, section, table } from "./page.ts";

export const conditions = page("conditions", { en: "Conditions", es: "Estados" }, (pen) => {
  const { t, p, heading, Status, StatusHelp, Skill, language } = pen;
  const rules = conditionRules(pen);
  const ids = keysOf(CONDITIONS).sort((a, b) => Status[a].localeCompare(Status[b], language));
  return [
    list(
      t(
        "⟦Penalties from different conditions stack, but having the same one for several reasons changes nothing. A condition that comes as part of another leaves with it, unless you also have it in its own right.⟧",
        "⟦Las penalizaciones de estados distintos se acumulan, pero tener el mismo por varios motivos no cambia nada. Un estado que viene incluido en otro se va con él, salvo que también lo tengas por separado.⟧",
      ),
      t(
        "⟦Damage each turn is taken as your own turn ends. If no end is given, the condition stays until it is removed.⟧",
        "⟦El daño por turno se sufre al acabar tu propio turno. Si no se indica un final, el estado sigue hasta que se quite.⟧",
      ),
      t(
        `⟦What the rules begin, the rules end. Someone who is made ${Status.confused}, ${Status.disoriented}, ${Status.drugged} or ${Status.stressed} by hand stays so until it is removed.⟧`,
        `⟦Lo que empiezan las reglas, las reglas lo terminan. Si el estado ${Status.confused}, ${Status.disoriented}, ${Status.drugged} o ${Status.stressed} se pone a mano, sigue hasta que se quite.⟧`,
      ),
      t(
        "⟦Try something forbidden and you are told why you can't, although the GM can overrule it. You may always attempt a way out, provided that you are conscious and not stunned.⟧",
        "⟦Si intentas algo prohibido se te dice por qué no puedes, aunque el DJ puede permitirlo. Siempre puedes intentar salir de un estado, con tal de estar consciente y no aturdido.⟧",
      ),
      t(
        `⟦A companion can give up a turn to free you, put out your flames, give you an antidote or treat your poison with ${Skill.healing}.⟧`,
        `⟦Un compañero puede dedicar un turno a liberarte, apagar tus llamas, darte un antídoto o tratar tu veneno con ${Skill.healing}.⟧`,
      ),
    ),
    p(
      "Each entry opens with the reminder that your sheet shows, which mixes source rules and rulings. The points below it tell them apart.",
      "Cada entrada empieza con el recordatorio que muestra tu ficha, que mezcla reglas originales y de la casa. Los puntos que siguen las distinguen.",
    ),
    ...ids.flatMap((id) => {
      const [begins, lasts, ends] = rules[id] ?? [];
      const point = (lead: string, text: string | undefined): string[] =>
        text ? [`<strong>${lead}:</strong> ${text}`] : [];
      const points = [
        ...point(t("Cause", "Causa"), begins),
        ...point(t("Effect", "Efecto"), lasts),
        ...point(t("End", "Fin"), ends),
      ];
      return [
        section(Status[id]),
        `<p>${link("condition", id)} ${StatusHelp[id]}</p>`,
        ...(points.length ? [list(...points)] : []),
      ];
    }),
    heading("Other markers", "Otros marcadores"),
    p(
      "⟦These are not among the source's conditions. They keep track of the rules on the other pages.⟧",
      "⟦No figuran entre los estados originales. Sirven para llevar la cuenta de las reglas de las demás páginas.⟧",
    ),
    table(
      [t("Marker", "Marcador"), t("Meaning", "Significado")],
      STATUS_IDS.filter((id) => !(id in CONDITIONS)).map((id) => [
        STATUSES[id].offHud ? Status[id] : link("condition", id),
        StatusHelp[id],
      ]),
    ),
  ];
});

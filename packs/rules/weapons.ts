import { MAX_ENTANGLED_SIZE } from "../../src/rules/deeds/weapon-effects.ts";
import { signed } from "../../src/rules/label.ts";
import { isOneOf, SKILLS } from "../../src/rules/vocabulary.ts";
import type { WeaponData } from "../types.ts";
import { weapons as pack } from "../weapons.ts";
import { page, type Pen, table } from "./page.ts";

const entries = pack.type === "Item" ? pack.entries.filter((entry) => entry.type === "weapon") : [];

function specials(
  { grapples, taboo, ordinaryAmmoPenalty, entangles, endless, aid, people }: WeaponData,
  pen: Pen,
): string {
  const { t, Status, Skill, People, Field } = pen;
  const notes = [
    grapples &&
      t(
        "Always at hand. ⟦A hit can begin a grapple in place of damage.⟧",
        "Siempre disponible. ⟦Al acertar, puedes enzarzarte en vez de dañar.⟧",
      ),
    taboo &&
      t(
        "Bears a taboo. ⟦The GM writes it, and every attack recalls it.⟧",
        "Lleva un tabú. ⟦Lo redacta el DJ, y cada ataque lo recuerda.⟧",
      ),
    ordinaryAmmoPenalty && `${Field.ordinaryAmmo}: ${signed(-ordinaryAmmoPenalty)} ${t("to damage", "al daño")}.`,
    entangles &&
      t(
        `Tangles its target. ⟦A plain Success leaves them ${Status.trapped}; a better one, ${Status.immobilized}. It holds nothing of ${pen.Characteristic.size} above ${MAX_ENTANGLED_SIZE}.⟧`,
        `Enreda al objetivo. ⟦Un Éxito simple lo deja ${Status.trapped}; uno mejor, ${Status.immobilized}. No sujeta a nada de ${pen.Characteristic.size} mayor que ${MAX_ENTANGLED_SIZE}.⟧`,
      ),
    endless && t("⟦Never runs out.⟧", "⟦No se agota.⟧"),
    aid && isOneOf(SKILLS, aid.skill) && `${Skill[aid.skill]} ${signed(aid.bonus)}.`,
    people && `${Field.onlyFor}: ${People[people]}.`,
  ];
  return notes.filter(Boolean).join(" ");
}

export const weapons = page("weapons", { en: "Weapons", es: "Armas" }, (pen) => {
  const { t, p, Field, Mode, Durability } = pen;
  return [
    p(
      "Drag a weapon from here onto a sheet. ⟦Nothing can be thrown beyond its range. The ways of attacking are our ruling, and the first listed is the usual one.⟧",
      "Arrastra un arma desde aquí a una ficha. ⟦Nada se puede lanzar más allá de su alcance. Las formas de ataque son decisión nuestra, y la primera es la habitual.⟧",
    ),
    p(
      "⟦A thrown weapon leaves your hand, hit or miss, until you pick it up. The end of a fight offers to gather them.⟧",
      "⟦Un arma lanzada deja tu mano, aciertes o no, hasta que la recojas. Al acabar el combate se ofrece recogerlas.⟧",
    ),
    table(
      [t("Weapon", "Arma"), Field.damage, Field.range, Field.durability, Field.mode, t("Notes", "Notas")],
      entries.map(({ slug, system }) => [
        `@Entry[weapons.${slug}]`,
        slug === "unarmed" ? `⟦${system.damage}⟧` : system.damage,
        system.range ?? "–",
        system.durability ? Durability[system.durability] : "–",
        system.modes.map((mode) => Mode[mode]).join(" / "),
        specials(system, pen),
      ]),
    ),
  ];
});

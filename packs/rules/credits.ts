export const credits = {
  slug: "credits",
  name: { en: "Credits", es: "Créditos" },
  content: {
    en: "<p>Checks, weapons and tribal activities use the mechanics of <em>Würm</em>, by Emmanuel Roudier. Umbral 2d6 is unofficial.</p>",
    es: "<p>Las tiradas, las armas y las actividades tribales usan las mecánicas de <em>Würm</em>, de Emmanuel Roudier. Umbral 2d6 no es oficial.</p>",
  },
};

import { list, page } from "./page.ts";

export const credits = page("credits", { en: "Credits", es: "Créditos" }, ({ t, p }) => [
  list(
    t(
      "Checks, weapons and tribal activities use the mechanics of Emmanuel Roudier's game “Würm”. Umbral 2d6 is unofficial, and contains no text or art from it.",
      "Las tiradas, las armas y las actividades tribales usan las mecánicas de «Würm», el juego de Emmanuel Roudier. Umbral 2d6 no es oficial y no contiene textos ni ilustraciones suyos.",
    ),
    t(
      "The hazards are based on “RQ - Daños 2”, a fan's variant for RuneQuest published at herosystemspain.blogspot.com.",
      "Los peligros se basan en «RQ - Daños 2», una variante casera de RuneQuest publicada en herosystemspain.blogspot.com.",
    ),
    t("We do not know who wrote the rules for conditions.", "No sabemos quién escribió las reglas de los estados."),
  ),
  p(
    "From these sources we took mechanics, numbers and names. The wording, in English and in Spanish, is ours.",
    "De estas fuentes tomamos mecánicas, números y nombres. La redacción, en inglés y en español, es nuestra.",
  ),
]);

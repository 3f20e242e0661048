import type { Text } from "./types.ts";

/** Marks a description as our own, since the product tells the source rules from ours. */
export function houseContent({ en, es }: Text): Text {
  return {
    en: `<p>${en}</p><p><em>House content: not in the source rules.</em></p>`,
    es: `<p>${es}</p><p><em>Contenido de la casa: no figura en las reglas originales.</em></p>`,
  };
}

/** Leaves room for a number within an id's 40 letters. */
const MAX_STEM = 36;

/** An id for a condition of this name that none of `taken` has: "Ceguera de nieve" gives `ceguera-de-nieve`. */
export function suggestId(name: string, taken: readonly string[]): string {
  const plain = name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const words = plain.replace(/[^a-z\d]+/g, "-").replace(/^[^a-z]+/, "");
  const stem = words.slice(0, MAX_STEM).replace(/-$/, "") || "condition";
  const isFree = (id: string): boolean => !(id in Array.prototype) && !taken.some((one) => one.toLowerCase() === id);
  let id = stem;
  for (let count = 2; !isFree(id); count++) id = `${stem}-${count}`;
  return id;
}

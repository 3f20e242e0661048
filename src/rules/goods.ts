/** Amounts of what a tribe keeps, in words. */
import { label, type Label } from "./label.ts";
import type { Material, Store } from "./vocabulary.ts";

export function goodsOf({ store, amount }: { store: Store | Material; amount: number }): Label {
  return label(`UMBRAL.${amount === 1 ? "GoodsOne" : "GoodsMany"}.${store}`, { count: amount });
}

/** Amounts of what a tribe keeps, in words. */
import { label, type Label } from "./label.ts";
import type { Material, Store } from "./vocabulary.ts";

interface Goods {
  store: Store | Material | "days";
  amount: number;
}

export function goodsOf({ store, amount }: Goods): Label {
  return label(`UMBRAL.${amount === 1 ? "GoodsOne" : "GoodsMany"}.${store}`, { count: amount });
}

/** "120 food, 3 hides and 4 bone", still untranslated. */
export function goodsList([first, ...others]: readonly Goods[]): Label {
  if (!first || !others.length) return first ? goodsOf(first) : "";
  return label(`UMBRAL.Goods.${others.length > 1 ? "Comma" : "And"}`, {
    first: goodsOf(first),
    rest: goodsList(others),
  });
}

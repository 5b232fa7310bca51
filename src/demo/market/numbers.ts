/** Negative decimals round to tens, hundreds and so on, and give an exact whole number. */
export function round(value: number, decimals = 2): number {
  const scale = 10 ** Math.abs(decimals);
  return decimals < 0 ? Math.round(value / scale) * scale : Math.round(value * scale) / scale;
}

export const total = <Item>(items: readonly Item[], amount: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + amount(item), 0);

export const mean = <Item>(items: readonly Item[], amount: (item: Item) => number): number =>
  total(items, amount) / items.length;

export const percentChange = (now: number, before: number): number => round((now / before - 1) * 100, 4);

/** The whole numbers from `first` to `last`. */
export const span = (first: number, last: number): number[] =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);

// Operations on a value per bar, oldest first. NaN is "no value", and spreads to whatever is made from it.
import { at } from "../core/history.js";
import { mean, meanOf, populationDeviation, sum, sumOf } from "../maths/statistics.js";

export type Series = readonly number[];

/** Applies a formula bar by bar. */
export function zip<const All extends readonly Series[]>(
  all: All,
  formula: (...values: { -readonly [K in keyof All]: number }) => number,
): number[] {
  const apply = formula as (...values: number[]) => number;
  const values = all.map(() => 0);
  return (all[0] ?? []).map((_, i) => {
    for (let k = 0; k < all.length; k++) values[k] = at(all[k] ?? [], i);
    const value = apply(...values);
    return Number.isFinite(value) ? value : Number.NaN;
  });
}

export const subtract = (a: Series, b: Series) => zip([a, b], (x, y) => x - y);
export const multiply = (a: Series, b: Series) => zip([a, b], (x, y) => x * y);
export const divide = (a: Series, b: Series, scale = 1) => zip([a, b], (x, y) => (scale * x) / y);
export const halfway = (a: Series, b: Series) => zip([a, b], (x, y) => (x + y) / 2);
/** `a` plus a multiple of `b`. */
export const offset = (a: Series, multiple: number, b: Series) => zip([a, b], (x, y) => x + multiple * y);
export const percentAbove = (a: Series, b: Series) => zip([a, b], (x, y) => 100 * (x / y - 1));
/** `a` as a percentage of `a + b`. */
export const percentShare = (a: Series, b: Series) => zip([a, b], (x, y) => (100 * x) / (x + y));

export const lag = (x: Series, bars = 1) => x.map((_, i) => (i < bars ? Number.NaN : at(x, i - bars)));
export const diff = (x: Series, bars = 1) => subtract(x, lag(x, bars));
export const rateOfChange = (x: Series, bars = 1) => percentAbove(x, lag(x, bars));
export const startingAt = (first: number, x: Series) => x.map((value, i) => (i === 0 ? first : value));

export const rolling = (x: Series, window: number, summarise: (values: Series) => number): number[] =>
  x.map((_, i) => (i + 1 < window ? Number.NaN : summarise(x.slice(i + 1 - window, i + 1))));

export const rollingSum = (x: Series, window: number) => rolling(x, window, sum);
export const sma = (x: Series, window: number) => rolling(x, window, mean);
export const highest = (x: Series, window: number) => rolling(x, window, (values) => Math.max(...values));
export const lowest = (x: Series, window: number) => rolling(x, window, (values) => Math.min(...values));
export const spread = (x: Series, window: number) => rolling(x, window, populationDeviation);
export const wma = (x: Series, window: number) =>
  rolling(x, window, (values) => sumOf(values, (value, i) => value * (i + 1)) / ((window * (window + 1)) / 2));
export const meanDeviation = (x: Series, window: number) =>
  rolling(x, window, (values) => {
    const middle = mean(values);
    return meanOf(values, (value) => Math.abs(value - middle));
  });

/** Starts from the mean of the first `window` values, and steps over bars that have none. */
function smoothed(x: Series, window: number, weight: number): number[] {
  let [level, seen] = [0, 0];
  return x.map((value) => {
    if (Number.isNaN(value)) return value;
    seen++;
    level += seen <= window ? value / window : weight * (value - level);
    return seen < window ? Number.NaN : level;
  });
}

export const ema = (x: Series, window: number) => smoothed(x, window, 2 / (window + 1));
export const wilder = (x: Series, window: number) => smoothed(x, window, 1 / window);

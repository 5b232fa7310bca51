// Unlike a general library's, these give NaN for too little data, which the tables turn into null.
import { quantileSorted } from "simple-statistics";
import { at } from "../core/history.js";

export type Numbers = readonly number[];

/** NaN for a zero divisor, so that an infinity cannot vanish inside a larger formula. */
export const ratio = (top: number, bottom: number): number => (bottom === 0 ? Number.NaN : top / bottom);

/** 1 or 0, and NaN when either side is unknown. */
export const exceeds = (a: number, b: number): number => (Number.isNaN(a - b) ? Number.NaN : Number(a > b));

// The hot loops index directly: `at` sees so many kinds of array that it is several times slower.
export function sum(values: Numbers): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i] ?? Number.NaN;
  return total;
}

export function sumOf(values: Numbers, term: (value: number, index: number) => number): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += term(values[i] ?? Number.NaN, i);
  return total;
}

/** `map` would allocate each number on its own, which slows every later pass over the result. */
export function mapped(values: Numbers, term: (value: number, index: number) => number): number[] {
  const result = new Array<number>(values.length);
  for (let i = 0; i < values.length; i++) result[i] = term(values[i] ?? Number.NaN, i);
  return result;
}

export function dot(a: Numbers, b: Numbers): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += (a[i] ?? Number.NaN) * (b[i] ?? Number.NaN);
  return total;
}

/** 1, 2, ... count. */
export const upTo = (count: number): number[] => Array.from({ length: count }, (_, i) => i + 1);
export const mean = (values: Numbers): number => sum(values) / values.length;
export const meanOf = (values: Numbers, term: (value: number, index: number) => number): number =>
  sumOf(values, term) / values.length;
export const minus = (a: Numbers, b: Numbers, times = 1): number[] =>
  mapped(a, (value, i) => value - times * (b[i] ?? Number.NaN));
export const differences = (values: Numbers): number[] => minus(values.slice(1), values);
export const lowest = (values: Numbers): number => values.reduce((a, b) => Math.min(a, b), at(values, 0));
export const compounded = (returns: Numbers): number => returns.reduce((wealth, r) => wealth * (1 + r), 1) - 1;

export function ascending(values: Numbers): number[] {
  const sorted = new Float64Array(values).sort();
  return mapped(values, (_, i) => sorted[i] ?? Number.NaN);
}

export function centred(values: Numbers): number[] {
  const middle = mean(values);
  return mapped(values, (value) => value - middle);
}

export function runningSum(values: Numbers): number[] {
  let total = 0;
  return mapped(values, (value) => {
    total += value;
    return total;
  });
}

/** Much faster than `**` for the small whole powers that moments use. */
export function power(base: number, exponent: number): number {
  if (exponent === 2) return base * base;
  if (exponent === 3) return base * base * base;
  return exponent === 4 ? base * base * base * base : base ** exponent;
}

export function covariance(a: Numbers, b: Numbers): number {
  const meanA = mean(a);
  const meanB = a === b ? meanA : mean(b);
  let total = 0;
  for (let i = 0; i < a.length; i++) total += ((a[i] ?? Number.NaN) - meanA) * ((b[i] ?? Number.NaN) - meanB);
  if (a.length < 2) return Number.NaN;
  // Constant values leave only rounding error, which must not pass for a tiny spread.
  return Math.abs(total) < 1e-24 * a.length * Math.abs(meanA * meanB) ? 0 : total / (a.length - 1);
}

export const variance = (values: Numbers): number => covariance(values, values);
export const deviation = (values: Numbers): number => Math.sqrt(variance(values));
export const populationDeviation = (values: Numbers): number => Math.sqrt(variance(values) * (1 - 1 / values.length));
export const correlation = (a: Numbers, b: Numbers): number => ratio(covariance(a, b), deviation(a) * deviation(b));
export const slope = (y: Numbers, x: Numbers): number => ratio(covariance(y, x), variance(x));

export function centralMoment(values: Numbers, order: number): number {
  const middle = mean(values);
  return meanOf(values, (value) => power(value - middle, order));
}

export const standardMoment = (values: Numbers, order: number): number =>
  ratio(centralMoment(values, order), populationDeviation(values) ** order);

/** Corrected for sample size, as is `excessKurtosis`. */
export function skewness(values: Numbers): number {
  const n = values.length;
  return ratio(standardMoment(values, 3) * Math.sqrt(n * (n - 1)), n - 2);
}

export function excessKurtosis(values: Numbers): number {
  const n = values.length;
  return ratio((n - 1) * ((n + 1) * standardMoment(values, 4) - 3 * (n - 1)), (n - 2) * (n - 3));
}

export function autocorrelation(values: Numbers, lag: number): number {
  const gaps = centred(values);
  return lag < gaps.length ? ratio(dot(gaps.slice(lag), gaps), dot(gaps, gaps)) : Number.NaN;
}

export const quantile = (sorted: number[], p: number): number =>
  sorted.length > 0 ? quantileSorted(sorted, p) : Number.NaN;

/** The mean of the values at or below a quantile. */
export function lowerTailMean(sorted: number[], p: number): number {
  const edge = quantile(sorted, p);
  return mean(sorted.filter((value) => value <= edge));
}

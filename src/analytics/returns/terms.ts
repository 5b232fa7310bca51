import { family, type Result } from "../core/indicator.js";
import { numberWhere, rate } from "../core/params.js";
import { meanOf, type Numbers, power } from "../maths/statistics.js";
import type { Sample } from "./sample.js";

export interface Traits {
  /** It also has a value for every pair of symbols. */
  matrix: boolean;
  /** Its value on each day, for when it is asked for alone. */
  daily: (sample: Sample) => number[];
}

export const returnFamily = family<Sample, Result, Traits>;
export type ReturnIndicator = ReturnType<ReturnType<typeof returnFamily>>;

export const ALPHA = {
  alpha: numberWhere(
    "a tail probability above 0 and up to 0.5 (0.05 for 95% confidence)",
    (p) => p > 0 && p <= 0.5,
    0.05,
  ),
};
export const THRESHOLD = { threshold: { ...rate(0), expects: "a daily return, as a decimal between -1 and 1" } };

export const lowerMoment = (returns: Numbers, threshold: number, order: number): number =>
  meanOf(returns, (r) => (r < threshold ? power(threshold - r, order) : 0));
export const upperMoment = (returns: Numbers, threshold: number, order: number): number =>
  meanOf(returns, (r) => (r > threshold ? power(r - threshold, order) : 0));
export const ulcer = (s: Sample): number => Math.sqrt(lowerMoment(s.drawdowns, 0, 2));

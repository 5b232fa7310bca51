import { at } from "../core/history.js";
import { between } from "../core/params.js";
import {
  correlation,
  deviation,
  lowerTailMean,
  lowest,
  mapped,
  mean,
  meanOf,
  quantile,
  runningSum,
  sum,
  sumOf,
  upTo,
  variance,
} from "../maths/statistics.js";
import type { Sample } from "./sample.js";
import { ALPHA, lowerMoment, returnFamily, THRESHOLD, ulcer, upperMoment } from "./terms.js";

const define = returnFamily("performance");

function rachev({ sortedExcess }: Sample, alpha: number): number {
  const edge = quantile(sortedExcess, 1 - alpha);
  return mean(sortedExcess.filter((x) => x >= edge)) / -lowerTailMean(sortedExcess, alpha);
}

/** The depth of each fall from a peak, until that peak is regained. */
function episodeDepths({ drawdowns }: Sample): number[] {
  const depths: number[] = [];
  drawdowns.forEach((drawdown, i) => {
    if (drawdown < 0) depths.push(Math.min(drawdown, at(drawdowns, i - 1) < 0 ? (depths.pop() ?? 0) : 0));
  });
  return depths;
}

/** Each calendar year's deepest fall, measured from a peak in that year or its opening price. */
function yearlyDrawdowns({ r, dates }: Sample): number[] {
  const deepest = new Map<string, number>();
  let level = 1;
  dates.forEach((date, i) => {
    const year = date.slice(0, 4);
    level = Math.min(1, (deepest.has(year) ? level : 1) * (1 + at(r, i)));
    deepest.set(year, Math.min(deepest.get(year) ?? 0, level - 1));
  });
  return [...deepest.values()];
}

export const performance = [
  define("returns", "fraction", "Total return over the period, dividends reinvested.", (s) => s.totalReturn),
  define("excess_return", "fraction", "Total return less the risk-free return.", (s) => s.excessReturn),
  define("compound_growth_rate", "annual", "Compound annual growth of total return.", (s) => s.annualReturn),
  define("sharpe_ratio", "annualised", "Mean excess return over its standard deviation.", (s) =>
    s.annualise(s.dailySharpe),
  ),
  define(
    "sharpe_ratio_standard_error",
    "annualised",
    "Sampling error of the Sharpe ratio, for independent returns.",
    (s) => s.annualise(Math.sqrt((1 + s.dailySharpe ** 2 / 2) / s.n)),
  ),
  define("sortino_ratio", "annualised", "Mean excess return over its downside deviation.", (s) =>
    s.annualise(mean(s.excess) / Math.sqrt(lowerMoment(s.excess, 0, 2))),
  ),
  define(
    "calmar_ratio",
    "annualised",
    "Annual return over the maximum drawdown.",
    (s) => s.annualReturn / -lowest(s.drawdowns),
  ),
  define(
    "sterling_ratio",
    "annualised",
    "Annual return over the mean yearly maximum drawdown plus 10%.",
    (s) => s.annualReturn / (0.1 - mean(yearlyDrawdowns(s))),
  ),
  define(
    "burke_ratio",
    "number",
    "The period's excess return over the root of its summed squared drawdowns.",
    (s) => s.excessReturn / Math.sqrt(sumOf(episodeDepths(s), (depth) => depth * depth)),
  ),
  define(
    "ulcer_performance_index",
    "number",
    "The period's excess return over its ulcer index (Martin ratio).",
    (s) => s.excessReturn / ulcer(s),
  ),
  define(
    "pain_ratio",
    "number",
    "The period's excess return over its mean drawdown.",
    (s) => s.excessReturn / -mean(s.drawdowns),
  ),
  define(
    "omega_ratio",
    "number",
    "Gains above a daily threshold over losses below it.",
    ({ r }, p) => upperMoment(r, p.threshold, 1) / lowerMoment(r, p.threshold, 1),
    { params: THRESHOLD },
  ),
  define(
    "kappa_ratio",
    "unannualised",
    "Mean return above a threshold over the root of a lower partial moment.",
    ({ r }, p) => (mean(r) - p.threshold) / lowerMoment(r, p.threshold, p.order) ** (1 / p.order),
    { params: { ...THRESHOLD, order: between(1, 10, 3) } },
  ),
  define(
    "upside_potential_ratio",
    "unannualised",
    "Mean gain above a threshold over the downside deviation.",
    ({ r }, p) => upperMoment(r, p.threshold, 1) / Math.sqrt(lowerMoment(r, p.threshold, 2)),
    { params: THRESHOLD },
  ),
  define(
    "safety_first_ratio",
    "unannualised",
    "Roy's ratio: mean return above a threshold over its standard deviation.",
    ({ r }, p) => (mean(r) - p.threshold) / deviation(r),
    { params: THRESHOLD },
  ),
  define(
    "risk_return_ratio",
    "unannualised",
    "Mean return over its standard deviation.",
    ({ r }) => mean(r) / deviation(r),
  ),
  define(
    "rachev_ratio",
    "number",
    "Mean excess return on the best days over the mean loss on the worst.",
    (s, p) => rachev(s, p.alpha),
    { params: ALPHA },
  ),
  define(
    "starr_ratio",
    "unannualised",
    "Mean excess return over its expected shortfall.",
    (s, p) => mean(s.excess) / -lowerTailMean(s.sortedExcess, p.alpha),
    { params: ALPHA },
  ),
  define("win_rate", "fraction", "Share of days with a gain.", (s) => meanOf(s.r, (r) => Number(r > 0))),
  define(
    "gain_to_pain_ratio",
    "number",
    "The sum of daily returns over the sum of daily losses.",
    (s) => sum(s.r) / (s.n * lowerMoment(s.r, 0, 1)),
  ),
  define(
    "kelly_criterion",
    "times",
    "Growth-optimal leverage: mean excess return over its variance.",
    (s) => mean(s.excess) / variance(s.excess),
  ),
  define(
    "stability_of_returns",
    "number",
    "R-squared of a straight line through cumulative log returns.",
    (s) => correlation(upTo(s.n), runningSum(mapped(s.r, Math.log1p))) ** 2,
  ),
];

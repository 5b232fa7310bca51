import { at } from "../core/history.js";
import { each } from "../core/indicator.js";
import { between, choice, flag, fraction, whole } from "../core/params.js";
import { regress } from "../maths/regression.js";
import {
  autocorrelation,
  centralMoment,
  centred,
  covariance,
  deviation,
  excessKurtosis,
  mean,
  meanOf,
  ratio,
  skewness,
  standardMoment,
  sumOf,
  upTo,
  variance,
} from "../maths/statistics.js";
import type { Bar, Sample } from "./sample.js";
import { lowerMoment, returnFamily, THRESHOLD, upperMoment } from "./terms.js";

const define = returnFamily("risk");

const range = (bar: Bar) => Math.log(bar.high / bar.low);
const body = (bar: Bar) => Math.log(bar.close / bar.open);
const overnight = (bar: Bar) => Math.log(bar.open / bar.previousClose);
const rogersSatchell = ({ open, high, low, close }: Bar) =>
  Math.log(high / close) * Math.log(high / open) + Math.log(low / close) * Math.log(low / open);

const DAILY_VARIANCE = {
  close_to_close: ({ r }) => variance(r),
  parkinson: ({ bars }) => mean(bars.map((bar) => range(bar) ** 2)) / (4 * Math.LN2),
  garman_klass: ({ bars }) => mean(bars.map((bar) => range(bar) ** 2 / 2 - (2 * Math.LN2 - 1) * body(bar) ** 2)),
  rogers_satchell: ({ bars }) => mean(bars.map(rogersSatchell)),
  yang_zhang({ bars, n }) {
    const k = 0.34 / (1.34 + (n + 1) / (n - 1));
    return variance(bars.map(overnight)) + k * variance(bars.map(body)) + (1 - k) * mean(bars.map(rogersSatchell));
  },
} satisfies Record<string, (s: Sample) => number>;

function weightedVariance({ r }: Sample, decay: number): number {
  const decayed = (term: (value: number) => number) => r.reduce((total, value) => total * decay + term(value), 0);
  return decayed((value) => value * value) / decayed(() => 1);
}

function garchForecast({ garch: { omega, alpha, beta, nextVariance } }: Sample, days: number): number {
  return upTo(days - 1).reduce((expected) => omega + (alpha + beta) * expected, nextVariance);
}

function rollSpread({ bars }: Sample): number {
  const moves = bars.map((bar) => bar.close - bar.previousClose);
  return 2 * Math.sqrt(Math.max(-covariance(moves.slice(1), moves.slice(0, -1)), 0));
}

export const dispersion = [
  define(
    "volatility",
    "annual",
    "Standard deviation of returns, from closes or from each day's range.",
    (s, p) => s.annualise(Math.sqrt(DAILY_VARIANCE[p.estimator](s))),
    { params: { estimator: choice("close_to_close", "parkinson", "garman_klass", "rogers_satchell", "yang_zhang") } },
  ),
  define("variance", "annualised", "Variance of returns.", (s) => s.year * variance(s.r)),
  define("excess_volatility", "annual", "Standard deviation of returns above the risk-free rate.", (s) =>
    s.annualise(deviation(s.excess)),
  ),
  define(
    "downside_deviation",
    "annual",
    "Root mean square of shortfalls below a daily threshold.",
    (s, p) => s.annualise(Math.sqrt(lowerMoment(s.r, p.threshold, 2))),
    { params: THRESHOLD },
  ),
  define(
    "upside_deviation",
    "annual",
    "Root mean square of gains above a daily threshold.",
    (s, p) => s.annualise(Math.sqrt(upperMoment(s.r, p.threshold, 2))),
    { params: THRESHOLD },
  ),
  define(
    "ewma_volatility",
    "annual",
    "Volatility with exponentially more weight on recent days (RiskMetrics).",
    (s, p) => s.annualise(Math.sqrt(weightedVariance(s, p.decay))),
    { params: { decay: fraction(0.94) } },
  ),
  define("idiosyncratic_volatility", "annual", "Volatility that the benchmark does not explain.", ({ paired: s }) => {
    const fit = regress(s.r, [s.b]);
    return s.annualise(Math.sqrt(fit.squaredError / fit.freedom));
  }),
  define(
    "garch",
    { omega: "unannualised", ...each("number", "alpha", "beta"), nextVariance: "unannualised" },
    "GARCH(1,1) fitted by maximum likelihood, with the next day's variance.",
    (s) => s.garch,
  ),
  define(
    "garch_forecast",
    "unannualised",
    "The daily variance that GARCH(1,1) expects time_steps days ahead.",
    (s, p) => garchForecast(s, p.time_steps),
    { params: { time_steps: whole(1, 2520, 10) } },
  ),
  define("mean_absolute_deviation", "daily", "Mean distance of returns from their mean.", (s) =>
    meanOf(centred(s.r), Math.abs),
  ),
  define(
    "gini_mean_difference",
    "daily",
    "Mean distance between any two days' returns.",
    ({ sorted, n }) => (2 * sumOf(sorted, (r, i) => (2 * i + 1 - n) * r)) / (n * (n - 1)),
  ),
  define(
    "coefficient_of_variation",
    "unannualised",
    "Standard deviation of returns over their mean.",
    ({ r }) => deviation(r) / mean(r),
  ),
  define("skewness", "number", "Asymmetry of daily returns; negative means a longer loss tail.", (s) => skewness(s.r)),
  define(
    "kurtosis",
    "number",
    "Weight of the tails: 3 for normal returns, or with fisher the sample excess over that.",
    ({ r }, p) => (p.fisher ? excessKurtosis(r) : standardMoment(r, 4)),
    { params: { fisher: flag(false) } },
  ),
  define(
    "central_moment",
    "unannualised",
    "Mean of a power of the returns' distance from their mean.",
    (s, p) => centralMoment(s.r, p.order),
    { params: { order: whole(1, 10, 3) } },
  ),
  define(
    "partial_moment",
    "unannualised",
    "Mean of a power of the shortfalls below a daily threshold.",
    (s, p) => lowerMoment(s.r, p.threshold, p.order),
    { params: { ...THRESHOLD, order: between(0, 10, 2) } },
  ),
  define(
    "autocorrelation",
    "number",
    "Correlation of returns with those lag days earlier.",
    (s, p) => autocorrelation(s.r, p.lag),
    { params: { lag: whole(1, 2520, 1) } },
  ),
  define(
    "amihud_illiquidity",
    "number",
    "Mean absolute return per million of value traded.",
    ({ bars, r }) => 1e6 * mean(bars.map((bar, i) => ratio(Math.abs(at(r, i)), bar.close * bar.volume))),
  ),
  define("roll_spread", "price", "Bid-ask spread implied by the reversal of daily price changes.", rollSpread),
];
